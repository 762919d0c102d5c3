from datetime import UTC, datetime

import pytest
import time_machine

from games.review.throttle import limiter
from tests.web.conftest import player, visitor  # noqa: F401


@pytest.fixture(autouse=True)
def calendar(db):
    """Noon on Monday 4 January 2027. Move on with `calendar.shift` or `calendar.move_to`."""
    limiter.storage.reset()
    with time_machine.travel(datetime(2027, 1, 4, 12, tzinfo=UTC)) as traveller:
        yield traveller
    limiter.storage.reset()
