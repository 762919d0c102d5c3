"""Hidden fleets, what they were hidden for, and the hunts for them."""

from datetime import datetime, timedelta
from functools import cached_property
from secrets import token_hex, token_urlsafe
from statistics import fmean

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.engine.axes import axes_for
from games.engine.game import Game
from games.engine.review import hard_run_count
from games.engine.rules import HUNTER, Rules
from games.engine.view import PlayerView, view_for
from games.play import codec
from games.play.controls import Controls
from games.play.presentation import Presentation

CHALLENGE_LIFETIME = timedelta(days=30)


def new_key() -> str:
    """Random, so that an address says nothing of what is behind it."""
    return token_urlsafe(9)


def new_review_key() -> str:
    return token_hex(12)


class HiddenFleet(models.Model):
    """A fleet that any number of people may hunt. `record` is a hunt before its first search."""

    record = models.JSONField()
    # The searches that Hard needed on each run so far. They can always be worked out again.
    hard_runs = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Hidden fleet {self.pk}"

    @cached_property
    def rules(self) -> Rules:
        return codec.decode_rules(self.record["rules"])

    @property
    def game(self) -> Game:
        return codec.decode_game(self.record)

    @property
    def presentation(self) -> Presentation:
        # Never the maker's own words on the axes, which strangers would be shown.
        return Presentation(axes_for(self.rules.size))

    @property
    def par(self) -> int | None:
        """The searches that Hard needs, on average. None until it is worked out."""
        is_known = len(self.hard_runs) >= hard_run_count(self.rules)
        return round(fmean(self.hard_runs)) if is_known else None


class DailySea(HiddenFleet):
    """Stored with its first hunt, so that neither an upgrade nor a new secret changes a day."""

    day = models.DateField(unique=True)

    def __str__(self) -> str:
        return f"Daily sea of {self.day}"


class Owned(models.Model):
    """It belongs to its account or, if it has none, to its browser. `name` is a typed nickname."""

    browser = models.CharField(max_length=64, db_index=True)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    name = models.CharField("nickname", max_length=20, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        abstract = True


class Challenge(HiddenFleet, Owned):
    key = models.CharField(max_length=32, unique=True, default=new_key)

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.key])

    @property
    def expires_at(self) -> datetime:
        return self.created_at + CHALLENGE_LIFETIME


class Hunt(Owned):
    """One person's one try at a fleet. One that is not `is_listed` is in nobody's standings."""

    target = models.ForeignKey(HiddenFleet, models.CASCADE, related_name="hunts")
    actions = models.JSONField(default=list)
    stored_controls = models.JSONField(null=True, blank=True)
    is_quick = models.BooleanField(default=True)
    is_listed = models.BooleanField(default=True)
    # A link may bring someone who has never seen the game, so a first hunt teaches it.
    is_first = models.BooleanField(default=False)
    # Copied from the actions, so that listing hunts replays none of them.
    searches = models.PositiveSmallIntegerField(default=0)
    is_finished = models.BooleanField(default=False)
    review_key = models.CharField(max_length=32, default=new_review_key)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["target", "player"], name="one_try_an_account"),
            models.UniqueConstraint(
                fields=["target", "browser"], condition=Q(player=None), name="one_try_a_browser"
            ),
        ]

    def __str__(self) -> str:
        return f"Hunt {self.pk}"

    @cached_property
    def game(self) -> Game:
        record = self.target.record
        return codec.decode_game({**record, "actions": [*record["actions"], *self.actions]})

    @property
    def view(self) -> PlayerView:
        return view_for(self.game, HUNTER)

    @property
    def controls(self) -> Controls:
        if self.stored_controls is None:
            return Controls()
        return codec.decode_controls(self.stored_controls, self.game, HUNTER)
