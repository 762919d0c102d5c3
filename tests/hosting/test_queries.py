"""The number of queries behind each request that a busy server sees most."""

import pytest

from games.online.models import Player as Account
from tests.online.people import Pair, poll, signed_in
from tests.web.player import Player

pytestmark = pytest.mark.usefixtures("db", "clock")


@pytest.fixture
def queries(django_assert_max_num_queries):
    """Counts what a call asks of the database, leaving out transaction control."""

    def count(call, *arguments):
        with django_assert_max_num_queries(100) as captured:
            call(*arguments)
        return sum("SAVEPOINT" not in query["sql"] for query in captured)

    return count


def test_a_local_game(queries):
    player = Player(htmx=True)
    assert queries(player.open, "/") == 0
    player.start("preset=standard")
    player.deploy()
    assert [queries(player.press, name) for name in ("A1", "Search", "CPU turn")] == [2, 2, 2]
    assert queries(player.reload) == 1


def test_a_match(queries):
    pair = Pair(Player(htmx=True), Player(htmx=True))
    pair.join("preset=standard")
    pair.deploy((None, None))
    mover, waiter = pair.in_turn()
    assert queries(poll, waiter) == 1
    assert [queries(mover.press, name) for name in ("A1", "Search")] == [4, 5]
    assert queries(poll, waiter) == 4


@pytest.mark.parametrize("others", [1, 8])
def test_the_queue_and_the_leaderboard_whoever_else_is_there(queries, others):
    # Too far apart in rating to be paired.
    for number in range(others + 1):
        seeker = signed_in(f"Seeker {number}", rating=1000 * number)
        seeker.open("/ranked/")
        seeker.press("Find a ranked match")
    Account.objects.update(games=1)
    assert queries(seeker.open, "/ranked/") == 5
    assert queries(Player().open, "/leaderboard/") == 1
