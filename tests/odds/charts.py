"""Charts for tests: marked by name, played at random, or taken from the known positions."""

import json
from pathlib import Path

from games.engine.arrangement import arrange_fleet
from games.engine.chart import Chart, Hit, Wreck
from games.engine.fleet import find
from games.engine.geometry import all_cells
from games.engine.notation import parse_cell, parse_cells, parse_ship

# Each was counted by two or three methods that share no code with the engine.
KNOWN = json.loads(Path(__file__).with_name("exact_odds.json").read_text("utf-8"))["positions"]


def marked(rules, water="", hits="", sunk=None):
    """A hit may name its ship, as in `C4=2`. `sunk` maps numbers to ships, as in `{5: "A1-A2"}`."""
    named = (word.partition("=") for word in hits.split())
    return Chart(
        rules,
        frozenset(parse_cells(water)),
        frozenset(Hit(parse_cell(cell), int(ship) if ship else None) for cell, _, ship in named),
        frozenset(Wreck(number, parse_ship(ship)) for number, ship in (sunk or {}).items()),
    )


def charts_along(rules, fleet, cells):
    """The empty chart, then the chart after each search."""
    charts = [Chart(rules)]
    for cell in cells:
        charts.append(charts[-1].after(find(fleet, charts[-1], cell)))
    return charts


def random_chart(rules, searches, rng):
    cells = rng.sample(all_cells(rules.size), searches)
    return charts_along(rules, arrange_fleet(rules, rng), cells)[-1]
