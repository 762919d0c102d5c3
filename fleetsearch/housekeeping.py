"""Chores in the background, so that a host needs no cron job."""

import logging
import time
from contextlib import suppress
from typing import NoReturn

from axes.models import AccessAttempt
from django.conf import settings
from django.db import Error, close_old_connections, connections
from django.utils import timezone

from games import limits
from games.classroom import classes
from games.hunt import cleanup as hunts
from games.online import cleanup, uptime
from games.review import history
from games.sessions import SessionStore

# Soon after the start, as a teacher's laptop may serve for one lesson only.
FIRST_AFTER_SECONDS = 5
EVERY_SECONDS = 600

logger = logging.getLogger(__name__)


def sweep() -> None:
    """Safe to run in several workers at once."""
    SessionStore.clear_expired()
    cleanup.expire(timezone.now())
    hunts.expire()
    classes.expire(timezone.now())
    history.expire()
    limits.expire()
    # These hold network addresses, and django-axes clears them only when somebody next signs in.
    cooled_off = timezone.now() - settings.AXES_COOLOFF_TIME
    AccessAttempt.objects.filter(attempt_time__lt=cooled_off).delete()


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
            uptime.beat(timezone.now())
        close_old_connections()
        time.sleep(uptime.BEAT_EVERY.total_seconds())
