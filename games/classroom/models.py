"""A class, its pupils and their desks, and the tables of each round."""

from datetime import datetime, timedelta
from functools import cached_property
from secrets import token_hex, token_urlsafe
from typing import NamedTuple

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.engine.actions import Forfeit
from games.engine.chart import Chart
from games.engine.computer import Level
from games.engine.game import Game
from games.engine.rules import Seat
from games.hunt.models import HiddenFleet
from games.online.models import Match
from games.play import codec
from games.play.presentation import Presentation
from games.setup.saves import decode_setup
from games.setup.settings import Setup

CLASS_LIFETIME = timedelta(days=30)


def new_key() -> str:
    return token_urlsafe(9)


def new_secret() -> str:
    return token_hex(12)


class Activity(models.TextChoices):
    PAIRS = "pairs", _("Pairs: two pupils share each device")
    MATCHES = "matches", _("Matches: each pupil plays another, across devices")
    HUNT = "hunt", _("Hunt: everyone looks for the same fleet")


class Classroom(models.Model):
    """`key` is in the pupils' address, and `secret` in the teacher's private link.

    `version` rises with each change that all pupils see. `activity` is that of the next round, and
    `hiding` the fleet that the teacher is placing for it, or has placed.
    """

    key = models.CharField(max_length=32, unique=True, default=new_key)
    code = models.CharField(max_length=8, unique=True)
    secret = models.CharField(max_length=32, default=new_secret)
    opened_at = models.DateTimeField(db_index=True)
    lesson = models.JSONField()
    activity = models.CharField(max_length=8, choices=Activity)
    makes_up_names = models.BooleanField(default=False)
    is_door_open = models.BooleanField(default=True)
    version = models.PositiveIntegerField(default=0)
    round = models.ForeignKey("Round", models.SET_NULL, null=True, blank=True, related_name="+")
    bell_at = models.DateTimeField(null=True, blank=True)
    paused_at = models.DateTimeField(null=True, blank=True)
    hiding = models.JSONField(null=True, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = "class", "classes"

    def __str__(self) -> str:
        return f"Class {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.key])

    @property
    def board_url(self) -> str:
        return reverse("class-board", args=[self.key])

    @property
    def invitation_url(self) -> str:
        language = self.lesson["language"]
        return reverse("class", args=[self.key], query={"lang": language} if language else None)

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}"

    @property
    def expires_at(self) -> datetime:
        return self.opened_at + CLASS_LIFETIME

    @cached_property
    def setup(self) -> Setup:
        return decode_setup(self.lesson)

    @property
    def level(self) -> Level:
        """Of the computer, for whoever has nobody else to play."""
        return Level(self.lesson["level"])

    @property
    def running_round(self) -> "Round | None":
        return self.round if self.round and not self.round.is_over else None

    def is_bell_due(self, now: datetime) -> bool:
        return self.bell_at is not None and self.bell_at <= (self.paused_at or now)

    def time_left(self, now: datetime) -> timedelta | None:
        return self.bell_at - (self.paused_at or now) if self.bell_at else None

    def publish(self) -> None:
        """Under the class's lock. Every pupil's next poll shows the change."""
        self.version += 1
        self.save()


class Teacher(models.Model):
    """A browser that may open the board."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="teachers")
    browser = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["browser", "classroom"], name="one_teacher_a_browser")
        ]

    def __str__(self) -> str:
        return f"Teacher {self.pk}"


class Desk(models.Model):
    """One device's place in a class, for one pupil or a pair.

    The modes know it by its `token` and never by its `browser`, so it can move to another device,
    which any may take until `free_until`. It plays at `table`, or at `practice` once that is over.
    """

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="desks")
    browser = models.CharField(max_length=64)
    token = models.CharField(max_length=32, unique=True, default=new_secret)
    table = models.ForeignKey("Table", models.SET_NULL, null=True, blank=True, related_name="+")
    practice = models.ForeignKey("Table", models.SET_NULL, null=True, blank=True, related_name="+")
    seen_at = models.DateTimeField()
    pressed_at = models.DateTimeField()
    free_until = models.DateTimeField(null=True, blank=True)
    quick = models.BooleanField(default=False)
    sound = models.BooleanField(default=False)
    # Which sea is the large one, once the game is over.
    shown = models.CharField(max_length=8, default="search")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["browser", "classroom"], name="one_desk_a_browser")
        ]

    def __str__(self) -> str:
        return f"Desk {self.pk}"

    @property
    def table_number(self) -> int | None:
        """The key of the table that the desk plays at now."""
        return self.practice_id or self.table_id

    def change(self, **fields: object) -> None:
        """Save these fields and no others, which another request may be changing."""
        for name, value in fields.items():
            setattr(self, name, value)
        Desk.objects.filter(pk=self.pk).update(**fields)


class Pupil(models.Model):
    desk = models.ForeignKey(Desk, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=20)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Pupil {self.pk}"


class LessonFleet(HiddenFleet):
    """The fleet of a class's hunt, which is shown with the lesson's labels."""

    class Meta:
        proxy = True

    @property
    def presentation(self) -> Presentation:
        return codec.decode_presentation(self.record["presentation"], self.rules)


class Round(models.Model):
    """`fleet` is there while a hunt runs. The games' own clocks stood still for `paused_for`."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    activity = models.CharField(max_length=8, choices=Activity)
    fleet = models.ForeignKey(LessonFleet, models.SET_NULL, null=True, blank=True, related_name="+")
    paused_for = models.DurationField(default=timedelta)
    is_over = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["classroom", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"


class Tally(NamedTuple):
    """How far one seat has come. It `is_awaited` if the game can go on only once it acts."""

    hits: int = 0
    searches: int = 0
    is_placing: bool = True
    is_awaited: bool = True

    @classmethod
    def of(cls, game: Game, seat: Seat) -> "Tally":
        chart = game.chart_of(seat)
        is_placing = game.is_placing and not game.fleet_of(seat)
        is_awaited = is_placing if game.is_placing else game.turn is seat
        return cls(_hits(chart), len(chart.searched), is_placing, is_awaited)


def _hits(chart: Chart) -> int:
    return len(chart.searched) - len(chart.water)


class Table(models.Model):
    """One game of a round. A mode plays it, and the table keeps a `record` of it as it goes.

    That game is in `local`, in `match` or, in a hunt, with the round's fleet. It begins when a
    pupil first looks, and is dropped when the round ends. `version` rises with each action.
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

    round = models.ForeignKey(Round, models.CASCADE, related_name="tables")
    kind = models.CharField(max_length=8, choices=Kind)
    is_practice = models.BooleanField(default=False)
    one = models.ForeignKey(Pupil, models.SET_NULL, null=True, blank=True, related_name="+")
    two = models.ForeignKey(Pupil, models.SET_NULL, null=True, blank=True, related_name="+")
    local = models.JSONField(null=True, blank=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")
    record = models.JSONField(null=True, blank=True)
    # Copied from the record, so that the board replays no game.
    tallies = models.JSONField(default=list)
    version = models.PositiveIntegerField(default=0)
    moved_at = models.DateTimeField()
    ending = models.CharField(max_length=8, choices=Ending, blank=True)
    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    review_key = models.CharField(max_length=32, unique=True, default=new_secret)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Table {self.pk}"

    @staticmethod
    def seating(pupil: Pupil) -> Q:
        return Q(one=pupil) | Q(two=pupil)

    @cached_property
    def game(self) -> Game | None:
        return codec.decode_game(self.record) if self.record else None

    @property
    def closed_game(self) -> Game | None:
        """For the engine, a game that was cut short is one in which somebody ran out of time."""
        game = self.game
        if not (game and self.ending) or game.is_placing:
            return None
        if game.outcome:
            return game
        loser = Seat(self.winner).other if self.winner else game.turn
        return game.play(Forfeit(loser, timed_out=self.ending == Table.Ending.BELL))

    @property
    def seats(self) -> dict[Seat, int]:
        """The keys of the pupils at the table."""
        keys = zip(Seat, (self.one_id, self.two_id), strict=True)
        return {seat: key for seat, key in keys if key}

    @property
    def has_searches(self) -> bool:
        return any(self.tally(seat).searches for seat in Seat)

    @property
    def has_review(self) -> bool:
        """A review names a winner, so a draw has none."""
        is_decided = self.winner is not None or self.kind == Table.Kind.HUNT
        return bool(self.ending) and self.has_searches and is_decided

    def pupil_in(self, seat: Seat) -> Pupil | None:
        return self.one if seat is Seat.ONE else self.two

    def tally(self, seat: Seat) -> Tally:
        if self.tallies:
            return Tally(*self.tallies[seat - 1])
        return Tally(is_placing=self.kind != Table.Kind.HUNT)

    def note(self, game: Game, now: datetime) -> bool:
        """Take down the game as its mode now has it, and say whether it had moved on."""
        if self.record and len(self.record["actions"]) == len(game.actions):
            return False
        self.game, self.record = game, codec.encode_game(game)
        self.tallies = [Tally.of(game, seat) for seat in Seat]
        self.version, self.moved_at = self.version + 1, now
        if game.outcome:
            self.ending, self.winner = Table.Ending.FOUND, game.outcome.winner
        return True

    def decide_by_hits(self) -> None:
        one, two = (self.tally(seat).hits for seat in Seat)
        if one != two and self.kind != Table.Kind.HUNT:
            self.winner = Seat.ONE if one > two else Seat.TWO
        self.ending, self.version = Table.Ending.BELL, self.version + 1


class Mistake(models.Model):
    """A coordinate that a pupil called wrongly. `meant` names the point that they had tapped."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="mistakes")
    # Names the table and its screen, so that a call that is sent twice counts once.
    occasion = models.CharField(max_length=32)
    kind = models.CharField(max_length=16)
    typed = models.CharField(max_length=60, blank=True)
    meant = models.CharField(max_length=60, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["pupil", "occasion", "kind", "typed", "meant"], name="one_mistake_a_call"
            )
        ]

    def __str__(self) -> str:
        return f"Mistake {self.pk}"
