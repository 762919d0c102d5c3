"""A finished game, kept for review."""

from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.engine.actions import Forfeit
from games.engine.axes import Axes
from games.engine.game import Game
from games.engine.notation import parse_action
from games.engine.rules import Rules, Seat
from games.play.codec import decode_game, decode_presentation, decode_rules


class FinishedGame(models.Model):
    """A copy of a game, which belongs to a browser or to an account. An upload has neither."""

    key = models.CharField(max_length=32)
    browser = models.CharField(max_length=64, blank=True)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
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
    # Of an upload: the lines whose recorded results are not what its replay finds.
    disagreements = models.JSONField(default=list, blank=True)
    # What has been worked out so far. It can always be worked out again.
    analysis = models.JSONField(default=dict)

    class Meta:
        ordering = ["-stored_at", "-id"]
        indexes = [models.Index(fields=["browser", "player", "stored_at"], name="latest_by_owner")]
        constraints = [
            models.UniqueConstraint(
                fields=["key", "browser"], condition=models.Q(player=None), name="one_for_a_browser"
            ),
            models.UniqueConstraint(fields=["key", "player"], name="one_for_an_account"),
        ]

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
    def is_upload(self) -> bool:
        return not (self.browser or self.player_id)

    @property
    def forfeit(self) -> Forfeit | None:
        """Read from the last action alone, so that listing games replays none of them."""
        last = parse_action(self.record["actions"][-1])
        return last if isinstance(last, Forfeit) else None

    @property
    def own_seats(self) -> tuple[Seat, ...]:
        return (Seat(self.seat),) if self.seat else self.rules.searchers
