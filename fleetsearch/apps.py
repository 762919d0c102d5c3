from typing import Any

from django.apps import AppConfig
from django.core.signals import request_finished
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from fleetsearch import checkpoints
from fleetsearch.environment import LOCK_WAIT_SECONDS


class FleetSearchConfig(AppConfig):
    name = "fleetsearch"

    def ready(self) -> None:
        connection_created.connect(limit_lock_waits)
        request_finished.connect(checkpoints.make_if_due)


def limit_lock_waits(connection: BaseDatabaseWrapper, **details: Any) -> None:
    """Limit lock waits unless the host has, and by a query, as PgBouncer refuses the option."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT set_config('lock_timeout', %s, false) "
                "WHERE current_setting('lock_timeout') = '0'",
                [f"{LOCK_WAIT_SECONDS}s"],
            )
