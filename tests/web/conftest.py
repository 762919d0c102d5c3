import pytest

from tests.web.player import Player


@pytest.fixture(params=[False, True], ids=["plain", "htmx"])
def player(request, db):
    """Runs a test once without scripts and once as htmx."""
    return Player(htmx=request.param)


@pytest.fixture
def visitor(db):
    """For tests in which htmx makes no difference."""
    return Player(htmx=True)
