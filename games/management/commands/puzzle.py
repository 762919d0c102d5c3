"""`fleetsearch puzzle FILE`: print or solve puzzles, and say if one has not exactly one layout."""

import json
from itertools import islice
from typing import Any, NamedTuple

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils import translation

from games.engine.chart import Chart
from games.engine.fleet import Fleet
from games.engine.geometry import COLUMN_LETTERS, Cell
from games.engine.notation import format_fleet
from games.engine.puzzles import Reasoning, TooOpenError, layouts_of, reason
from games.management.puzzle_file import read_puzzles
from games.management.wording import quote
from games.play.puzzle_wording import explain_step, level_name
from games.play.wording import describe_sea


class Verdict(NamedTuple):
    """`fleets` are the first two layouts. Unless it `is_exact`, there may be more `layouts`."""

    fleets: list[Fleet]
    layouts: int
    is_exact: bool
    reasoning: Reasoning

    @property
    def is_sound(self) -> bool:
        return self.is_exact and self.layouts == 1


class Command(BaseCommand):
    help = "Solve the puzzles in a JSON file, or print them without their answers."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the puzzles, or - for standard input")
        parser.add_argument("--count", action="store_true", help="count every layout, not just two")
        shown = parser.add_mutually_exclusive_group()
        shown.add_argument("--print", action="store_true", help="leave out the answers")
        shown.add_argument("--steps", action="store_true", help="explain each step of reasoning")
        shown.add_argument(
            "--json", action="store_true", help="print layouts, exact, ships and level as JSON"
        )

    @translation.override("en")
    def handle(self, *args: str, **options: Any) -> None:
        name, faults = options["file"], []
        puzzles = read_puzzles(name)
        for key in sorted({key for puzzle in puzzles for key in puzzle.unknown_keys}):
            self.stderr.write(f"{name}: ignoring the unknown key {quote(key)}.")
        for number, (chart, _keys) in enumerate(puzzles, 1):
            verdict = _judge(chart, counts_all=options["count"])
            if options["json"]:
                self.stdout.write(json.dumps(_as_json(verdict)))
            else:
                self._show(number, chart, verdict, options)
            if not verdict.is_sound:
                faults.append(f"puzzle {number} {_describe(chart, verdict)}")
        if faults:
            raise CommandError(f"{name}: {'; '.join(faults)}.")

    def _show(self, number: int, chart: Chart, verdict: Verdict, options: dict[str, Any]) -> None:
        lines = [f"Puzzle {number}: {describe_sea(chart.rules.size, chart.rules.fleet)}"]
        is_solved = verdict.is_sound and not options["print"]
        lines += _draw(chart, verdict.fleets[0] if is_solved else ())
        lines += ["o water, x part of a longer ship, # ship.", f"It {_describe(chart, verdict)}."]
        if verdict.is_sound:
            grade = verdict.reasoning.grade
            lines += [f"{level_name(grade)}." if grade else "It takes more than a short what-if."]
        if not options["print"]:
            lines += [f"Ships: {format_fleet(fleet)}" for fleet in verdict.fleets]
        if options["steps"] and verdict.fleets:
            steps = enumerate(verdict.reasoning.steps, 1)
            lines += ["Before each step, shade the full lines and the corners of ship cells."]
            lines += [f"{n}. {explain_step(step)}" for n, step in steps]
        self.stdout.write("\n".join([*lines, "", ""]))


def _judge(chart: Chart, *, counts_all: bool) -> Verdict:
    fleets, count, is_exact = [], 0, True
    try:
        for count, fleet in enumerate(islice(layouts_of(chart), None if counts_all else 2), 1):
            fleets += [fleet] if count <= 2 else []
    except TooOpenError:
        is_exact = False
    return Verdict(fleets, count, is_exact and (counts_all or count < 2), reason(chart))


def _describe(chart: Chart, verdict: Verdict) -> str:
    if verdict.layouts > 1:
        how_many = f"{verdict.layouts:,}" if verdict.is_exact else f"at least {verdict.layouts:,}"
        return f"has more than one layout ({how_many})"
    if not verdict.is_exact:
        return "is too open to search to the end"
    if verdict.layouts:
        return "has exactly one layout"
    cells, (rows, columns) = sum(chart.rules.fleet), map(sum, chart.totals or ())
    if rows == columns == cells:
        return "has no layout"
    return (
        f"has no layout: its rows add up to {rows}, its columns to {columns}, its ships to {cells}"
    )


def _as_json(verdict: Verdict) -> dict[str, object]:
    return {
        "layouts": verdict.layouts,
        "exact": verdict.is_exact,
        "ships": format_fleet(verdict.fleets[0]) if verdict.is_sound else None,
        "level": verdict.reasoning.grade if verdict.is_sound else None,
    }


def _draw(chart: Chart, fleet: Fleet) -> list[str]:
    size, (rows, columns) = chart.rules.size, chart.totals or ((), ())
    marks = dict.fromkeys(chart.searched, "#") | dict.fromkeys(chart.water, "o")
    marks |= {hit.cell: "x" for hit in chart.hits}
    marks |= {cell: "#" for ship in fleet for cell in ship.cells}
    lines: list[tuple[object, ...]] = [("", *COLUMN_LETTERS[:size])]
    for row, total in enumerate(rows):
        lines += [(row + 1, *(marks.get(Cell(n, row), ".") for n in range(size)), total)]
    return ["".join(f"{mark:>3}" for mark in line) for line in (*lines, ("", *columns))]
