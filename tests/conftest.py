import gc
import os
import time
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.cache import cache
from hypothesis import settings

from games.analysis import asking
from games.analysis.queue import Queue
from tests.analysis.analysts import Held, InThread

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# At the usual threshold, collecting garbage is a tenth of the tests' time.
gc.set_threshold(20_000)
asking.use_queue(Queue([InThread()]).ask)


@pytest.fixture
def held(monkeypatch, settings):
    """The analyst of an empty queue for which no request waits, until `held.let_go()`."""
    analyst = Held()
    queue = Queue([analyst])
    monkeypatch.setattr(asking, "_ask", queue.ask)
    usual_wait, settings.ANALYSIS_WAIT_SECONDS = settings.ANALYSIS_WAIT_SECONDS, 0

    def let_go():
        analyst.allow()
        settings.ANALYSIS_WAIT_SECONDS = usual_wait

    analyst.let_go = let_go
    yield analyst
    analyst.allow()
    queue.close()


@pytest.fixture
def full_queue(held, monkeypatch):
    monkeypatch.setattr("games.analysis.orders.MOST_WAITING", 0)


@pytest.fixture
def one_task_a_request(monkeypatch):
    monkeypatch.setattr(asking, "MOST_JOBS", 1)


class Clock:
    """The one fake time, which stands still. Move it on with `clock.now += seconds`."""

    def __init__(self, traveller):
        self.move_to, self.shift = traveller.move_to, traveller.shift

    now = property(lambda self: time.time(), lambda self, seconds: self.move_to(seconds))


@pytest.fixture
def clock():
    """It starts at noon on Monday 4 January 2027."""
    with time_machine.travel(datetime(2027, 1, 4, 12, tzinfo=UTC), tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture(autouse=True)
def forget_outages():
    """What one test's database held must not reach the next through the cache."""
    cache.delete("outages")


@pytest.fixture(scope="session")
def need():
    """Skips a test for want of a program, except in CI, which must have them all."""

    def need(found, name):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {name}.")
        return found

    return need
