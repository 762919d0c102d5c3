"""The people waiting for a stranger."""

from django.db import models

from games.online.models.players import Player


class Seeker(models.Model):
    """Somebody in the ranked or the unranked queue, who was still there at `seen_at`.

    They may be taken to a match from `ready_at` on. It is null while they play the computer.
    """

    identity = models.CharField(max_length=64, unique=True)
    browser = models.CharField(max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True)
    made_up_name = models.CharField(max_length=20, blank=True)
    ranked = models.BooleanField(default=True)
    since = models.DateTimeField()
    ready_at = models.DateTimeField(null=True, blank=True)
    seen_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.player or self.made_up_name)
