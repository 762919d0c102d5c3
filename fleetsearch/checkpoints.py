"""When SQLite's log is moved into the database. `fleetsearch.sqlite` says why SQLite may not."""

import time
from math import inf
from pathlib import Path
from typing import Any, NoReturn

from django.db import connection

from fleetsearch import sqlite

# A long reader, such as a backup, keeps the log long. Trying at every request would slow them all.
REST_SECONDS = 1
IDLE_SECONDS = 60

_last_try = -inf


def make_if_due(**signal: Any) -> None:
    """Run after each request, so that the log stays short under any WSGI server."""
    global _last_try
    if connection.vendor != "sqlite" or time.monotonic() < _last_try + REST_SECONDS:
        return
    path = Path(connection.settings_dict["NAME"])
    if sqlite.log_size(path) > sqlite.LONGEST_LOG:
        _last_try = time.monotonic()
        sqlite.checkpoint(path)


def make_for_ever() -> NoReturn:
    """Cover the hours without a request, in which the heartbeat still writes."""
    while True:
        time.sleep(IDLE_SECONDS)
        make_if_due()
