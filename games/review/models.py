"""A finished game, kept for review."""

from functools import cached_property

from django.db import models
from django.utils import timezone

from games.engine.axes import Axes
from games.engine.game import Game
from games.engine.rules import Rules, Seat
from games.play.codec import decode_game, decode_presentation, decode_rules


class FinishedGame(models.Model):
    """One browser's copy of a game. An upload belongs to no browser."""

    key = models.CharField(max_length=32)
    browser = models.CharField(max_length=64, blank=True)
    stored_at = models.DateTimeField(default=timezone.now, db_index=True)
    seat = models.PositiveSmallIntegerField(null=True)
    opponent = models.CharField(max_length=16)
    names = models.JSONField()
    hints = models.PositiveIntegerField(default=0)
    record = models.JSONField()
    presentation = models.JSONField()
    # Copied from the record, so that listing games replays none of them.
    winner = models.PositiveSmallIntegerField()
    # Today's Daily sea must not be given away: until then, only its player may open it.
    private_until = models.DateTimeField(null=True, blank=True)
    # What has been worked out so far. It can always be worked out again.
    analysis = models.JSONField(default=dict)

    class Meta:
        ordering = ["-stored_at", "-id"]
        indexes = [models.Index(fields=["browser", "stored_at"])]
        constraints = [models.UniqueConstraint(fields=["key", "browser"], name="one_copy_each")]

    def __str__(self) -> str:
        return f"Finished game {self.pk}"

    @cached_property
    def game(self) -> Game:
        return decode_game(self.record)

    @cached_property
    def rules(self) -> Rules:
        return decode_rules(self.record["rules"])

    @cached_property
    def axes(self) -> Axes:
        return decode_presentation(self.presentation, self.rules).axes

    @property
    def own_seats(self) -> tuple[Seat, ...]:
        return (Seat(self.seat),) if self.seat else self.rules.searchers
