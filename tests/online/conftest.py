import pytest

from games.online import limits
from tests.online.people import Pair
from tests.web.player import Player


@pytest.fixture(autouse=True)
def fresh_server(db, clock):
    limits.storage.reset()


@pytest.fixture(params=[False, True], ids=["plain", "htmx"])
def pair(request):
    return Pair(Player(htmx=request.param), Player(htmx=request.param))


@pytest.fixture
def two():
    """For tests in which htmx makes no difference."""
    return Pair(Player(htmx=True), Player(htmx=True))
