"""Clearing away what nobody will come back to."""

from datetime import datetime, timedelta

from django.db.models import Q

from games.online import audience
from games.online.models import Match, QueuePlace
from games.online.models.matches import INVITATION_LIFETIME, SLOW_OFFER_LASTS
from games.play import outages
from games.play.paces import Pace
from games.sweeping import delete_in_batches

ABANDONED_AFTER = timedelta(days=30)
ABANDONED_WITHOUT_A_CLOCK_AFTER = timedelta(days=90)


def expire(now: datetime) -> None:
    """Finished matches stay: they are the players' history."""
    for pace in Pace:
        for status, moment in _oldest_kept(pace, now).items():
            old = Q(status=status, pace=pace, changed_at__lte=moment)
            delete_in_batches(Match.objects.filter(old))
    delete_in_batches(QueuePlace.objects.filter(seen_at__lte=now - timedelta(hours=1)))
    audience.expire(now)


def _oldest_kept(pace: Pace, now: datetime) -> dict[Match.Status, datetime]:
    """A void match stays for long enough that its players can read why."""
    unused = now - (SLOW_OFFER_LASTS if pace.is_slow else INVITATION_LIFETIME)
    abandoned = now - ABANDONED_AFTER
    if pace is Pace.OFF:
        abandoned = now - ABANDONED_WITHOUT_A_CLOCK_AFTER
    elif pace.is_slow:
        abandoned = min(abandoned, outages.long_ago(now))
    return {Match.Status.OPEN: unused, Match.Status.VOID: unused, Match.Status.PLAYING: abandoned}
