"""Deleting many rows while people play."""

import time
from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

# SQLite has one write lock, and a press that waits for it tries again within this time.
_PAUSE_SECONDS = 0.1


def delete_in_batches(
    rows: QuerySet[Any],
    size: int = 200,
    delete: Callable[[Any], object] = QuerySet.delete,
) -> None:
    """Each batch has a transaction of its own, and presses get their turn in between."""
    while keys := list(rows.order_by().values_list("pk", flat=True)[:size]):
        delete(rows.filter(pk__in=keys))
        if len(keys) < size:
            return
        time.sleep(_PAUSE_SECONDS)
