"""A backup is one SQLite file: the database, and the secret without which its saves are noise."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from fleetsearch import data_dir, signatures
from fleetsearch.environment import LOCK_WAIT_SECONDS


def live_database() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("DATABASE_URL is set: use PostgreSQL's own pg_dump and pg_restore.")
    return settings.DATA_DIR / data_dir.DATABASE_FILE


def has_games() -> bool:
    return live_database().stat().st_size > 0


def check_own_secret() -> None:
    with _failing_as("Cannot back up"):
        if not _reads(settings.SECRET_KEY, live_database()):
            raise CommandError(
                "This secret does not read the saved games, so the backup would not either. "
                "Set FLEETSEARCH_SECRET_KEY as the server has it."
            )


def write(target: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    with (
        _failing_as(f"Cannot back up to {target}"),
        TemporaryDirectory(dir=target.parent) as folder,
    ):
        if target.exists():
            _secret_in(target)  # Nothing but an earlier backup may be replaced.
        draft = Path(folder) / target.name
        draft.touch(mode=0o600)
        with _open(live_database()) as live, _open(draft) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            copy.execute("CREATE TABLE IF NOT EXISTS backup_secret (secret TEXT)")
            copy.execute("DELETE FROM backup_secret")
            copy.execute("INSERT INTO backup_secret VALUES (?)", [settings.SECRET_KEY])
        draft.replace(target)


def check(source: Path) -> str:
    """The secret that reads a whole backup. Release 0.1 could store a wrong one in it."""
    with _failing_as(f"Cannot restore {source}"):
        secret = _secret_in(source)
        with _open(source) as backup:
            if backup.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
        for candidate in (secret, settings.SECRET_KEY):
            if _reads(candidate, source):
                return candidate
    raise CommandError(
        f"The secret in {source} does not read its saved games. "
        "Set FLEETSEARCH_SECRET_KEY as the server that saved them had it."
    )


def restore(source: Path, secret: str) -> None:
    """Through SQLite, since a file copied over the database would be mixed with its old log."""
    with _failing_as(f"Cannot restore {source}"):
        with _open(source) as backup, _open(live_database()) as live:
            backup.backup(live)
            live.execute("DROP TABLE backup_secret")
        data_dir.keep_secret_key(settings.DATA_DIR, secret)


def _reads(secret: str, path: Path) -> bool:
    """Judged by the newest session, as older ones may be from before a change of secret."""
    with _open(path) as database:
        query = "SELECT session_data FROM django_session ORDER BY expire_date DESC LIMIT 1"
        return all(signatures.reads(secret, data) for (data,) in database.execute(query))


def _secret_in(path: Path) -> str:
    path.stat()  # SQLite would create a file that is missing.
    try:
        with _open(path) as backup:
            return str(backup.execute("SELECT secret FROM backup_secret").fetchone()[0])
    except sqlite3.DatabaseError:
        raise sqlite3.DatabaseError("that file is not a Fleet Search backup") from None


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None))


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"{what}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise CommandError(f"{what}: {error}.") from None
