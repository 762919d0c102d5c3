"""Clearing away what has expired, in the background, so that a host needs no cron job."""

import logging
import time
from typing import NoReturn

from django.db import connections
from django.utils import timezone

from games.online import cleanup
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
    history.expire()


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
