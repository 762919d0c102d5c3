"""One player's puzzles, and the level that they have led to."""

from collections.abc import Iterable
from datetime import date
from itertools import count
from typing import NamedTuple

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.engine.puzzles import Grade, Size
from games.hunt.models import Hunt
from games.hunt.puzzles.shelves import Slot
from games.people.owners import Owner
from games.play.puzzle_wording import SIZE_NAMES, level_name
from games.play.screens.puzzle_lessons import GUIDED_LESSONS, LESSONS

CLEAN_SOLVES_A_LEVEL = 3
_OF_THE_PUZZLE = ("size", "grade", "number", "day", "key", "fewest_searches")


class Try(NamedTuple):
    """A try `is_clean` if it was finished with no miss, no hint and no guiding lesson."""

    slot: Slot
    key: str
    is_finished: bool
    is_clean: bool

    @property
    def url(self) -> str:
        return reverse("puzzle", args=[self.key])

    @property
    def name(self) -> str:
        return puzzle_name(self.slot.size, self.slot.grade, self.slot.day)


class Standing(NamedTuple):
    """So many `clean` solves count towards the level after this one."""

    level: Grade = Grade.COUNTING
    clean: int = 0

    @classmethod
    def after(cls, tries: Iterable[Try]) -> "Standing":
        level, clean = cls()
        for one in tries:
            clean += one.is_clean and one.slot.grade >= level
            if clean == CLEAN_SOLVES_A_LEVEL and level < max(Grade):
                level, clean = Grade(level + 1), 0
        return cls(level, clean)

    @property
    def name(self) -> str:
        return level_name(self.level)

    @property
    def way_up(self) -> str:
        if self.level == max(Grade):
            return _("You have reached the highest level.")
        lacking = CLEAN_SOLVES_A_LEVEL - self.clean
        message = _("Solve %(count)d more with no miss and no hint to reach level %(level)d.")
        return message % {"count": lacking, "level": self.level + 1}


class Rung(NamedTuple):
    name: str
    solved: int
    clean: int
    is_own: bool


class PuzzleRecord:
    """It takes one query, and replays no game."""

    def __init__(self, owner: Owner) -> None:
        hunts = Hunt.objects.owned_by(owner).filter(target__puzzlesea__isnull=False)
        columns = [f"target__puzzlesea__{name}" for name in _OF_THE_PUZZLE]
        columns += ["is_finished", "searches", "stored_state__hints", "stored_state__lesson"]
        # A whole class may open its first puzzle at once, and has nothing to look up.
        rows = () if owner == Owner() else hunts.order_by("moved_at", "pk").values_list(*columns)
        self.tries = [
            Try(
                Slot(Size(size), Grade(grade), number, day),
                key,
                is_over,
                is_over and searches == fewest and not hints and lesson not in GUIDED_LESSONS,
            )
            for size, grade, number, day, key, fewest, is_over, searches, hints, lesson in rows
        ]
        self.solved = [one for one in self.tries if one.is_finished]
        self.standing = Standing.after(self.solved)

    @property
    def lesson(self) -> int:
        """Number the lesson that the next puzzle teaches, or give 0 once all are learnt."""
        return len(self.solved) + 1 if len(self.solved) < LESSONS else 0

    @property
    def unfinished(self) -> list[Try]:
        """The latest comes first."""
        return [one for one in reversed(self.tries) if not one.is_finished]

    @property
    def rungs(self) -> list[Rung]:
        by_grade = {grade: [t for t in self.solved if t.slot.grade is grade] for grade in Grade}
        return [
            Rung(
                level_name(grade),
                len(solved),
                sum(one.is_clean for one in solved),
                grade is self.standing.level,
            )
            for grade, solved in by_grade.items()
        ]

    def next_slot(self, size: Size, grade: Grade) -> Slot:
        """It is the first on its shelf that is not solved, so a double tap begins only one."""
        solved = {one.slot for one in self.solved}
        return next(slot for n in count(1) if (slot := Slot(size, grade, n)) not in solved)

    def has_solved(self, day: date) -> bool:
        return any(one.slot.day == day for one in self.solved)


def puzzle_name(size: Size, grade: Grade, day: date | None = None) -> str:
    first = date_format(day, "MONTH_DAY_FORMAT") if day else SIZE_NAMES[size]
    return f"{first} · {level_name(grade)}"
