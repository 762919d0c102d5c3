"""Telling the host what to change, without filling the log."""

import logging
import time
from math import inf

AGAIN_AFTER_SECONDS = 600

logger = logging.getLogger(__name__)
_given_at: dict[str, float] = {}


def advise(message: str, *details: object) -> None:
    """Log a line, unless this process has lately logged the same message."""
    now = time.monotonic()
    if now >= _given_at.get(message, -inf) + AGAIN_AFTER_SECONDS:
        _given_at[message] = now
        logger.warning(message, *details)
