import pytest

from tests.web.conftest import player, visitor  # noqa: F401


@pytest.fixture(autouse=True)
def fresh_server(db, clock):
    """Every test here has a database, and a clock that it can move."""
