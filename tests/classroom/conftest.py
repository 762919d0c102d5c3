import pytest

from games.online import limits


@pytest.fixture(autouse=True)
def fresh_server(db, clock):
    limits.storage.reset()
