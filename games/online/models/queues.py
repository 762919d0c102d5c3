"""The people waiting for a stranger."""

from datetime import datetime
from typing import Self

from django.db import models

from games.people.models import LONGEST_NAME, Attended, OwnedQuerySet, one_for_each_owner


class QueuePlaceQuerySet(OwnedQuerySet["QueuePlace"]):
    def used_since(self, moment: datetime) -> Self:
        return self.filter(seen_at__gt=moment)

    def stop(self) -> None:
        self.delete()


class QueuePlace(Attended):
    """Somebody is in the ranked or the unranked queue.

    They may be taken to a match from `ready_at` on. It is null while they play the computer.
    """

    made_up_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    ranked = models.BooleanField(default=True)
    since = models.DateTimeField()
    ready_at = models.DateTimeField(null=True, blank=True)
    seen_at = models.DateTimeField(db_index=True)

    objects = QueuePlaceQuerySet.as_manager()

    class Meta:
        constraints = one_for_each_owner("place")

    def __str__(self) -> str:
        return self.made_up_name or str(self.player)
