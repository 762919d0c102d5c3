"""Chores in the background, so that a host needs no cron job."""

import logging
import time
from contextlib import suppress
from typing import NoReturn

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import Error, close_old_connections, connections
from django.utils import timezone

from games.classroom import classes, stored_lessons
from games.hunt import cleanup as hunts
from games.news import announcing
from games.online import cleanup as matches
from games.people import limits
from games.play import outages
from games.review import history
from games.sweeping import delete_in_batches
from games.tournament import tournaments

# Soon after the start, as a teacher's laptop may serve for one lesson only.
FIRST_AFTER_SECONDS = 5
EVERY_SECONDS = 600

logger = logging.getLogger(__name__)


def sweep() -> None:
    """Delete whatever has expired. Several workers may do so at once."""
    now = timezone.now()
    delete_in_batches(Session.objects.filter(expire_date__lt=now))
    for store in (
        matches,
        hunts,
        classes,
        tournaments,
        stored_lessons,
        history,
        limits,
        outages,
        announcing,
    ):
        store.expire(now)
    # These hold network addresses, and django-axes clears them only when somebody next signs in.
    delete_in_batches(
        AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME)
    )


def sweep_for_ever() -> NoReturn:
    time.sleep(FIRST_AFTER_SECONDS)
    while True:
        try:
            sweep()
        except Exception:
            logger.exception("Clearing expired games failed, and will be tried again")
        finally:
            connections.close_all()
        time.sleep(EVERY_SECONDS)


def beat_for_ever() -> NoReturn:
    while True:
        # Nobody can move while the database is away either, and requests log that it is.
        with suppress(Error):
            outages.beat(timezone.now())
        close_old_connections()
        time.sleep(outages.BEAT_EVERY.total_seconds())
