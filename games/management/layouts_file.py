"""The arena's file of fleets: one a line, such as `A1-E1 C3-C6 H2-J2 E8-G8 A9-A10`."""

from dataclasses import replace

from django.core.management import CommandError

from games.engine.errors import EngineError, WrongShipsError
from games.engine.fleet import Fleet, check_fleet
from games.engine.notation import parse_fleet
from games.engine.rules import Rules
from games.management.files import read_text
from games.management.wording import explain

MOST_BYTES = 4_000_000


def read_layouts(name: str, rules: Rules) -> list[Fleet]:
    fleets = []
    for number, line in enumerate(read_text(name, MOST_BYTES).splitlines(), 1):
        # A spreadsheet may put quotes around a fleet, or around each ship.
        text = line.partition("#")[0].replace('"', " ")
        try:
            if ships := parse_fleet(text):
                fleets.append(_numbered(ships, rules))
        except EngineError as error:
            raise CommandError(f"{name}, line {number}: {explain(error)}.") from None
    if not fleets:
        raise CommandError(f"{name} holds no fleet. Write one a line, with ships such as A1-E1.")
    return fleets


def _numbered(ships: Fleet, rules: Rules) -> Fleet:
    """Put the ships in the order of the rules, whatever order they were written in."""
    lengths = tuple(ship.length for ship in ships)
    if sorted(lengths) != sorted(rules.fleet):
        raise WrongShipsError(rules.fleet, lengths)
    # Checked as written, so that an error counts the ships as the line does.
    check_fleet(replace(rules, fleet=lengths), ships)
    by_length = {length: [s for s in ships if s.length == length] for length in lengths}
    return tuple(by_length[length].pop(0) for length in rules.fleet)
