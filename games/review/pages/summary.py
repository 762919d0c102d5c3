"""Both sides' figures, their costliest moments and the race."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.analysis.asking import BusyError
from games.review import wording
from games.review.analysis import SideAnalysis
from games.review.models import FinishedGame
from games.review.pages.moves import step_name, step_url
from games.review.pages.plots import Drawing, Plot
from games.review.pages.waiting import Waiting


class Moment(NamedTuple):
    """It names no better cell, so that the player can still look for one."""

    url: str
    retry_url: str
    name: str
    cell: str
    look: str
    verdict: str


class SideSummary:
    def __init__(self, side: SideAnalysis) -> None:
        self._side = side
        self._grades = side.grades
        self.name = wording.name_of(side.finished, side.seat)
        self.figures = side.summary
        self.accuracy = wording.describe_accuracy(self.figures.accuracy)
        self.hard_searches = round(fmean(side.hard_runs))
        self.luck = round(self.figures.luck, 1)

    @property
    def moments(self) -> Iterator[Moment]:
        finished = self._side.finished
        for number, _cost in self.figures.moments:
            grade = max(self._grades[number - 1], key=lambda one: one.cost)
            yield Moment(
                step_url(finished, self._side.seat, number),
                step_url(finished, self._side.seat, number, "review-retry"),
                step_name(finished, number),
                finished.axes.name(grade.cell),
                grade.verdict,
                str(wording.VERDICTS[grade.verdict]),
            )


class SummaryPage:
    """The page is either `waiting`, or has its `sides` and the `race`."""

    def __init__(self, finished: FinishedGame, busy: BusyError | None = None) -> None:
        sides = [SideAnalysis(finished, seat) for seat in finished.rules.searchers]
        self.url = reverse("review-summary", args=[finished.key])
        self.axes = finished.axes
        self.sides_graded = sum(side.is_graded for side in sides)
        self.waiting = None
        if all(side.is_complete for side in sides):
            self.sides = list(map(SideSummary, sides))
            self.race = _race(self.sides, sum(finished.rules.fleet))
        else:
            done = sum(side.tasks_done for side in sides)
            self.waiting = Waiting(self.url, busy, done, sum(side.task_count for side in sides))


def _race(sides: list[SideSummary], ship_cells: int) -> Drawing:
    longest = max(side.figures.searches for side in sides)
    plot = Plot(longest, ship_cells)
    return Drawing(
        description=_("The race: hits made as the searches went by"),
        lines=[plot.points(side.figures.race) for side in sides],
        x_ticks=[(plot.x(n), str(n)) for n in range(0, longest + 1, 10 if longest < 100 else 25)],
        y_ticks=[(plot.y(n), str(n)) for n in sorted({0, ship_cells // 2, ship_cells})],
    )
