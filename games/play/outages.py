"""The times at which no server ran, which every clock gets back."""

from datetime import datetime, timedelta

from django.core.cache import cache
from django.db import transaction

from games.models import Outage
from games.play.clock import Stop
from games.sweeping import delete_in_batches

BEAT_EVERY = timedelta(seconds=5)
# A beat can be a little late without the server having stopped.
LONGEST_GAP = timedelta(seconds=8)
KEPT_FOR = timedelta(days=30)
# The longest time for a turn, and a day in which to claim the win.
_LONGEST_WAIT = timedelta(days=4)


@transaction.atomic
def beat(now: datetime) -> None:
    """Each worker calls this from a thread, for as long as it runs."""
    _end_outage(now)
    if not Outage.objects.filter(ended_at=None).update(began_at=now):
        Outage.objects.bulk_create([Outage(began_at=now)], ignore_conflicts=True)


def outages(now: datetime) -> list[Stop]:
    known: list[Stop] | None = cache.get("outages")
    if known is not None:
        return known
    stops = [Stop(*row) for row in Outage.objects.values_list("began_at", "ended_at")]
    last_beat = next((start for start, end in stops if end is None), now)
    if last_beat < now - LONGEST_GAP:
        _end_outage(now)
        return outages(now)
    known = [stop for stop in stops if stop.end]
    # No new outage can be found before the next beat is overdue, so the list is never stale.
    cache.set("outages", known, int((last_beat + LONGEST_GAP - now).total_seconds()))
    return known


def long_ago(now: datetime) -> datetime:
    """Every clock that began before this moment has run out, however seldom the server ran."""
    moment = now - _LONGEST_WAIT
    for start, end in sorted(outages(now), reverse=True):
        if end and end > moment:
            moment -= end - start
    return moment


def expire(now: datetime) -> None:
    delete_in_batches(Outage.objects.filter(ended_at__lt=min(now - KEPT_FOR, long_ago(now))))


def _end_outage(now: datetime) -> None:
    # That uses up the heartbeat, so a server with none, such as runserver, does this only once.
    Outage.objects.filter(ended_at=None, began_at__lt=now - LONGEST_GAP).update(ended_at=now)
