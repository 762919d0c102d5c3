"""What belongs to no one mode."""

from django.db import models
from django.db.models import Q, Value
from django.utils import timezone


class LimitCount(models.Model):
    """One network address has spent this much of a limit, and the key is a hash of the two."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at}"


class Outage(models.Model):
    """No server ran during an outage.

    The one row with no end is the heartbeat: if the server stopped now, the outage would begin
    at its last beat.
    """

    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(Value(1), condition=Q(ended_at=None), name="one_heartbeat")
        ]

    def __str__(self) -> str:
        return f"Outage from {self.began_at}"


class Announcement(models.Model):
    """A committed change is news of these `topics`, except to the `page` that made it."""

    topics = models.TextField()
    page = models.CharField(max_length=16, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.topics
