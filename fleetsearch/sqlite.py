"""SQLite, set up so that a commit is never lost.

Before 3.51.3, 3.50.7 and 3.44.6, SQLite can lose commits or damage the file if one connection
commits just as another begins a checkpoint: its "WAL-reset bug". So automatic checkpoints are off
on every connection, and `checkpoint` holds the write lock throughout, which leaves nobody able to
commit. SQLite still makes one as the last connection closes, when there is no other.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from fleetsearch.advice import advise
from fleetsearch.environment import LOCK_WAIT_SECONDS

# About the size at which SQLite would make a checkpoint by itself.
LONGEST_LOG = 4_000_000
PRAGMAS = ";".join(
    [
        "PRAGMA wal_autocheckpoint=0",
        # A log that starts again is cut back, so a longer file means that a checkpoint is due.
        f"PRAGMA journal_size_limit={LONGEST_LOG}",
        # A commit waits for the disk, so that it outlives a power cut. macOS needs both.
        "PRAGMA synchronous=FULL",
        "PRAGMA fullfsync=ON",
        # What a player or the host deletes is overwritten.
        "PRAGMA secure_delete=ON",
    ]
)
_BRIEF_WAIT_SECONDS = 0.1


@contextmanager
def connect(path: Path, wait: float = LOCK_WAIT_SECONDS) -> Iterator[sqlite3.Connection]:
    """Open a file outside Django, with the settings that Django's connections have."""
    with closing(sqlite3.connect(path, timeout=wait, isolation_level=None)) as database:
        database.executescript(PRAGMAS)
        yield database


def log_size(path: Path) -> int:
    with suppress(FileNotFoundError):
        return Path(f"{path}-wal").stat().st_size
    return 0


def checkpoint(path: Path) -> None:
    """Move the log into the database, unless the write lock is not to be had just now."""
    try:
        with connect(path, _BRIEF_WAIT_SECONDS) as holder, connect(path) as mover:
            # SQLite's stricter kinds of checkpoint go on without the lock if they cannot get it.
            holder.execute("BEGIN IMMEDIATE")
            mover.execute("PRAGMA wal_checkpoint(PASSIVE)")
    except sqlite3.OperationalError as error:
        if not _is_busy(error):
            advise("Cannot move SQLite's log into the database: %s", error)


def is_open_elsewhere(path: Path) -> bool:
    """Tell whether any other connection has the database open, even an idle one."""
    try:
        with connect(path, _BRIEF_WAIT_SECONDS) as database:
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        return _is_busy(error)
    return False


def _is_busy(error: sqlite3.Error) -> bool:
    return error.sqlite_errorname.startswith("SQLITE_BUSY")
