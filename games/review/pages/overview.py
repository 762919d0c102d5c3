"""What a review opens with: one side's accuracy, its lesson and its turning point."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.chart import Result
from games.engine.review.advice import topic_of
from games.play.heat import percent
from games.review import wording
from games.review.analysis import SideAnalysis
from games.review.pages.moves import step_name, step_url


class Pointer(NamedTuple):
    """It leads to a step."""

    number: int
    name: str


class Overview:
    """The side has searched, and is graded."""

    def __init__(self, side: SideAnalysis) -> None:
        self._side, self._grades = side, side.grades
        summary = side.summary
        self.accuracy = wording.describe_accuracy(summary.accuracy)
        self.advice = wording.describe_advice(summary.advice)
        self.retry_url = ""
        self.turning_point: Pointer | None
        if summary.moments:
            number = summary.moments[0][0]
            self.retry_url = step_url(side.finished, side.seat, number, "review-retry")
            self.turning_point, self.why = self._costliest(number)
        else:
            self.turning_point, self.why = self._luckiest()

    @property
    def example(self) -> Pointer | None:
        """Point to the costliest of the searches that the lesson counts."""
        if not (advice := self._side.summary.advice):
            return None
        counted = [
            (grade.cost, number)
            for number, grades in enumerate(self._grades, 1)
            for grade in grades
            if topic_of(grade) is advice.topic
        ]
        return self._pointer(max(counted)[1])

    def _costliest(self, number: int) -> tuple[Pointer, str]:
        # It names no better cell, so that the player can still look for one.
        grade = max(self._grades[number - 1], key=lambda one: one.cost)
        chances = {"chance": percent(grade.chance), "best": percent(grade.rival_chance)}
        return self._pointer(number), _(
            "The cell chosen had %(chance)s, and another had %(best)s."
        ) % chances

    def _luckiest(self) -> tuple[Pointer | None, str]:
        hits = [
            (grade.chance, number)
            for number, (move, grades) in enumerate(
                zip(self._side.moves, self._grades, strict=True), 1
            )
            for finding, grade in zip(move.findings, grades, strict=True)
            if finding.result is not Result.WATER
        ]
        if not hits:
            return None, ""
        chance, number = min(hits)
        return self._pointer(number), _("The least likely hit, at %(chance)s.") % {
            "chance": percent(chance)
        }

    def _pointer(self, number: int) -> Pointer:
        return Pointer(number, step_name(self._side.finished, number))
