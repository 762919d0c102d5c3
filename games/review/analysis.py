"""Grading a whole game through the queue, and storing the grades so that none is repeated."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain
from typing import Any

from games.analysis.asking import BusyError, Task, work_on
from games.analysis.jobs import hard_job, odds_job
from games.analysis.orders import Asker
from games.engine.geometry import Cell
from games.engine.odds import Odds
from games.engine.review import (
    Grade,
    Ground,
    Move,
    Summary,
    Verdict,
    accuracy,
    grade_move,
    hard_run_count,
    moves_of,
    summarise,
)
from games.engine.rules import Seat
from games.review.models import FinishedGame, HistoryEntry

# Raise this when a formula changes, and stored grades are worked out afresh.
FORMULAS = 4


class SideAnalysis:
    """Its tasks fill in one side's part of `FinishedGame.analysis`."""

    def __init__(self, finished: FinishedGame, seat: Seat) -> None:
        if finished.analysis.get("formulas") != FORMULAS:
            finished.analysis = {"formulas": FORMULAS}
        self.finished = finished
        self.seat = seat
        self.has_changed = False
        self._run_count = hard_run_count(finished.rules)
        self._stored = finished.analysis.setdefault(str(seat), {"grades": [], "hard": []})

    @cached_property
    def moves(self) -> list[Move]:
        return moves_of(self.finished.game, self.seat)

    @property
    def grades(self) -> list[list[Grade]]:
        """List the grades of the moves graded so far."""
        return [list(map(_decode_grade, move)) for move in self._stored["grades"]]

    @cached_property
    def summary(self) -> Summary:
        """Once the side `is_graded`."""
        return summarise(self.moves, self.grades)

    @property
    def is_graded(self) -> bool:
        return "accuracy" in self._stored

    @property
    def accuracy(self) -> float | None:
        value: float | None = self._stored.get("accuracy")
        return value

    @property
    def hard_runs(self) -> list[int]:
        return list(self._stored["hard"])

    @property
    def is_complete(self) -> bool:
        return self.is_graded and len(self.hard_runs) == self._run_count

    @property
    def tasks_done(self) -> int:
        return len(self._stored["grades"]) + len(self.hard_runs)

    @property
    def task_count(self) -> int:
        return len(self.moves) + self._run_count

    def grading(self) -> Iterator[Task]:
        """Yield a task for each move that is not yet graded."""
        if self.is_graded:
            return
        self._conclude_if_graded()  # The side may never have searched.
        for move in self.moves[len(self._stored["grades"]) :]:
            yield Task(odds_job(move.chart), partial(self._grade, move))

    def hunting(self) -> Iterator[Task]:
        """Yield a task for each of Hard's remaining runs."""
        for run in range(len(self.hard_runs), self._run_count):
            fleet = self.finished.game.fleet_of(self.seat.other)
            yield Task(hard_job(self.finished.rules, fleet, run), self._keep_run)

    def _grade(self, move: Move, odds: Odds) -> None:
        self._stored["grades"].append(list(map(list, grade_move(move, odds))))
        self.has_changed = True
        self._conclude_if_graded()

    def _conclude_if_graded(self) -> None:
        if len(self._stored["grades"]) == len(self.moves):
            self._stored["accuracy"] = accuracy(self.grades)
            self.has_changed = True

    def _keep_run(self, searches: int) -> None:
        self._stored["hard"].append(searches)
        self.has_changed = True


def analyse(
    sides: Sequence[SideAnalysis],
    asker: Asker,
    *,
    with_hard: bool = False,
    first: Iterable[Task] = (),
) -> BusyError | None:
    """Go on grading the sides, store what is new, and say why some of it has to wait."""
    # Grades come before Hard's runs, because the advice waits for them.
    tasks = [side.grading() for side in sides] + [side.hunting() for side in sides if with_hard]
    busy = work_on(chain(first, *tasks), asker)
    # Results are the same whoever works them out, so an overlapping request can only repeat some.
    changed = {side.finished.key: side.finished.analysis for side in sides if side.has_changed}
    for key, analysis in changed.items():
        FinishedGame.objects.filter(key=key).update(analysis=analysis)
    for side in sides:
        if side.has_changed and side.is_graded:
            entries = HistoryEntry.objects.filter(game=side.finished, seat=side.seat)
            entries.update(accuracy=side.accuracy)
    return busy


def _decode_grade(stored: list[Any]) -> Grade:
    grade = Grade(*stored)
    return grade._replace(
        cell=Cell(*grade.cell),
        verdict=Verdict(grade.verdict),
        ground=Ground(grade.ground),
        rival=Cell(*grade.rival),
    )
