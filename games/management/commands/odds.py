"""`fleetsearch odds FILE`: the heat map of one position."""

import json
from dataclasses import asdict
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from rich.table import Table
from rich.text import Text

from games.engine.chart import Chart
from games.engine.geometry import COLUMN_LETTERS, Cell
from games.engine.odds import ImpossibleChartError, Odds, compute_odds
from games.engine.odds.diagnosis import diagnose
from games.management.console import console_for
from games.management.position_file import read_position
from games.management.wording import explain, quote

_COLD, _HOT = (12, 44, 84), (255, 214, 102)
_BEST_LISTED = 8


class Command(BaseCommand):
    help = "Show the chance that each cell holds a ship, for a position written as JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the position, or - for standard input")
        parser.add_argument(
            "--json", action="store_true", help="print layouts, cell_layouts and exact as JSON"
        )

    def handle(self, *args: str, **options: Any) -> None:
        name = options["file"]
        chart, unknown_keys = read_position(name)
        for key in unknown_keys:
            self.stderr.write(f"{name}: ignoring the unknown key {quote(key)}.")
        try:
            odds = compute_odds(chart)
        except ImpossibleChartError as error:
            cause = explain(diagnose(chart, error))
            raise CommandError(f"{name}: no layout fits: {cause}.") from None
        if options["json"]:
            self.stdout.write(json.dumps(asdict(odds)))
            return
        console = console_for(self.stdout, options)
        console.print(_heat_map(chart, odds))
        console.print("Chances in per cent. o water, x hit, # sunk, . no ship in any layout.")
        console.print(_verdict(chart, odds))


def _heat_map(chart: Chart, odds: Odds) -> Table:
    size = chart.rules.size
    marks = dict.fromkeys(chart.searched, "#") | dict.fromkeys(chart.water, "o")
    marks |= {hit.cell: "x" for hit in chart.hits}
    best = max(map(odds.chance, chart.unsearched), default=0)
    table = Table(box=None, padding=0)
    for heading in ("", *COLUMN_LETTERS[:size]):
        table.add_column(f"{heading:>4} ", no_wrap=True)
    for row in range(size):
        cells = (Cell(column, row) for column in range(size))
        shown = (
            Text(f"{marks[cell]:>4} ") if cell in marks else _shaded(odds.chance(cell), best)
            for cell in cells
        )
        table.add_row(f"{row + 1:>4} ", *shown)
    return table


def _shaded(chance: float, best: float) -> Text:
    if not chance:
        return Text("   . ")
    heat = chance / best
    red, green, blue = (round(c + (h - c) * heat) for c, h in zip(_COLD, _HOT, strict=True))
    ink = "black" if heat > 0.5 else "bright_white"
    return Text(f"{_per_cent(chance):>4} ", f"{ink} on rgb({red},{green},{blue})")


def _per_cent(chance: float) -> str:
    """Rounding never turns the possible into 0, or the uncertain into 100."""
    if chance < 0.01:
        return "<1"
    return ">99" if 0.99 < chance < 1 else f"{chance * 100:.0f}"


def _verdict(chart: Chart, odds: Odds) -> str:
    if odds.exact:
        verdict = f"Layouts that fit: {odds.layouts:,} (exact)."
    else:
        verdict = (
            f"Layouts that fit: about {odds.layouts:.2g} (too many to count: a sampled estimate)."
        )
    if best := max(map(odds.chance, chart.unsearched), default=0):
        cells = [str(cell) for cell in chart.unsearched if odds.chance(cell) == best]
        more = f" and {len(cells) - _BEST_LISTED} more" if len(cells) > _BEST_LISTED else ""
        verdict += f"\nLikeliest: {', '.join(cells[:_BEST_LISTED])}{more} ({best:.1%})."
    return verdict
