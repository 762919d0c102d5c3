"""Where puzzles come from. Each is made once, by an analyst, for everyone who gets that far."""

from collections.abc import Iterable
from datetime import date
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Q
from django.utils.crypto import salted_hmac

from games.analysis import asking
from games.analysis.jobs import Job, puzzle_job
from games.analysis.orders import Asker
from games.engine.game import Game
from games.engine.puzzles import Grade, Size
from games.hunt.models import PuzzleSea
from games.play import codec

# From Monday.
_WEEK = (
    (Size.MEDIUM, Grade.COUNTING),
    (Size.SMALL, Grade.FITTING),
    (Size.MEDIUM, Grade.FITTING),
    (Size.LARGE, Grade.FITTING),
    (Size.MEDIUM, Grade.OVERLAPS),
    (Size.MEDIUM, Grade.WHAT_IF),
    (Size.LARGE, Grade.WHAT_IF),
)


class Slot(NamedTuple):
    """A puzzle has a `number` on the shelf of its size and grade, or else is that of a `day`."""

    size: Size
    grade: Grade
    number: int | None = None
    day: date | None = None

    @classmethod
    def of_day(cls, day: date) -> "Slot":
        return cls(*_WEEK[day.weekday()], day=day)

    @property
    def job(self) -> Job:
        return secret_job(self.size, self.grade, f"shelf {self.number} {self.day}")

    @property
    def lookup(self) -> Q:
        """A day keeps its puzzle, even if a later release gives that weekday another size."""
        if self.day:
            return Q(day=self.day)
        return Q(size=self.size, grade=self.grade, number=self.number)


def secret_job(size: Size, grade: Grade, name: str) -> Job:
    """The seed comes from the server's secret, so that the source gives no answer away."""
    seed = salted_hmac("puzzle", f"{size} {grade} {name}", algorithm="sha256").hexdigest()
    return puzzle_job(size, grade, seed)


def fetch(slot: Slot, asker: Asker) -> PuzzleSea:
    """Raise a BusyError if it is still being made."""
    if found := PuzzleSea.objects.filter(slot.lookup).first():
        return found
    game = Game.hunt(*asking.result_of(slot.job, asker))
    columns = {"record": codec.encode_game(game), "fewest_searches": game.fewest_searches}
    return PuzzleSea.objects.get_or_create(**slot._asdict(), defaults=columns)[0]


def order_ahead(slots: Iterable[Slot], asker: Asker) -> None:
    """Have these made while the player is still choosing."""
    wanted = list(slots)
    stored = PuzzleSea.objects.filter(reduce(or_, (slot.lookup for slot in wanted)))
    there = set(stored.values_list(*Slot._fields))
    asking.order_ahead([slot.job for slot in wanted if slot not in there], asker)
