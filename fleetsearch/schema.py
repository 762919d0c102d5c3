"""Whose a database is, and which release left it, as told by its migrations and its tables."""

from collections.abc import Sequence

from django.apps import apps
from django.db.migrations.loader import MigrationLoader

MigrationName = tuple[str, str]

APPLIED_IN_ORDER = "SELECT app, name FROM django_migrations ORDER BY id"
# Every release has this migration, and no other project would.
_OURS = ("online", "0002_arrival")


def foreign_table(applied: Sequence[MigrationName], tables: Sequence[str]) -> str | None:
    """Name a table that shows the database to be another program's."""
    if _OURS in applied or not tables:
        return None
    # A first start that was cut short has left only what its migrations made.
    loader = MigrationLoader(None)
    state = loader.project_state([name for name in applied if name in loader.graph.nodes])
    ours = {model._meta.db_table for model in state.apps.get_models(include_auto_created=True)}
    return min(set(tables) - ours - {"django_migrations"}, default=None)


def later_migration(applied: Sequence[MigrationName]) -> str | None:
    """Name a migration that shows a later release to have changed the database."""
    known = MigrationLoader(None).disk_migrations
    labels = {app.label for app in apps.get_app_configs()}
    # An unknown app that was there before ours is another project's, which shares the database.
    since_ours = applied[applied.index(_OURS) :] if _OURS in applied else []
    for label, name in applied:
        if (label, name) not in known and (label in labels or (label, name) in since_ours):
            return f"{label}.{name}"
    return None


def is_behind(applied: Sequence[MigrationName]) -> bool:
    return not set(MigrationLoader(None).graph.nodes) <= set(applied)


def has_been_served(applied: Sequence[MigrationName]) -> bool:
    """Tell a database that may hold games from one whose first start is not through."""
    return _OURS in applied and ("sessions", "0001_initial") in applied
