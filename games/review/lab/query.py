"""A position as URL parameters. They always use letters and numbers, whatever the axes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.axes import NUMBERED, Axes
from games.engine.chart import Chart, Hit, Wreck
from games.engine.errors import MalformedError
from games.engine.geometry import Ship
from games.engine.notation import format_ship, parse_ship
from games.engine.rules import LONGEST_SHIP, SEA_SIZES, Rules
from games.engine.text import normalized
from games.play.presentation import Presentation
from games.play.wording import listed
from games.review.wording import quoted
from games.setup.presentation_form import presentation_values
from games.setup.rules_form import as_parameters, rule_values

MARKS = ("water", "hits", "sunk")
MOST_CHARACTERS = 3_000

_WORD = re.compile(r"([^:]+)(?::([1-9][0-9]?))?")
_SPACE_WITHIN = re.compile(r"(?<=\b[A-Za-z])\s+(?=[0-9])|\s+(?=[:\u2013-])|(?<=[:\u2013-])\s+")


def lab_url(chart: Chart, axes: Axes) -> str:
    values = rule_values(chart.rules) | presentation_values(Presentation(axes))
    names = ["size", "fleet", "spacing", "columns", "rows"]
    names += ["identify"] * values["identify"] + ["axes"] * (values["axes"] != "letters")
    names += ["plane"] * (axes.style in NUMBERED and not axes.is_plane) + ["range"]
    parameters = as_parameters({name: values[name] for name in names} | write_marks(chart))
    return f"{reverse('lab')}?{urlencode(parameters, safe=',:')}"


def write_marks(chart: Chart) -> dict[str, str]:
    def numbered(text: str, number: int | None) -> str:
        return f"{text}:{number}" if number and chart.rules.identify else text

    hits = sorted(chart.hits, key=lambda hit: hit.cell)
    wrecks = sorted(chart.wrecks, key=lambda wreck: wreck.ship.start)
    return {
        "water": ",".join(map(str, sorted(chart.water))),
        "hits": ",".join(numbered(str(cell), number) for cell, number in hits),
        "sunk": ",".join(numbered(format_ship(ship), number) for number, ship in wrecks),
    }


def read_marks(marks: Mapping[str, str], rules: Rules) -> tuple[Chart, list[str]]:
    """Read the marks that can be drawn, and say what was wrong with the rest.

    A wreck whose number is not given has the number 0.
    """
    problems = []
    found: dict[str, list[tuple[Ship, int]]] = {name: [] for name in MARKS}
    for name in MARKS:
        if len(marks[name]) > MOST_CHARACTERS:
            problems.append(_("“%(name)s” is too long, so it was left out.") % {"name": name})
            continue
        refused = []
        for word in _words(marks[name]):
            if mark := _read_mark(word, rules, LONGEST_SHIP if name == "sunk" else 1):
                found[name].append(mark)
            else:
                refused.append(word)
        if refused:
            message = _("Left out, as this sea has no such cell or ship: %(marks)s.")
            problems.append(message % {"marks": quoted(listed(refused))})
    chart = Chart(
        rules,
        frozenset(ship.start for ship, _number in found["water"]),
        frozenset(Hit(ship.start, number or None) for ship, number in found["hits"]),
        frozenset(Wreck(number, ship) for ship, number in found["sunk"]),
    )
    return chart, problems


def marks_beyond(marks: Mapping[str, str], chart: Chart) -> dict[str, str]:
    """List the marks left out of `chart` that a larger sea would have room for."""
    wide, _problems = read_marks(marks, replace(chart.rules, size=max(SEA_SIZES)))
    return write_marks(
        Chart(
            wide.rules, wide.water - chart.water, wide.hits - chart.hits, wide.wrecks - chart.wrecks
        )
    )


def _words(text: str) -> Iterator[str]:
    plain = _SPACE_WITHIN.sub("", " ".join(normalized("NFKC", text).split()))
    return filter(None, re.split(r"[\s,;]+", plain))


def _read_mark(word: str, rules: Rules, longest: int) -> tuple[Ship, int] | None:
    if not (match := _WORD.fullmatch(word)):
        return None
    try:
        ship = parse_ship(match[1])
    except MalformedError:
        return None
    if ship.length > longest or not ship.is_on_sea(rules.size):
        return None
    return ship, int(match[2] or 0) if rules.identify else 0
