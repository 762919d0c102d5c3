"""Clearing away what nobody will come back to."""

from datetime import datetime, timedelta

from games.online.models import Match, QueuePlace
from games.online.referee import INVITATION_LIFETIME
from games.sweeping import delete_in_batches

LIFETIMES = {
    Match.Status.OPEN: INVITATION_LIFETIME,
    Match.Status.VOID: timedelta(days=1),
    Match.Status.PLAYING: timedelta(days=30),
}


def expire(now: datetime) -> None:
    """Finished matches stay: they are the players' history."""
    for status, lifetime in LIFETIMES.items():
        delete_in_batches(Match.objects.filter(status=status, changed_at__lte=now - lifetime))
    delete_in_batches(QueuePlace.objects.filter(seen_at__lte=now - timedelta(hours=1)))
