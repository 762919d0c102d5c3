"""A contest, its entrants and their devices, and the games of each round."""

from datetime import datetime, timedelta
from functools import cached_property
from secrets import token_hex
from typing import NamedTuple, Self

from django.db import models
from django.db.models import Q
from django.dispatch import Signal
from django.utils.translation import gettext as _

from games.engine.computer import Level
from games.engine.rules import Seat
from games.news.announcing import announce
from games.people.models import LONGEST_NAME, Attended, OwnedQuerySet, one_for_each_owner
from games.people.owners import Owner
from games.play import codec
from games.play.clock import Clock, Stop
from games.play.models import StoredGame
from games.play.outages import outages
from games.play.state import PlayState, must_place
from games.review.models import PrivateReviewError, Reviewed
from games.setup.saves import decode_setup
from games.setup.settings import Setup

# It is sent with the `devices` of an account that is being deleted.
erasing_devices = Signal()


def new_review_key() -> str:
    return token_hex(12)


class Contest(models.Model):
    """`round` is the latest. `version` rises with each change that every entrant sees."""

    round = models.ForeignKey("Round", models.SET_NULL, null=True, blank=True, related_name="+")
    version = models.PositiveIntegerField(default=0)
    paused_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Contest {self.pk}"

    @property
    def running_round(self) -> "Round | None":
        return self.round if self.round and not self.round.is_over else None

    @property
    def topic(self) -> str:
        return f"contest-{self.pk}"

    def stops(self, now: datetime) -> list[Stop]:
        """No clock of the latest round runs during these."""
        pauses = self.round.pauses if self.round else []
        past = [Stop(*map(datetime.fromisoformat, pause)) for pause in pauses]
        return [*outages(now), *past, *([Stop(self.paused_at)] if self.paused_at else [])]

    def bell(self, now: datetime) -> Clock | None:
        bell = codec.decode_clock(running.bell) if (running := self.running_round) else None
        return bell.without(self.stops(now)) if bell else None

    def is_bell_due(self, now: datetime) -> bool:
        if (running := self.running_round) and running.open_until and running.open_until <= now:
            return True
        return (bell := self.bell(now)) is not None and bell.has_run_out(now)

    def publish(self) -> None:
        """Save it under its lock, so that every entrant's next poll shows the change."""
        self.version += 1
        self.save()
        announce(self.topic)


def standings_topic(contest_id: int) -> str:
    """It is for the pages that show every game, and has all that happens in a contest."""
    return f"standings-{contest_id}"


def game_topic(game_id: int) -> str:
    return f"game-{game_id}"


class Activity(models.TextChoices):
    PAIRS = "pairs"
    MATCHES = "matches"
    HUNT = "hunt"


class Round(models.Model):
    """`settings` has the setup of its games, the computer's `level`, and `quick`.

    In a hunt, `fleet` is the game before its first search. A round that is `open_until` some time
    pairs nobody: entrants come when they like, and each hunts the `fleet` or one of their own, or
    plays the computer. With `turn_seconds` in its settings, no clock runs out before `due_at`.
    """

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    activity = models.CharField(max_length=8, choices=Activity)
    settings = models.JSONField()
    started_at = models.DateTimeField()
    open_until = models.DateTimeField(null=True, blank=True)
    fleet = models.JSONField(null=True, blank=True)
    bell = models.JSONField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True)
    pauses = models.JSONField(default=list)
    is_over = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["contest", "number"], name="one_round_of_a_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @cached_property
    def setup(self) -> Setup:
        return decode_setup(self.settings)

    @property
    def is_puzzle(self) -> bool:
        return self.activity == Activity.HUNT and self.setup.puzzle is not None

    @property
    def level(self) -> Level:
        """The computer plays at this level against whoever has nobody else."""
        return Level(self.settings["level"])

    @property
    def turn_seconds(self) -> int | None:
        seconds: int | None = self.settings.get("turn_seconds")
        return seconds

    def placing_clock(self, paired_at: datetime) -> Clock:
        """Where turns are timed, placing takes a turn unless the rules have a setup timer."""
        return Clock(self.setup.rules.setup_seconds or self.turn_seconds or 0, paired_at)


class DeviceQuerySet(OwnedQuerySet["Device"]):
    def used_since(self, moment: datetime) -> Self:
        return self.filter(seen_at__gt=moment)

    def leave_behind(self) -> None:
        """The entrants and their results are the contest's, which can give the place back."""
        self.update(browser="", player=None)

    def erase(self) -> None:
        erasing_devices.send(Device, devices=self)
        self.leave_behind()


class Device(Attended):
    """One entrant, or a pair, plays here: in `game`, or in `practice` once that is over.

    `seat` is the one that it has in `game`. Until `free_until`, any other owner may take it over.
    One that `stays_until` some time shows the end of its game first, although its next has begun.
    """

    SIGHTING_EVERY = timedelta(seconds=10)
    AWAY_AFTER = timedelta(seconds=25)

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="devices")
    game = models.ForeignKey("RoundGame", models.SET_NULL, null=True, blank=True, related_name="+")
    seat = models.PositiveSmallIntegerField(default=Seat.ONE)
    practice = models.ForeignKey(
        "RoundGame", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    free_until = models.DateTimeField(null=True, blank=True)
    stays_until = models.DateTimeField(null=True, blank=True)

    objects = DeviceQuerySet.as_manager()

    class Meta:
        constraints = one_for_each_owner("device", "contest")

    def __str__(self) -> str:
        return f"Device {self.pk}"

    @property
    def topic(self) -> str:
        return standings_topic(self.contest_id)

    @property
    def current_game_id(self) -> int | None:
        return self.practice_id or self.game_id

    @property
    def current_seat(self) -> Seat:
        return Seat.ONE if self.practice_id else Seat(self.seat)

    def is_to_go_on(self, now: datetime) -> bool:
        return self.stays_until is not None and self.stays_until <= now


class Entrant(models.Model):
    """Its points and hits from the rounds before the latest are added up, for quick standings."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="entrants")
    name = models.CharField(max_length=LONGEST_NAME)
    earlier_points = models.PositiveIntegerField(default=0)
    earlier_hits = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Entrant {self.pk}"


class Progress(NamedTuple):
    """One seat has come this far."""

    hits: int = 0
    searches: int = 0
    is_placing: bool = True
    is_awaited: bool = True
    hints: int = 0

    @property
    def misses(self) -> int:
        return self.searches - self.hits

    @classmethod
    def of(cls, state: PlayState, seat: Seat) -> "Progress":
        chart = state.game.chart_of(seat)
        return cls(
            hits=chart.search_count - chart.miss_count,
            searches=chart.search_count,
            is_placing=must_place(state.game, seat),
            is_awaited=state.is_awaited(seat),
            hints=state.hints,
        )


class RoundGame(StoredGame, Reviewed):
    """It has no state until an entrant first looks at it. `version` rises with each action.

    `moved_at` is the time of the last action, or of the last press by a seat that it waits for.
    """

    class Kind(models.TextChoices):
        SHARED = "shared"
        COMPUTER = "computer"
        MATCH = "match"
        HUNT = "hunt"

    class Ending(models.TextChoices):
        FOUND = "found"
        BELL = "bell"
        LEFT = "left"
        TIMED_OUT = "time"
        RESIGNED = "resigned"
        DECIDED = "decided"
        BYE = "bye"

    round = models.ForeignKey(Round, models.CASCADE, related_name="games")
    kind = models.CharField(max_length=8, choices=Kind)
    is_practice = models.BooleanField(default=False)
    one = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    two = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    # Copied from the state, so that standings replay no game.
    stored_progress = models.JSONField(default=list)
    version = models.PositiveIntegerField(default=0)
    moved_at = models.DateTimeField()
    ending = models.CharField(max_length=8, choices=Ending, blank=True)
    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    review_key = models.CharField(max_length=32, unique=True, default=new_review_key)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @staticmethod
    def played_by(entrant: Entrant | int) -> Q:
        return Q(one=entrant) | Q(two=entrant)

    @property
    def is_hunt(self) -> bool:
        return self.kind == RoundGame.Kind.HUNT

    @property
    def searchers(self) -> list[Seat]:
        return [Seat.ONE] if self.is_hunt else list(Seat)

    @property
    def entrant_ids(self) -> dict[Seat, int]:
        keys = zip(Seat, (self.one_id, self.two_id), strict=True)
        return {seat: key for seat, key in keys if key}

    @property
    def has_searches(self) -> bool:
        return any(self.progress(seat).searches for seat in Seat)

    @property
    def has_review(self) -> bool:
        """A review names a winner, so a draw has none. Nor has a puzzle, as it weighs odds."""
        # A result that was set by hand may not be that of the play.
        if self.ending in {"", RoundGame.Ending.DECIDED} or not self.has_searches:
            return False
        return not self.game.rules.is_puzzle if self.is_hunt else self.winner is not None

    @property
    def winning_entrant_id(self) -> int | None:
        return self.entrant_ids.get(Seat(self.winner)) if self.winner else None

    def seat_of(self, entrant_id: int | None) -> Seat | None:
        return next((seat for seat, key in self.entrant_ids.items() if key == entrant_id), None)

    def entrant_in(self, seat: Seat) -> Entrant | None:
        return self.one if seat is Seat.ONE else self.two

    def progress(self, seat: Seat) -> Progress:
        if self.stored_progress:
            return Progress(*self.stored_progress[seat - 1])
        return Progress(is_placing=not self.is_hunt)

    def decide_by_hits(self) -> None:
        one, two = (self.progress(seat).hits for seat in Seat)
        leader = Seat.ONE if one > two else Seat.TWO
        self.cut_short(RoundGame.Ending.BELL, leader if one != two and not self.is_hunt else None)

    def cut_short(self, ending: Ending, winner: Seat | None) -> None:
        self.ending, self.winner, self.version = ending, winner, self.version + 1

    @classmethod
    def with_names(cls) -> models.QuerySet["RoundGame"]:
        return cls.objects.select_related("one", "two").defer("stored_state")

    def names_for(self, seat: int | None) -> tuple[str, str]:
        one, two = (entrant.name if entrant else "" for entrant in (self.one, self.two))
        return one, two

    def describe_cut(self) -> str:
        if self.ending == RoundGame.Ending.BELL:
            return _("Decided by hits")
        return _("A player left") if self.ending == RoundGame.Ending.LEFT else ""

    def check_reader(self, reader: Owner) -> None:
        """It opens only for those whose history the contest has put it in."""
        raise PrivateReviewError
