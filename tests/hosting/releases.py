"""The database that a release left, migrated by today's code on SQLite or on PostgreSQL."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

import environ
import psycopg
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler


def unpack(release, folder):
    """Make a data folder from a folder of `tests/fixtures`, and return its database's path."""
    shutil.copy(release / "secret_key", folder)
    path = folder / "fleetsearch.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous=OFF")
        database.executescript((release / "fleetsearch.sql").read_text(encoding="utf-8"))
    return path


@contextmanager
def connected_to(database):
    """Use the database with these settings in place of the test database."""
    usual = connections["default"]
    connections["default"] = ConnectionHandler({"default": database})["default"]
    try:
        # After a browser test, Playwright's idle event loop makes Django refuse every query.
        with (
            patch.dict(os.environ, DJANGO_ALLOW_ASYNC_UNSAFE="1"),
            closing(connections["default"]),
        ):
            yield
    finally:
        connections["default"] = usual
        ContentType.objects.clear_cache()


class OnSQLite:
    def __init__(self, path):
        self._path = path
        with connected_to(self._settings(path)):
            call_command("migrate", verbosity=0)

    def copy(self, folder):
        """The settings of a fresh copy of the migrated database."""
        return self._settings(shutil.copy(self._path, folder))

    @staticmethod
    def _settings(path):
        options = {"init_command": "PRAGMA synchronous=OFF"}
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}


class OnPostgreSQL:
    """The release's tables are made by its own migrations, and filled from its SQLite file."""

    def __init__(self, path, cluster):
        self._url = cluster.new_database()
        with connected_to(self._settings()), closing(sqlite3.connect(path)) as source:
            applied = set(source.execute("SELECT app, name FROM django_migrations"))
            executor = MigrationExecutor(connection)
            everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
            plan = [step for step in everything if (step[0].app_label, step[0].name) in applied]
            executor.migrate(applied, plan)
            with psycopg.connect(self._url, options="-c timezone=UTC") as target:
                for table in set(connection.introspection.table_names()) - {"django_migrations"}:
                    _copy_rows(table, source, target)
            call_command("migrate", verbosity=0)

    def copy(self, folder):
        """The settings of a fresh copy of the migrated database, which replaces the last copy."""
        name = urlsplit(self._url).path.lstrip("/")
        with psycopg.connect(self._url, autocommit=True) as server:
            server.execute(f"DROP DATABASE IF EXISTS {name}_copy")
            server.execute(f"CREATE DATABASE {name}_copy TEMPLATE {name}")
        return self._settings() | {"NAME": f"{name}_copy"}

    def _settings(self):
        return environ.Env.db_url_config(self._url)


def _copy_rows(table, source, target):
    columns = target.execute(f"SELECT * FROM {table}").description
    names = ", ".join(f'"{column.name}"' for column in columns)
    # SQLite holds a duration as a number of microseconds.
    values = ", ".join(
        f'"{column.name}"' + (" || ' microseconds'" if column.type_display == "interval" else "")
        for column in columns
    )
    with target.cursor().copy(f"COPY {table} ({names}) FROM STDIN") as copy:
        for row in source.execute(f"SELECT {values} FROM {table}"):
            copy.write_row(row)
    for (last,) in source.execute(
        "SELECT seq FROM sqlite_sequence WHERE name = ? AND seq", [table]
    ):
        target.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
