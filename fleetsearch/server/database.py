"""Getting the database ready for a server or a command, or refusing one that it would harm."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import Error, connection

from fleetsearch import backups, environment, schema, signatures

# Any number will do, as long as every server uses the same.
MIGRATION_LOCK = 0xF1EE7

logger = logging.getLogger(__name__)


def prepare() -> None:
    """Bring the database up to this release. The caller has claimed the data folder."""
    with _connected():
        applied = _own_migrations()
        if schema.has_been_served(applied):
            _check_secret()
            if connection.vendor == "sqlite" and schema.is_behind(applied):
                connection.close()
                backups.check_unused()
                kept = backups.keep_before("upgrade")
                logger.info("Upgrading the database. Kept it as it was in the backup %s", kept)
        _migrate()


def prepare_if_new() -> None:
    """Make the tables for a command, but leave upgrading to `serve`, which keeps a backup."""
    with _connected():
        applied = _own_migrations()
        if not schema.has_been_served(applied):
            _migrate()
        elif schema.is_behind(applied):
            raise CommandError(
                f"The database {_place()} is from an earlier release. "
                "Start `fleetsearch serve` once to upgrade it."
            )


def check() -> None:
    """Refuse a database that is another program's, or a later release's."""
    with _connected():
        _own_migrations()


@contextmanager
def _connected() -> Iterator[None]:
    try:
        if connection.vendor == "postgresql":
            # Servers that start together take turns, however long the first one's migrations take.
            with connection.cursor() as cursor:
                cursor.execute("SET lock_timeout = 0")
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield
    except Error as error:
        reason = str(error).partition("\n")[0]
        if "SSL was required" in reason:
            reason += ". To send games and passwords in plain text, add ?sslmode=disable."
        raise CommandError(f"Cannot use the database {_place()}: {reason}") from None
    finally:
        # The workers must not inherit the connection. Closing it also frees the lock.
        connection.close()


def _place() -> str:
    is_file = connection.vendor == "sqlite"
    return str(connection.settings_dict["NAME"]) if is_file else "at DATABASE_URL"


def _own_migrations() -> list[schema.MigrationName]:
    tables, applied = connection.introspection.table_names(), []
    if "django_migrations" in tables:
        with connection.cursor() as cursor:
            cursor.execute(schema.APPLIED_IN_ORDER)
            applied = cursor.fetchall()
    if table := schema.foreign_table(applied, tables):
        way_on = (
            "Move it away, or set FLEETSEARCH_DATA_DIR to another folder."
            if connection.vendor == "sqlite"
            else "Unset DATABASE_URL to use SQLite, or name an empty database."
        )
        raise CommandError(
            f"The database {_place()} belongs to another program: it has the table {table}. "
            + way_on
        )
    if migration := schema.later_migration(applied):
        raise CommandError(
            f"The database {_place()} was upgraded by a later release ({migration}). "
            "Install that release again, or restore a backup from before the upgrade."
        )
    return applied


def _migrate() -> None:
    call_command("migrate", interactive=False, verbosity=0)


def _check_secret() -> None:
    newest = Session.objects.order_by("-expire_date").first()
    if not newest or signatures.reads(settings.SECRET_KEY, newest.session_data):
        return
    if connection.vendor == "sqlite" and backups.was_copied_in():
        raise CommandError(
            "The database is a backup that was copied into place, so its games cannot be read "
            f'yet. Run: fleetsearch restore "{_place()}"'
        )
    problem = "The saved games were signed with another secret, so this server cannot read them."
    # Only a host who names a secret can mean to change it.
    if not environment.secret("FLEETSEARCH_SECRET_KEY"):
        raise CommandError(
            f"{problem} Set FLEETSEARCH_SECRET_KEY to that secret, or to a new one to give them up."
        )
    logger.warning("%s To keep them, stop it and set FLEETSEARCH_SECRET_KEY to that one.", problem)
