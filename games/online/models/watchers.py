"""The people who watch a match."""

from django.db import models

from games.online.models.matches import Match


class Watcher(models.Model):
    """It is kept only to be counted. The `token` tells browsers apart within one match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="watchers", db_index=False)
    token = models.CharField(max_length=16)
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "token"], name="one_watcher_a_token")
        ]

    def __str__(self) -> str:
        return f"Watcher {self.pk}"
