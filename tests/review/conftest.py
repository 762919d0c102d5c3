import pytest


@pytest.fixture
def owner(client, db):
    """The browser that `keep` remembers games for."""
    session = client.session
    session["browser"] = "browser"
    session.save()
    return client
