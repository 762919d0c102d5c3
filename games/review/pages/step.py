"""One move of a finished game: the sea as that side knew it, and the verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.chart import Chart
from games.engine.fleet import placed_ships
from games.engine.geometry import Cell
from games.engine.odds import Odds
from games.engine.review import Grade, Move, Verdict, grade_move
from games.engine.rules import Seat, TurnRule
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.screens.seas import FleetState
from games.play.wording import describe_finding, listed
from games.review import wording
from games.review.analysis import SideAnalysis
from games.review.heat import draw_odds
from games.review.lab.address import lab_url
from games.review.models import FinishedGame
from games.review.pages.waiting import Waiting
from games.review.positions import throttled_odds
from games.review.throttle import BusyError


class Judgement(NamedTuple):
    look: str
    verdict: str
    search: str
    reason: str


class ListedMove(NamedTuple):
    """With no verdict until the summary has reached it."""

    number: int
    cells: str
    look: str = ""
    verdict: str = ""


def step_url(finished: FinishedGame, seat: Seat, number: int, shows_fleet: bool = False) -> str:
    url = f"{reverse('review', args=[finished.key])}?side={seat}&step={number}"
    return f"{url}&fleet=on" if shows_fleet else url


def step_name(finished: FinishedGame, number: int) -> str:
    is_salvo = finished.rules.turn_rule is TurnRule.SALVO
    return (_("Salvo %(number)d") if is_salvo else _("Search %(number)d")) % {"number": number}


class StepPage:
    """A `number` past the last move shows the last."""

    def __init__(
        self, finished: FinishedGame, seat: Seat, number: int, shows_fleet: bool, address: str
    ) -> None:
        self._finished = finished
        self._side = SideAnalysis(finished, seat)
        self.seat = seat
        self.shows_fleet = shows_fleet
        self.sides = [(one, wording.name_of(finished, one)) for one in finished.rules.searchers]
        self.count = len(self._side.moves)
        self.number = max(min(number, self.count), 1)
        self.url = step_url(finished, seat, self.number, shows_fleet)
        self.title = step_name(finished, self.number) if self.count else _("No searches")
        self.judgements: list[Judgement] = []
        self.likeliest = ""
        self.waiting: Waiting | None = None

        move = self._side.moves[self.number - 1] if self.count else None
        chart = move.chart if move else Chart(finished.rules)
        self.fleet = FleetState(wording.name_of(finished, seat.other), chart)
        self.lab_url = lab_url(chart, finished.axes)
        grid = self._draw(chart, move.cells if move else ())
        if move:
            try:
                odds = throttled_odds(chart, address)
            except BusyError as busy:
                self.waiting = Waiting(self.url, busy)
            else:
                self.likeliest = draw_odds(grid, chart, odds)
                self.judgements = list(self._judge(move, odds))
        self.grid = grid

    @property
    def moves(self) -> Iterator[ListedMove]:
        verdicts = dict(enumerate(map(_worst, self._side.grades), 1))
        for number, move in enumerate(self._side.moves, 1):
            cells = listed(map(self._finished.axes.name, move.cells))
            if verdict := verdicts.get(number):
                yield ListedMove(number, cells, verdict, str(wording.VERDICTS[verdict]))
            else:
                yield ListedMove(number, cells)

    def _draw(self, chart: Chart, chosen: tuple[Cell, ...]) -> Grid:
        grid = Grid(Sea.SEARCH, self._finished.axes)
        if self.shows_fleet:
            grid.draw_ships(placed_ships(self._finished.game.fleet_of(self.seat.other)), "unfound")
        grid.draw_chart(chart)
        for position, cell in enumerate(chosen, 1):
            grid.mark([cell], queued=position)
        return grid

    def _judge(self, move: Move, odds: Odds) -> Iterator[Judgement]:
        axes = self._finished.axes
        found = {finding.cell: describe_finding(finding, axes) for finding in move.findings}
        for grade in grade_move(move, odds):
            yield Judgement(
                grade.verdict,
                str(wording.VERDICTS[grade.verdict]),
                found.get(grade.cell, axes.name(grade.cell)),
                wording.explain_grade(grade, move.chart, axes),
            )


def _worst(grades: list[Grade]) -> Verdict:
    return max((grade.verdict for grade in grades), key=list(Verdict).index)
