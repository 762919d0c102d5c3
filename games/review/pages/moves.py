"""What a step of the review and a second try at it have in common."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.axes import Axes
from games.engine.geometry import Cell
from games.engine.odds import Odds
from games.engine.review import Move, grade_move
from games.engine.rules import Seat, TurnRule
from games.play.grids import Grid
from games.play.wording import describe_finding
from games.review import wording
from games.review.models import FinishedGame


class Judgement(NamedTuple):
    """A cell that was never searched has no verdict."""

    search: str
    reason: str
    look: str = ""
    verdict: str = ""


def judge(move: Move, odds: Odds, axes: Axes) -> Iterator[Judgement]:
    found = {finding.cell: describe_finding(finding, axes) for finding in move.findings}
    for grade in grade_move(move, odds):
        yield Judgement(
            found.get(grade.cell, axes.name(grade.cell)),
            wording.explain_grade(grade, move.chart, axes),
            grade.verdict,
            str(wording.VERDICTS[grade.verdict]),
        )
    for cell in move.cells[len(move.searched) :]:
        yield Judgement(axes.name(cell), _("Not searched: the game was already won."))


def draw_chosen(grid: Grid, cells: Iterable[Cell]) -> None:
    for position, cell in enumerate(cells, 1):
        grid.mark([cell], queued=position)


def step_url(finished: FinishedGame, seat: Seat, number: int, route: str = "review") -> str:
    return f"{reverse(route, args=[finished.key])}?{urlencode({'side': seat, 'step': number})}"


def step_name(finished: FinishedGame, number: int) -> str:
    is_salvo = finished.rules.turn_rule is TurnRule.SALVO
    return (_("Salvo %(number)d") if is_salvo else _("Search %(number)d")) % {"number": number}
