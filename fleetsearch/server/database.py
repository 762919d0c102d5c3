"""Getting the database ready to serve from."""

import logging

from django.apps import apps
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management import CommandError, call_command
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from games.sessions import SessionStore

# Any number will do, as long as every server uses the same.
MIGRATION_LOCK = 0xF1EE7

logger = logging.getLogger(__name__)


def prepare() -> None:
    try:
        _migrate()
        _check_secret()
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
    if not MigrationRecorder(connection).has_table():
        _create_tables()
    call_command("migrate", interactive=False, verbosity=0)


def _create_tables() -> None:
    """Straight from the models, as running every migration takes half a second.

    So a migration's data steps never run on a new database.
    """
    recorder = MigrationRecorder(connection)
    with connection.schema_editor() as editor:
        editor.create_model(recorder.Migration)
        for model in apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        recorder.migration_qs.bulk_create(
            recorder.Migration(app=app, name=name)
            for app, name in MigrationLoader(None).disk_migrations
        )


def _check_secret() -> None:
    if newest := Session.objects.order_by("-expire_date").first():
        try:
            signing.TimestampSigner(salt=SessionStore().key_salt).unsign(newest.session_data)
        except signing.BadSignature:
            logger.warning(
                "The saved games were signed with another secret, so this server cannot read "
                "them. Stop it, and set FLEETSEARCH_SECRET_KEY to that secret."
            )
