"""The times for a turn that an inviter or an organiser can choose."""

from dataclasses import replace
from datetime import timedelta

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.engine.rules import Rules

_TURNS = {
    "1m": timedelta(minutes=1),
    "10m": timedelta(minutes=10),
    "1d": timedelta(days=1),
    "3d": timedelta(days=3),
}


class Pace(models.TextChoices):
    ONE_MINUTE = "1m", _("1 minute a turn")
    TEN_MINUTES = "10m", _("10 minutes a turn")
    ONE_DAY = "1d", _("1 day a turn")
    THREE_DAYS = "3d", _("3 days a turn")
    OFF = "off", _("No clock")

    @property
    def turn_seconds(self) -> int | None:
        return int(turn.total_seconds()) if (turn := _TURNS.get(self)) else None

    @property
    def is_slow(self) -> bool:
        """Players of a slow game are expected to go away between moves."""
        return self not in {Pace.ONE_MINUTE, Pace.TEN_MINUTES}

    def applied_to(self, rules: Rules) -> Rules:
        """A slow game has no setup timer, which would run out before both players had come."""
        return replace(rules, setup_seconds=None) if self.is_slow else rules
