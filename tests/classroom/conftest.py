import pytest


@pytest.fixture(autouse=True)
def fresh_server(db, clock, settings):
    """Every test here has a database, a clock that it can move, and a server that holds polls."""
    settings.HOLDS_POLLS = True
