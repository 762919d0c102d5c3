"""Cells, ships and actions as text. Reading forgives letter case, spaces and separators."""

import re
from collections.abc import Iterable
from unicodedata import decimal

from games.engine.actions import Action, ConfirmFleet, Forfeit, Search
from games.engine.errors import MalformedError
from games.engine.fleet import Fleet
from games.engine.geometry import COLUMN_LETTERS, Cell, Direction, Ship
from games.engine.rules import Seat
from games.engine.text import normalized

_ROW = r"0?([1-9][0-9]?)"
_LETTER_FIRST = re.compile(rf"([A-Z])[\s,;-]*{_ROW}")
_NUMBER_FIRST = re.compile(rf"{_ROW}[\s,;-]*([A-Z])")
_DASH = re.compile(r"[-\u2010-\u2015\u2212]")
# A Japanese keyboard types the long-vowel mark for a minus, and an Arabic one its own commas.
_AS_TYPED = str.maketrans(
    dict.fromkeys("\u02d7\u05be\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30fc", "-")
    | dict.fromkeys("\u060c\u061b\u066b\u3001", ",")
    | dict.fromkeys("\u061c\u200e\u200f", "")
)
_SEPARATORS = re.compile(r"[\s,;]+")


def plain_numbers(text: str) -> str:
    """With the digits, minus signs and commas of any keyboard turned into ASCII."""
    # NFKC turns the full-width letters and digits of East Asian keyboards into plain ones.
    plain = normalized("NFKC", text).translate(_AS_TYPED)
    return plain if plain.isascii() else "".join(str(decimal(c, c)) for c in plain)


def parse_cell(text: str) -> Cell:
    """Read `C4`, `c 4` or `4c`. Whether the cell is on the sea is for the game to say."""
    plain = plain_numbers(text).strip().upper()
    if match := _LETTER_FIRST.fullmatch(plain):
        letter, number = match.groups()
    elif match := _NUMBER_FIRST.fullmatch(plain):
        number, letter = match.groups()
    else:
        raise MalformedError(text)
    return Cell(COLUMN_LETTERS.index(letter), int(number) - 1)


def parse_cells(text: str) -> tuple[Cell, ...]:
    return tuple(parse_cell(word) for word in _words(text))


def format_cells(cells: Iterable[Cell]) -> str:
    return " ".join(map(str, cells))


def parse_ship(text: str) -> Ship:
    """Read a ship from its two ends, as in `A1-E1`, or from its only cell."""
    ends = _between_dashes(text)
    if len(ends) > 2 or not all(ends):
        raise MalformedError(text)
    start, end = sorted((parse_cell(ends[0]), parse_cell(ends[-1])))
    if start.row == end.row:
        return Ship(start, Direction.ACROSS, end.column - start.column + 1)
    if start.column == end.column:
        return Ship(start, Direction.DOWN, end.row - start.row + 1)
    raise MalformedError(text)


def format_ship(ship: Ship) -> str:
    return f"{ship.start}-{ship.end}" if ship.length > 1 else str(ship.start)


def parse_fleet(text: str) -> Fleet:
    return tuple(map(parse_ship, ship_words(text)))


def ship_words(text: str) -> list[str]:
    return _words("-".join(_between_dashes(text)))


def format_fleet(fleet: Fleet) -> str:
    return " ".join(map(format_ship, fleet))


def parse_action(text: str) -> Action:
    """Read `1 fleet A1-D1 C3-C5 H2-H3`, `2 search C4 D5`, `1 resigns` or `2 timeout`."""
    match text.lower().split(maxsplit=2):
        case ["1" | "2" as seat, "fleet", ships]:
            return ConfirmFleet(Seat(int(seat)), parse_fleet(ships))
        case ["1" | "2" as seat, "search", cells]:
            return Search(Seat(int(seat)), parse_cells(cells))
        case ["1" | "2" as seat, "resigns" | "timeout" as how]:
            return Forfeit(Seat(int(seat)), timed_out=how == "timeout")
    raise MalformedError(text)


def format_action(action: Action) -> str:
    match action:
        case ConfirmFleet(seat, fleet):
            return f"{seat} fleet {format_fleet(fleet)}"
        case Search(seat, cells):
            return f"{seat} search {format_cells(cells)}"
        case Forfeit(seat, timed_out):
            return f"{seat} {'timeout' if timed_out else 'resigns'}"


def _between_dashes(text: str) -> list[str]:
    return [part.strip() for part in _DASH.split(text)]


def _words(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(text) if word]
