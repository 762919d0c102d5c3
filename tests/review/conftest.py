import pytest

from games.review.throttle import limiter


@pytest.fixture(autouse=True)
def _fresh_worker():
    limiter.storage.reset()
    yield
    limiter.storage.reset()


@pytest.fixture
def owner(client, db):
    """The browser that `keep` remembers games for."""
    session = client.session
    session["browser"] = "browser"
    session.save()
    return client
