"""One move of a finished game: the sea as that side knew it, and the verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.analysis.asking import BusyError, odds_for
from games.analysis.orders import Asker
from games.engine.chart import Chart
from games.engine.fleet import placed_ships
from games.engine.geometry import Cell
from games.engine.review import Grade, Verdict
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.heat import draw_odds
from games.play.screens.seas import FleetState
from games.play.wording import listed
from games.review import wording
from games.review.analysis import SideAnalysis
from games.review.lab.query import lab_url
from games.review.pages.moves import Judgement, draw_chosen, judge, step_name, step_url
from games.review.pages.overview import Overview
from games.review.pages.waiting import Waiting


class ListedMove(NamedTuple):
    """A move has no verdict until the summary has reached it."""

    number: int
    cells: str
    look: str = ""
    verdict: str = ""


class StepPage:
    """A `number` past the last move shows the last."""

    def __init__(
        self, side: SideAnalysis, number: int, asker: Asker, *, shows_fleet: bool, shows_odds: bool
    ) -> None:
        self._finished = finished = side.finished
        self._side = side
        self.seat = side.seat
        self.shows_fleet, self.shows_odds = shows_fleet, shows_odds
        self.overview = Overview(side) if side.is_graded and side.moves else None
        self.sides = [(one, wording.name_of(finished, one)) for one in finished.rules.searchers]
        self.count = len(side.moves)
        self.number = max(min(number, self.count), 1)
        switches = "&fleet=on" * shows_fleet + "&odds=on" * shows_odds
        self.url = step_url(finished, self.seat, self.number) + switches
        self.title = step_name(finished, self.number) if self.count else _("No searches")
        self.judgements: list[Judgement] = []
        self.likeliest = ""
        self.waiting: Waiting | None = None

        move = side.moves[self.number - 1] if self.count else None
        chart = move.chart if move else Chart(finished.rules)
        self.fleet = FleetState(wording.name_of(finished, self.seat.other), chart)
        self.lab_url = lab_url(chart, finished.axes)
        self.grid = self._draw(chart, move.cells if move else ())
        if move:
            try:
                odds = odds_for(chart, asker)
            except BusyError as busy:
                self.waiting = Waiting(self.url, busy)
            else:
                self.likeliest = draw_odds(self.grid, chart, odds, len(move.cells), move.cells)
                self.judgements = list(judge(move, odds, finished.axes))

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
        draw_chosen(grid, chosen)
        return grid


def _worst(grades: list[Grade]) -> Verdict:
    return max((grade.verdict for grade in grades), key=list(Verdict).index)
