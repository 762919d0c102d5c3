"""Moving SQLite's write-ahead log into the database, so that no request has to.

Left alone, SQLite does it in whichever commit fills the log. If another worker writes meanwhile the
log stays full, so the next commit tries too, and on a slow disk every press comes to wait for it.
"""

import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NoReturn

EVERY_SECONDS = 10
# Writers are held up while it waits for readers, and a backup may read for a long time.
LONGEST_WAIT_SECONDS = 0.1

logger = logging.getLogger(__name__)


def checkpoint(database: Path) -> None:
    """Does nothing if another process is at it, or if no connection has a log open."""
    with suppress(FileNotFoundError):
        # Most of the wait for the disk, done while others may still write.
        with Path(f"{database}-wal").open("r+b") as log:
            os.fsync(log)
        with closing(sqlite3.connect(database, timeout=LONGEST_WAIT_SECONDS)) as connection:
            connection.execute("PRAGMA wal_checkpoint(RESTART)")


def checkpoint_for_ever(database: Path) -> NoReturn:
    while True:
        # By the clock, so that the workers' turns coincide and writers pause only once.
        time.sleep(EVERY_SECONDS - time.time() % EVERY_SECONDS)
        try:
            checkpoint(database)
        except (OSError, sqlite3.Error):
            logger.exception("Writing out the database failed, and will be tried again")
