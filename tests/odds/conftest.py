import pytest

from games.engine.odds.compute import forget_odds


@pytest.fixture(autouse=True)
def cold_cache():
    forget_odds()
