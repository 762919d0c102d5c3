"""Time during which no server ran is given back to every match."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F

from games.online.models import Match, Pulse

BEAT_EVERY = timedelta(seconds=5)
# A beat can be a little late without the server having stopped.
LONGEST_GAP = timedelta(seconds=8)


@transaction.atomic
def beat(now: datetime) -> None:
    """Each worker calls this from a thread, for as long as it runs."""
    make_up_for_outage(now)
    if not Pulse.objects.update(beat_at=now):
        Pulse.objects.bulk_create([Pulse(pk=1, beat_at=now)], ignore_conflicts=True)


def has_had_outage(now: datetime) -> bool:
    return Pulse.objects.filter(beat_at__lt=now - LONGEST_GAP).exists()


@transaction.atomic
def make_up_for_outage(now: datetime) -> None:
    """Move on every deadline that had not passed at the last beat.

    The pulse goes with it, so a server with no beating thread, such as runserver, does this once.
    """
    for pulse in Pulse.objects.select_for_update().filter(beat_at__lt=now - LONGEST_GAP):
        outage = now - pulse.beat_at
        for name in ("setup_deadline", "idle_deadline"):
            running = {"status": Match.Status.PLAYING, f"{name}__gt": pulse.beat_at}
            later = {name: F(name) + outage, "version": F("version") + 1}
            Match.objects.filter(**running).update(**later)
        pulse.delete()
