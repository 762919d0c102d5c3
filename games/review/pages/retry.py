"""A second try at one move. The odds show only once the player has chosen."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.analysis.asking import BusyError, odds_for
from games.analysis.orders import Asker
from games.engine.geometry import Cell
from games.engine.notation import format_cells
from games.engine.review import Move
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.heat import draw_odds
from games.play.presses import Verb
from games.play.screens.seas import FleetState
from games.review import wording
from games.review.analysis import SideAnalysis
from games.review.pages.moves import Judgement, draw_chosen, judge, step_name, step_url
from games.review.pages.waiting import Waiting


class RetryPage:
    """`cells` are the choice so far. Any that could not have been chosen are left out."""

    def __init__(
        self, side: SideAnalysis, number: int, cells: tuple[Cell, ...], asker: Asker
    ) -> None:
        self._side = side
        finished, axes = side.finished, side.finished.axes
        self.seat, self.number = side.seat, min(number, len(side.moves))
        move = side.moves[self.number - 1]
        chart, count = move.chart, len(move.cells)
        chosen = tuple(cell for cell in dict.fromkeys(cells) if cell in chart.unsearched)[:count]
        self.cells = format_cells(chosen)
        self.title = step_name(finished, self.number)
        self.fleet = FleetState(wording.name_of(finished, side.seat.other), chart)
        self.step_url = step_url(finished, side.seat, self.number)
        self.fresh_url = step_url(finished, side.seat, self.number, "review-retry")
        self.url = f"{self.fresh_url}&cells={','.join(map(str, chosen))}".removesuffix("&cells=")
        self.question = _question(count - len(chosen), count)
        self.now: list[Judgement] = []
        self.then: list[Judgement] = []
        self.waiting: Waiting | None = None

        self.grid = Grid(Sea.SEARCH, axes, Verb.CHOOSE, enabled=False)
        self.grid.draw_chart(chart)
        draw_chosen(self.grid, chosen)
        if self.question:
            self.grid.mark(chart.unsearched, enabled=True)
            self.grid.mark(chosen, verb=Verb.UNCHOOSE)
            return
        try:
            odds = odds_for(chart, asker)
        except BusyError as busy:
            self.waiting = Waiting(self.url, busy)
        else:
            self.likeliest = draw_odds(self.grid, chart, odds, count, chosen)
            self.now = list(judge(Move(chart, chosen, ()), odds, axes))
            self.then = list(judge(move, odds, axes))

    @property
    def next_url(self) -> str:
        """Link to the next costliest moment, if this is one and another follows."""
        side = self._side
        numbers = [number for number, _cost in side.summary.moments] if side.is_graded else []
        later = numbers[numbers.index(self.number) + 1 :] if self.number in numbers else []
        return step_url(side.finished, side.seat, later[0], "review-retry") if later else ""


def _question(missing: int, count: int) -> str:
    if not missing:
        return ""
    if count == 1:
        return _("Where would you search now? Choose a cell.")
    message = ngettext(
        "Choose %(count)d more cell for this salvo.",
        "Choose %(count)d more cells for this salvo.",
        missing,
    )
    return message % {"count": missing}
