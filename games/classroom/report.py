"""One pupil, as their teacher sees them: their games, and what they called wrongly."""

from datetime import datetime
from typing import NamedTuple

from games.classroom.board import RESULT_NAMES
from games.classroom.models import Classroom, Pupil, Table
from games.classroom.sittings import name_at
from games.classroom.standings import Showing
from games.engine.rules import Seat
from games.play.miscalls import MISCALL_NAMES, Miscall


class GameLine(NamedTuple):
    table: int
    round: int
    opponent: str
    result: str
    hits: int
    searches: int


class PupilReport:
    def __init__(self, classroom: Classroom, pupil: Pupil, now: datetime) -> None:
        self.name = pupil.name
        self.is_seat_free = pupil.desk.free_until is not None and now < pupil.desk.free_until
        tables = Table.objects.filter(Table.seating(pupil), is_practice=False)
        self.games = [
            _line(Showing(table, Seat.ONE if table.one_id == pupil.pk else Seat.TWO))
            for table in tables.select_related("round", "one", "two").defer("local", "record")
        ]
        self.counts_mistakes = classroom.setup.presentation.asks_for_names
        self.mistakes = [
            (mistake.meant, mistake.typed, MISCALL_NAMES[Miscall(mistake.kind)])
            for mistake in pupil.mistakes.all()
        ]


def _line(showing: Showing) -> GameLine:
    table, tally, result = showing.table, showing.tally, str(RESULT_NAMES[showing.result])
    opponent = name_at(table, showing.seat.other)
    return GameLine(table.pk, table.round.number, opponent, result, tally.hits, tally.searches)
