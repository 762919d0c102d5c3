"""Clearing away what nobody will come back to."""

from datetime import datetime, timedelta

from games.online.models import Match, Seeker
from games.online.referee import INVITATION_LIFETIME

LIFETIMES = {
    Match.Status.OPEN: INVITATION_LIFETIME,
    Match.Status.VOID: timedelta(days=1),
    Match.Status.PLAYING: timedelta(days=30),
}
# A few at a time, so that the write lock is never held for long.
BATCH = 500


def expire(now: datetime) -> None:
    """Finished matches stay: they are the players' history."""
    for status, lifetime in LIFETIMES.items():
        dead = Match.objects.filter(status=status, changed_at__lte=now - lifetime)
        dead.filter(pk__in=list(dead.values_list("pk", flat=True)[:BATCH])).delete()
    Seeker.objects.filter(seen_at__lte=now - timedelta(hours=1)).delete()
