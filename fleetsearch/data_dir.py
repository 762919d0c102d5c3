"""The folder that holds the database, the secret key and the compressed static files."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured
from django.core.management.utils import get_random_secret_key
from filelock import FileLock, Timeout

KEY_FILE = "secret_key"
DATABASE_FILE = "fleetsearch.sqlite3"
LOCK_FILE = "fleetsearch.lock"
# Empty: its time of change is that of the last backup.
BACKUP_MARK = "fleetsearch-last-backup"
# Not "static": a host may have a folder of that name, and a clone does.
STATIC_FOLDER = "fleetsearch-static"


@contextmanager
def using(data_dir: Path) -> Iterator[None]:
    """Turn the system's errors into one line that says what to do."""
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {data_dir}: {error.strerror}. "
            "Set FLEETSEARCH_DATA_DIR to a folder that you can write to."
        ) from error


def prepare(data_dir: Path) -> None:
    with using(data_dir):
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(data_dir, os.W_OK):
            raise PermissionError(errno.EACCES, "It is read-only")
        (data_dir / STATIC_FOLDER).mkdir(exist_ok=True)


@contextmanager
def claimed(data_dir: Path) -> Iterator[None]:
    """Keep other servers and restores out. The system ends the claim if this process dies."""
    # A short wait lets the processes of a server that was just killed go.
    lock = FileLock(data_dir / LOCK_FILE, timeout=1)
    with using(data_dir):
        try:
            lock.acquire()
        except Timeout:
            raise ImproperlyConfigured(
                f"A server or a restore is running in the data folder {data_dir}. "
                "Stop it first, or set FLEETSEARCH_DATA_DIR to another folder."
            ) from None
    try:
        yield
    finally:
        lock.release()


def database_file(data_dir: Path) -> Path:
    """SQLite would let every user of the computer read it, hidden fleets and all."""
    path = data_dir / DATABASE_FILE
    with using(data_dir):
        if not path.exists():
            path.touch(mode=0o600)
        if not os.access(path, os.R_OK | os.W_OK):
            raise PermissionError(errno.EACCES, f"{DATABASE_FILE} is read-only")
    return path


def secret_key(data_dir: Path) -> str:
    """Read the key that is kept in the folder, or make it if there is none."""
    path = data_dir / KEY_FILE
    with using(data_dir):
        if not (path.exists() and path.read_bytes().strip()):
            keep_secret_key(data_dir, get_random_secret_key())
        return path.read_text(encoding="utf-8", errors="replace").strip()


def keep_secret_key(data_dir: Path, key: str) -> None:
    # A temporary file is readable by its owner alone, and renaming it shows the key whole or not
    # at all.
    with NamedTemporaryFile("w", encoding="utf-8", dir=data_dir, delete=False) as draft:
        draft.write(key)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(data_dir / KEY_FILE)
