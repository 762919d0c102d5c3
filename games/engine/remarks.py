"""The results that a game file's comments record, checked against what the replay finds."""

import re
from typing import NamedTuple

from games.engine.actions import Report
from games.engine.chart import Result
from games.engine.geometry import Cell
from games.engine.text import normalized

_RESULTS = {result.value: result for result in Result} | {"miss": Result.WATER}
_WORD = "|".join(_RESULTS)
# Only results that open a comment count: the rest is somebody's own remark.
_OPENING = re.compile(rf"(?:\W*(?:{_WORD}))+\b")


class Disagreement(NamedTuple):
    """`found` is None if the replay ended before `cell` was searched."""

    line: int
    cell: Cell
    recorded: Result
    found: Result | None


def check_remark(
    number: int, line: str, cells: tuple[Cell, ...], report: Report
) -> Disagreement | None:
    """The first result on the line that is not what its search found."""
    opening = _OPENING.match(normalized("NFKC", line.partition("#")[2]).lower())
    found = {finding.cell: finding.result for finding in report.findings}
    for cell, word in zip(cells, re.findall(_WORD, opening[0] if opening else ""), strict=False):
        if _RESULTS[word] is not found.get(cell):
            return Disagreement(number, cell, _RESULTS[word], found.get(cell))
    return None
