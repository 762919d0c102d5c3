"""A backup is one SQLite file: the database, and the secret without which its saves are noise."""

import filecmp
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from fleetsearch import data_dir, schema, signatures, sqlite

# Wrong passwords count for minutes only, and in a database that is yet to be upgraded their rows
# hold what was typed. VACUUM drops the free pages, where deleted ones may linger.
_TURN_INTO_A_BACKUP = """
    PRAGMA journal_mode=DELETE;
    DELETE FROM axes_accessattempt;
    DROP TABLE IF EXISTS backup_secret;
    CREATE TABLE backup_secret (secret TEXT);
    VACUUM;
"""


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


def check_unused() -> None:
    """Notice the servers that claim no data folder: other WSGI servers, and older releases."""
    if sqlite.is_open_elsewhere(live_database()):
        raise CommandError(
            f"A server or another program has the database {live_database()} open. Stop it first."
        )


def was_copied_in() -> bool:
    """Tell whether the database is itself a backup, with the secret of its games still inside."""
    try:
        return _reads(_secret_in(live_database()), live_database())
    except sqlite3.DatabaseError:
        return False


def write(target: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    with (
        _failing_as(f"Cannot back up to {target}"),
        TemporaryDirectory(dir=target.parent) as folder,
    ):
        # Nothing but an earlier backup may be replaced.
        if target.exists():
            _secret_in(target)
            if target.samefile(live_database()):
                raise sqlite3.DatabaseError("that file is the database itself")
        draft = Path(folder) / target.name
        draft.touch(mode=0o600)
        with sqlite.connect(live_database()) as live, sqlite.connect(draft) as copy:
            live.backup(copy)
            copy.executescript(_TURN_INTO_A_BACKUP)
            copy.execute("INSERT INTO backup_secret VALUES (?)", [settings.SECRET_KEY])
        draft.replace(target)


def keep_before(event: str) -> Path:
    """Write a backup into the data folder, or find one there that is just the same."""
    new = settings.DATA_DIR / f"before-{event}-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"
    write(new)
    # A service that fails to upgrade is started again and again, which must not fill the disk.
    for older in settings.DATA_DIR.glob(f"before-{event}-*.sqlite3"):
        if older != new and filecmp.cmp(older, new, shallow=False):
            new.unlink()
            return older
    return new


def check(source: Path) -> str:
    """Check that a backup is whole, and find the secret that reads its games."""
    with _failing_as(f"Cannot restore {source}"):
        secret = _secret_in(source)
        with sqlite.connect(source) as backup:
            if backup.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
            applied = backup.execute(schema.APPLIED_IN_ORDER).fetchall()
        if migration := schema.later_migration(applied):
            raise CommandError(
                f"The backup {source} was made by a later release ({migration}). "
                "Install that release to restore it."
            )
        for candidate in (secret, settings.SECRET_KEY):
            if _reads(candidate, source):
                return candidate
    raise CommandError(
        f"The secret in {source} does not read its saved games. "
        "Set FLEETSEARCH_SECRET_KEY as the server that saved them had it."
    )


def restore(source: Path, secret: str) -> None:
    """Restore through SQLite, since a copied file would be mixed with the database's old log."""
    with _failing_as(f"Cannot restore {source}"), sqlite.connect(live_database()) as live:
        if not source.samefile(live_database()):
            with sqlite.connect(source) as backup:
                backup.backup(live)
        # In this order, a restore that is cut short leaves what `was_copied_in` looks for.
        data_dir.keep_secret_key(settings.DATA_DIR, secret)
        live.execute("DROP TABLE backup_secret")


def _reads(secret: str, path: Path) -> bool:
    """Try a secret on the newest session, as older ones may be from before it was changed."""
    with sqlite.connect(path) as database:
        query = "SELECT session_data FROM django_session ORDER BY expire_date DESC LIMIT 1"
        return all(signatures.reads(secret, data) for (data,) in database.execute(query))


def _secret_in(path: Path) -> str:
    path.stat()  # SQLite would create a file that is missing.
    try:
        with sqlite.connect(path) as backup:
            return str(backup.execute("SELECT secret FROM backup_secret").fetchone()[0])
    except sqlite3.DatabaseError:
        raise sqlite3.DatabaseError("that file is not a Fleet Search backup") from None


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"{what}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise CommandError(f"{what}: {error}.") from None
