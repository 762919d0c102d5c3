"""Getting the database ready to serve from."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import Error, connection

from fleetsearch import signatures

# Any number will do, as long as every server uses the same.
MIGRATION_LOCK = 0xF1EE7

logger = logging.getLogger(__name__)


def prepare() -> None:
    with _connected():
        _migrate()
        _check_secret()


def prepare_if_new() -> None:
    """One that has tables is left as it is: an older release may be serving from it."""
    with _connected():
        if not connection.introspection.table_names():
            _migrate()


@contextmanager
def _connected() -> Iterator[None]:
    try:
        yield
    except Error as error:
        is_file = connection.vendor == "sqlite"
        place = settings.DATABASES["default"]["NAME"] if is_file else "at DATABASE_URL"
        reason = str(error).partition("\n")[0]
        raise CommandError(f"Cannot use the database {place}: {reason}") from None
    finally:
        # The workers must not inherit the connection. Closing it also frees the lock.
        connection.close()


def _migrate() -> None:
    if connection.vendor == "postgresql":
        # Servers that start together take turns, however long the first one's migrations take.
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    call_command("migrate", interactive=False, verbosity=0)


def _check_secret() -> None:
    newest = Session.objects.order_by("-expire_date").first()
    if newest and not signatures.reads(settings.SECRET_KEY, newest.session_data):
        logger.warning(
            "The saved games were signed with another secret, so this server cannot read "
            "them. Stop it, and set FLEETSEARCH_SECRET_KEY to that secret."
        )
