"""One pupil, as their teacher sees them: their games, and what they called wrongly."""

from datetime import datetime
from typing import NamedTuple

from games.classroom.board import RESULT_NAMES
from games.classroom.models import Classroom
from games.classroom.screens import name_in
from games.engine.rules import Seat
from games.play.miscalls import MISCALL_NAMES, Miscall
from games.rounds.models import Entrant, RoundGame
from games.rounds.standings import Part


class GameLine(NamedTuple):
    number: int
    round: int
    opponent: str
    result: str
    hits: int
    searches: int


class PupilReport:
    def __init__(self, classroom: Classroom, pupil: Entrant, now: datetime) -> None:
        self.name = pupil.name
        self.is_seat_free = pupil.device.free_until is not None and now < pupil.device.free_until
        games = RoundGame.objects.filter(RoundGame.played_by(pupil), is_practice=False)
        self.games = [
            _line(Part(game, Seat.ONE if game.one_id == pupil.pk else Seat.TWO))
            for game in games.select_related("round", "one", "two").defer("stored_state")
        ]
        self.counts_mistakes = classroom.setup.presentation.asks_for_names
        self.mistakes = [
            (mistake.meant, mistake.typed, MISCALL_NAMES[Miscall(mistake.kind)])
            for mistake in pupil.mistakes.all()
        ]


def _line(part: Part) -> GameLine:
    game, progress, result = part.game, part.progress, str(RESULT_NAMES[part.result])
    opponent = name_in(game, part.seat.other)
    return GameLine(game.pk, game.round.number, opponent, result, progress.hits, progress.searches)
