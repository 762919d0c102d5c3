"""The teacher's own view of a class and of each pupil, which is not for the projector."""

from datetime import datetime
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.classroom.board import RESULT_NAMES, describe_order, places_of
from games.classroom.learning import Learning, LearningRecord
from games.classroom.models import Classroom
from games.classroom.screens import name_in
from games.classroom.solving import Solving, SolvingRecord
from games.engine.rules import Seat
from games.play.miscalls import MISCALL_NAMES, Miscall
from games.review.pages.plots import Drawing, Plot
from games.rounds.models import Entrant, RoundGame
from games.rounds.standings import Part, Standings

MISTAKES_LISTED = 50
# More would not fit on a pupil's one printed page.
LESSONS_PRINTED = 20


class GameLine(NamedTuple):
    number: int
    round: int
    opponent: str
    result: str
    hits: int
    searches: int


class Section:
    """It shows one record: as a plot, as a table, and by its mistakes."""

    def __init__(self, record: LearningRecord, solving: SolvingRecord) -> None:
        self.total, self.lessons = record.total, list(record.by_lesson.items())
        self.unprinted = max(len(self.lessons) - LESSONS_PRINTED, 0)
        self.all_puzzles, self.puzzles = solving.total, list(solving.by_lesson.items())
        self.unprinted_puzzles = max(len(self.lessons) + len(self.puzzles) - LESSONS_PRINTED, 0)

    @property
    def drawing(self) -> Drawing | None:
        shares = [(one.day, n) for one, tally in self.lessons if (n := tally.percent) is not None]
        if not shares:
            return None
        plot, last = Plot(len(shares) - 1, 100), len(shares) - 1
        dated = sorted({0, last // 2, last})
        return Drawing(
            _("Right first time, lesson by lesson. The table has the figures."),
            [plot.points(percent for _day, percent in shares)],
            [(plot.x(n), date_format(shares[n][0], "SHORT_DATE_FORMAT")) for n in dated],
            [(plot.y(percent), f"{percent}%") for percent in (0, 50, 100)],
            has_dots=True,
        )


class ClassReport:
    def __init__(self, classroom: Classroom) -> None:
        latest, learning = classroom.contest.round, Learning(classroom)
        standings = Standings(classroom.contest, latest_only=True)
        solving = Solving(classroom)
        self.places, self.order = places_of(standings, latest), describe_order(latest)
        self.has_records = learning.has_answers or solving.has_puzzles
        self.whole = Section(learning.of_class, solving.of_class)
        pupils = (score.entrant for score in standings.by_entrant.values())
        self.pupils = [
            (pupil, Section(learning.by_pupil[pupil.pk], solving.by_pupil[pupil.pk]))
            for pupil in sorted(pupils, key=lambda pupil: pupil.name.casefold())
        ]


class PupilReport:
    def __init__(self, classroom: Classroom, pupil: Entrant, now: datetime) -> None:
        self.name = pupil.name
        self.is_seat_free = pupil.device.free_until is not None and now < pupil.device.free_until
        games = RoundGame.objects.filter(RoundGame.played_by(pupil), is_practice=False)
        self.games = [
            _line(Part(game, Seat.ONE if game.one_id == pupil.pk else Seat.TWO))
            for game in games.select_related("round", "one", "two").defer("stored_state")
        ]
        learning, solving = Learning(classroom, pupil), Solving(classroom)
        self.has_record = learning.has_answers or solving.has_puzzles
        self.section = Section(learning.by_pupil[pupil.pk], solving.by_pupil[pupil.pk])
        self.mistakes = [
            (mistake.meant, mistake.typed, MISCALL_NAMES[Miscall(mistake.kind)])
            for mistake in reversed(pupil.mistakes.reverse()[:MISTAKES_LISTED])
        ]


def _line(part: Part) -> GameLine:
    game, progress, result = part.game, part.progress, str(RESULT_NAMES[part.result])
    opponent = name_in(game, part.seat.other)
    return GameLine(game.pk, game.round.number, opponent, result, progress.hits, progress.searches)
