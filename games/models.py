"""What belongs to no one mode."""

from django.db import models


class Tally(models.Model):
    """How much of a limit one address has spent. The key is a keyed hash of the two."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at}"
