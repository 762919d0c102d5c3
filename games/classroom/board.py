"""What the board shows. It is built from names and tallies, and never sees a fleet."""

from collections import Counter
from datetime import datetime, timedelta
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from games.classroom import hiding
from games.classroom.models import Activity, Classroom, Desk, Table
from games.classroom.standings import Result, Score, Showing, Standings
from games.engine.rules import Seat
from games.play.miscalls import MISCALL_NAMES, Miscall

UNSEEN_AFTER = timedelta(seconds=25)
IDLE_AFTER = timedelta(seconds=60)
LEADERS = 5

RESULT_NAMES = {
    Result.WON: gettext_lazy("Won"),
    Result.DRAWN: gettext_lazy("Draw"),
    Result.LOST: gettext_lazy("Lost"),
    Result.FOUND: gettext_lazy("Finished"),
    Result.NOT_FOUND: gettext_lazy("Out of time"),
    Result.NOT_PLAYED: gettext_lazy("Not played"),
    Result.UNDER_WAY: gettext_lazy("Playing"),
}


class Line(NamedTuple):
    """One side of a game, or a pupil who is in none. `pupil` is a key, and `look` a CSS class."""

    pupil: int | None
    name: str
    look: str
    state: str
    hits: int = 0
    searches: int = 0
    mistakes: int = 0


class Card(NamedTuple):
    table: int
    lines: list[Line]
    is_over: bool

    @property
    def title(self) -> str:
        return " – ".join(line.name for line in self.lines)


class Place(NamedTuple):
    """The `first` figure decides the order, and the `second` breaks ties."""

    place: int
    name: str
    first: int
    second: int


class Board:
    def __init__(self, classroom: Classroom, now: datetime) -> None:
        self._classroom, self._now = classroom, now
        self._standings = standings = Standings(classroom)
        latest = classroom.round
        self.key, self.code = classroom.key, classroom.spaced_code
        self.number = latest.number if latest else 0
        self.is_running = classroom.running_round is not None
        self.is_paused = classroom.paused_at is not None
        self.is_door_open = classroom.is_door_open
        self.is_hunt = standings.hunt is not None
        self.activity = classroom.activity
        self.has_placed_fleet = hiding.is_placed(classroom)
        self.ship_cells = sum(classroom.setup.rules.fleet)
        # Looked up once, and not for each of forty cards.
        self.words = {"hits": _("Hits"), "mistakes": _("Mistakes"), "watch": _("Watch")}
        self.pupils = len(standings.scores)
        self.cards = [self._card(t) for t in standings.tables if t.round_id == classroom.round_id]
        seated = {line.pupil for card in self.cards for line in card.lines}
        self.unseated = [
            self._waiting(score) for key, score in standings.by_pupil.items() if key not in seated
        ]
        self.places = [self._place(score) for score in standings.scores] if latest else []
        self.finished = sum(card.is_over for card in self.cards)
        totals = sum((score.mistakes for score in standings.scores), Counter[str]())
        self.mistakes = [(str(MISCALL_NAMES[Miscall(kind)]), n) for kind, n in totals.most_common()]

    @property
    def mark(self) -> str:
        """Differs whenever the page would, but for the countdown, which a script keeps."""
        shown = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        facts = (shown, self._classroom.bell_at, get_language())
        return sha256(repr(facts).encode()).hexdigest()[:16]

    @property
    def is_settled(self) -> bool:
        """Whether no game that counts is under way."""
        return self.finished == len(self.cards)

    @property
    def stage(self) -> str:
        if not self.number:
            return "gathering"
        return "settled" if self.is_settled else "playing"

    @property
    def headline(self) -> str:
        if self.is_paused:
            return _("Paused")
        if not self.number:
            return _("Join the class")
        if self.is_running and not self.is_settled:
            return _("Round %(number)d") % {"number": self.number}
        return _("Round %(number)d: results") % {"number": self.number}

    @property
    def leaders(self) -> list[Place]:
        """A room need not watch who is last."""
        best = self.places[:LEADERS]
        return [place for place in best if place.first or (place.second and not self.is_hunt)]

    @property
    def activities(self) -> list[tuple[str, str]]:
        """Those that the next round can be. Pairs have joined with one device between them."""
        if self.activity == Activity.PAIRS:
            return []
        return [(Activity.MATCHES, _("Matches")), (Activity.HUNT, _("Hunt"))]

    @property
    def seconds_left(self) -> int:
        left = self._classroom.time_left(self._now)
        return ceil(left.total_seconds()) if left else 0

    @property
    def clock(self) -> str:
        return f"{self.seconds_left // 60}:{self.seconds_left % 60:02}"

    def _card(self, table: Table) -> Card:
        seats = [Seat.ONE] if table.kind == Table.Kind.HUNT else list(Seat)
        lines = [self._line(Showing(table, seat)) for seat in seats]
        return Card(table.pk, lines, bool(table.ending))

    def _line(self, showing: Showing) -> Line:
        table, tally = showing.table, showing.tally
        score = self._standings.by_pupil.get(table.seats.get(showing.seat, 0))
        look, state = str(showing.result), str(RESULT_NAMES[showing.result])
        if not table.ending and score and self._is_quiet(score.pupil.desk, showing):
            look, state = "quiet-pupil", _("Gone quiet")
        elif not table.ending and tally.is_placing and score:
            look, state = "placing-fleet", _("Placing")
        if score is None:
            name = _("Computer") if table.kind == Table.Kind.COMPUTER else _("Removed pupil")
            return Line(None, name, look, state if table.ending else "", tally.hits, tally.searches)
        pupil, mistakes = score.pupil, score.mistakes.total()
        return Line(pupil.pk, pupil.name, look, state, tally.hits, tally.searches, mistakes)

    def _waiting(self, score: Score) -> Line:
        if self._is_unseen(score.pupil.desk):
            return Line(score.pupil.pk, score.pupil.name, "quiet-pupil", _("Gone quiet"))
        return Line(score.pupil.pk, score.pupil.name, "joined", "")

    def _is_unseen(self, desk: Desk) -> bool:
        return desk.seen_at + UNSEEN_AFTER < self._now

    def _is_quiet(self, desk: Desk, showing: Showing) -> bool:
        """The device has stopped asking, or the game has long been waiting for this pupil."""
        is_awaited = showing.tally.is_awaited or showing.table.kind == Table.Kind.COMPUTER
        is_idle = max(desk.pressed_at, showing.table.moved_at) + IDLE_AFTER < self._now
        return self._is_unseen(desk) or (is_awaited and is_idle and not self.is_paused)

    def _place(self, score: Score) -> Place:
        figures = (score.points, score.hits)
        if hunt := self._standings.hunt:
            showing = score.showings.get(hunt.pk)
            figures = (showing.tally.hits, showing.tally.searches) if showing else (0, 0)
        return Place(score.place, score.pupil.name, *figures)
