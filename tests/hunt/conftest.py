from datetime import UTC, datetime

import pytest
import time_machine

from tests.web.conftest import player, visitor  # noqa: F401


@pytest.fixture(autouse=True)
def calendar(db):
    """Noon on Monday 4 January 2027. Move on with `calendar.shift` or `calendar.move_to`."""
    with time_machine.travel(datetime(2027, 1, 4, 12, tzinfo=UTC)) as traveller:
        yield traveller
