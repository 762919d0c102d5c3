"""Each pupil's results, and the order that they put the class in."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count

from games.classroom.models import Activity, Classroom, Mistake, Pupil, Table, Tally
from games.engine.rules import Seat


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    FOUND = "found"
    NOT_FOUND = "not-found"
    NOT_PLAYED = "not-played"
    UNDER_WAY = "under-way"


POINTS = {Result.WON: 2, Result.DRAWN: 1}


class Showing(NamedTuple):
    """One pupil's part in one game that counts."""

    table: Table
    seat: Seat

    @property
    def tally(self) -> Tally:
        return self.table.tally(self.seat)

    @property
    def is_hunt(self) -> bool:
        return self.table.kind == Table.Kind.HUNT

    @property
    def result(self) -> Result:
        table = self.table
        if not table.ending:
            return Result.UNDER_WAY
        if not table.has_searches:
            return Result.NOT_PLAYED
        if self.is_hunt:
            return Result.FOUND if table.winner else Result.NOT_FOUND
        if table.winner is None:
            return Result.DRAWN
        return Result.WON if table.winner == self.seat else Result.LOST


@dataclass
class Score:
    """`showings` are by the key of their round."""

    pupil: Pupil
    showings: dict[int, Showing] = field(default_factory=dict)
    mistakes: Counter[str] = field(default_factory=Counter)
    place: int = 0

    @property
    def results(self) -> Counter[Result]:
        return Counter(showing.result for showing in self.showings.values())

    @property
    def points(self) -> int:
        return sum(POINTS.get(showing.result, 0) for showing in self.showings.values())

    @property
    def hits(self) -> int:
        """In the games that give points."""
        return sum(s.tally.hits for s in self.showings.values() if not s.is_hunt)


class Standings:
    """Three queries, whatever the size of the class. `scores` has the best first.

    Games give points, and hits break ties. A hunt gives none and has an order of its own, which
    holds while it is the latest round.
    """

    def __init__(self, classroom: Classroom) -> None:
        pupils = Pupil.objects.filter(desk__classroom=classroom).select_related("desk")
        tables = Table.objects.filter(round__classroom=classroom, is_practice=False)
        mistakes = Mistake.objects.filter(pupil__desk__classroom=classroom).order_by()
        self.by_pupil = {pupil.pk: Score(pupil) for pupil in pupils}
        self.tables = list(tables.defer("local", "record"))
        # Each query may see a pupil who joined after the one before it.
        for table in self.tables:
            for seat, key in table.seats.items():
                if score := self.by_pupil.get(key):
                    score.showings[table.round_id] = Showing(table, seat)
        for key, kind, count in mistakes.values_list("pupil", "kind").annotate(Count("pk")):
            if score := self.by_pupil.get(key):
                score.mistakes[kind] = count
        latest = classroom.round
        self.hunt = latest if latest and latest.activity == Activity.HUNT else None
        self.scores = sorted(self.by_pupil.values(), key=self._rank)
        place = 1
        for _rank, equals in groupby(self.scores, self._rank):
            sharing = list(equals)
            for score in sharing:
                score.place = place
            place += len(sharing)

    def _rank(self, score: Score) -> tuple[int, int]:
        if not self.hunt:
            return -score.points, -score.hits
        showing = score.showings.get(self.hunt.pk)
        if not (showing and showing.tally.searches):
            return 1, 0  # Not searching at all is no way to need the fewest searches.
        return -showing.tally.hits, showing.tally.searches
