import gc
import os
from types import SimpleNamespace

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# At the usual threshold, collecting garbage is a tenth of the tests' time.
gc.set_threshold(20_000)


@pytest.fixture
def clock(monkeypatch):
    """The time that games see. Move it on with `clock.now += seconds`."""
    clock = SimpleNamespace(now=1_800_000_000.0)
    monkeypatch.setattr("games.play.clock.time", lambda: clock.now)
    return clock


@pytest.fixture(scope="session")
def need():
    """Skips a test for want of a program, except in CI, which must have them all."""

    def need(found, name):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {name}.")
        return found

    return need
