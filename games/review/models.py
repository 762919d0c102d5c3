"""A finished game, kept once for review, and the histories that list it."""

from datetime import datetime
from functools import cached_property
from typing import Any, Self

from django.contrib.contenttypes.fields import GenericForeignKey, GenericRelation
from django.contrib.contenttypes.models import ContentType
from django.db import models
from django.utils import timezone

from games.engine.actions import Forfeit
from games.engine.axes import Axes
from games.engine.game import Game
from games.engine.notation import parse_action
from games.engine.rules import Rules, Seat
from games.people.models import Owned, OwnedQuerySet, one_for_each_owner
from games.people.owners import Owner
from games.play.codec import decode_game, decode_presentation, decode_rules


class FinishedGame(models.Model):
    """Its `source` is the match, hunt or class game that it was, if that is a row."""

    key = models.CharField(max_length=32, unique=True)
    stored_at = models.DateTimeField(default=timezone.now, db_index=True)
    opponent = models.CharField(max_length=16)
    # Only those with no other home: of two people on one device, or from a file.
    typed_names = models.JSONField()
    hints = models.PositiveIntegerField(default=0)
    record = models.JSONField()
    presentation = models.JSONField()
    # Copied from the record, so that listing games replays none of them.
    winner = models.PositiveSmallIntegerField()
    # Of a Daily sea: its day, and whether it was hunted only after that.
    day = models.DateField(null=True, blank=True)
    is_practice = models.BooleanField(default=False)
    is_upload = models.BooleanField(default=False)
    # Of an upload: the lines whose recorded results are not what its replay finds.
    disagreements = models.JSONField(default=list, blank=True)
    # What has been worked out so far. It can always be worked out again.
    analysis = models.JSONField(default=dict)
    content_type = models.ForeignKey(
        ContentType, models.CASCADE, null=True, blank=True, db_index=False, related_name="+"
    )
    object_id = models.PositiveBigIntegerField(null=True, blank=True)
    source = GenericForeignKey()

    # The reader's seat, which `games.review.history` fills in. A stranger, or a pair, has none.
    seat: int | None = None

    class Meta:
        verbose_name = "review"
        indexes = [
            models.Index(fields=["content_type", "object_id"], name="reviews_by_source"),
            models.Index(fields=["stored_at"], condition=models.Q(is_upload=True), name="uploads"),
        ]

    def __str__(self) -> str:
        return f"Review {self.pk}"

    @cached_property
    def game(self) -> Game:
        return decode_game(self.record)

    @cached_property
    def rules(self) -> Rules:
        return decode_rules(self.record["rules"])

    @cached_property
    def axes(self) -> Axes:
        return decode_presentation(self.presentation, self.rules).axes

    @cached_property
    def names(self) -> tuple[str, str]:
        one, two = self.source.names_for(self.seat) if self.source else self.typed_names
        return one, two

    @property
    def forfeit(self) -> Forfeit | None:
        """It is read from the last action alone, so that listing games replays none of them."""
        last = parse_action(self.record["actions"][-1])
        return last if isinstance(last, Forfeit) else None

    @property
    def own_seats(self) -> tuple[Seat, ...]:
        return (Seat(self.seat),) if self.seat else self.rules.searchers


class HistoryEntryQuerySet(OwnedQuerySet["HistoryEntry"]):
    def used_since(self, moment: datetime) -> Self:
        return self.filter(added_at__gt=moment)

    def erase(self) -> None:
        """A game goes with the last history that lists it."""
        games = list(self.values_list("game", flat=True))
        self.delete()
        FinishedGame.objects.filter(pk__in=games, entries=None).delete()


class HistoryEntry(Owned):
    """It puts a game in somebody's Recent games, with no `seat` if they played both or neither."""

    game = models.ForeignKey(FinishedGame, models.CASCADE, related_name="entries")
    seat = models.PositiveSmallIntegerField(null=True)
    added_at = models.DateTimeField(default=timezone.now)
    # Copied from that seat's game and its grades, so that a year of progress replays nothing.
    tally = models.JSONField(null=True, blank=True)
    accuracy = models.FloatField(null=True, blank=True)

    objects = HistoryEntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "history entries"
        ordering = ["-added_at", "-id"]
        constraints = one_for_each_owner("entry", "game")

    def __str__(self) -> str:
        return f"History entry {self.pk}"


class PrivateReviewError(Exception):
    """The review is closed to this reader until `opens_at`, or for good."""

    def __init__(self, opens_at: datetime | None = None) -> None:
        self.opens_at = opens_at


class Reviewed(models.Model):
    """The source of a review knows its names and its readers, and takes it along when deleted."""

    reviews = GenericRelation(FinishedGame)

    class Meta:
        abstract = True

    @classmethod
    def with_names(cls) -> models.QuerySet[Any]:
        """Fetch whatever `names_for` will need."""
        return cls._default_manager.all()

    def names_for(self, seat: int | None) -> tuple[str, str]:
        return "", ""

    def describe_cut(self) -> str:
        """Say why the game was cut short, if its loser neither resigned nor ran out of time."""
        return ""

    def check_reader(self, reader: Owner) -> None:
        """Raise a PrivateReviewError if somebody who has only the link may not open it."""
