"""Grading a whole game a slice at a time, so that no request is long and none is repeated."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from time import monotonic
from typing import Any

from games.engine.geometry import Cell
from games.engine.review import (
    Grade,
    Ground,
    Move,
    Summary,
    Verdict,
    accuracy,
    grade_move,
    hard_run_count,
    hard_searches,
    moves_of,
    summarise,
)
from games.engine.rules import Seat
from games.review.models import FinishedGame
from games.review.positions import odds_of
from games.review.throttle import analysing

# Raise this when a formula changes, and stored grades are worked out afresh.
FORMULAS = 2
# A page without scripts reloads for each slice, so it takes larger ones.
SLICE_SECONDS, PLAIN_SLICE_SECONDS = 0.25, 1.0


class SideAnalysis:
    """One side's part of `FinishedGame.analysis`, which its tasks fill in."""

    def __init__(self, finished: FinishedGame, seat: Seat) -> None:
        if finished.analysis.get("formulas") != FORMULAS:
            finished.analysis = {"formulas": FORMULAS}
        self.finished = finished
        self.seat = seat
        self._run_count = hard_run_count(finished.rules)
        self._stored = finished.analysis.setdefault(str(seat), {"grades": [], "hard": []})

    @cached_property
    def moves(self) -> list[Move]:
        return moves_of(self.finished.game, self.seat)

    @property
    def grades(self) -> list[list[Grade]]:
        """Of the moves graded so far."""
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

    def grading(self) -> Iterator[FinishedGame]:
        """Grade the remaining moves, yielding the changed game after each."""
        grades = self._stored["grades"]
        while not self.is_graded:
            if len(grades) < len(self.moves):
                move = self.moves[len(grades)]
                grades.append(list(map(list, grade_move(move, odds_of(move.chart)))))
            if len(grades) == len(self.moves):
                self._stored["accuracy"] = accuracy(self.grades)
            yield self.finished

    def completing(self) -> Iterator[FinishedGame]:
        yield from self.grading()
        for run in range(len(self.hard_runs), self._run_count):
            self._stored["hard"].append(hard_searches(self.finished.game, self.seat, run))
            yield self.finished


def work_a_slice(tasks: Iterable[FinishedGame], address: str, seconds: float) -> None:
    """Run tasks until `seconds` are up, at least one, and store the results. Or a BusyError."""
    changed = {}
    with analysing(address, is_long=True):
        deadline = monotonic() + seconds
        for finished in tasks:
            changed[finished.key] = finished.analysis
            if monotonic() >= deadline:
                break
    # Results are the same whoever works them out, so an overlapping request can only repeat some.
    for key, analysis in changed.items():
        FinishedGame.objects.filter(key=key).update(analysis=analysis)


def _decode_grade(stored: list[Any]) -> Grade:
    grade = Grade(*stored)
    return grade._replace(
        cell=Cell(*grade.cell),
        verdict=Verdict(grade.verdict),
        ground=Ground(grade.ground),
        rival=Cell(*grade.rival),
    )
