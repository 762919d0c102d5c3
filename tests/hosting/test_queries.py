"""The most queries behind each request that a busy server sees most."""

import pytest

from games.online.models import Player as Account
from tests.classroom.school import School
from tests.news.waiting import poll
from tests.online.people import Pair, signed_in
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
    assert queries(player.open, "/") <= 1
    player.start("preset=standard")
    player.deploy()
    assert max(queries(player.press, name) for name in ("A1", "Search", "CPU turn")) <= 2
    assert queries(player.reload) <= 1


def test_a_match(queries):
    pair = Pair(Player(htmx=True), Player(htmx=True))
    pair.join("preset=standard")
    pair.deploy((None, None))
    mover, waiter = pair.in_turn()
    assert queries(poll, waiter) <= 1
    assert queries(mover.press, "A1") <= 4
    # One more looks for another match in which it is the mover's turn.
    assert queries(mover.press, "Search") <= 5
    assert queries(poll, waiter) <= 4


@pytest.mark.parametrize("others", [1, 8])
def test_the_queue_and_the_leaderboard_whoever_else_is_there(queries, others):
    # Too far apart in rating to be paired.
    for number in range(others + 1):
        seeker = signed_in(f"Seeker {number}", rating=1000 * number)
        seeker.open("/ranked/")
        seeker.press("Find a ranked match")
    Account.objects.update(games=1)
    assert queries(seeker.open, "/ranked/") <= 5
    assert queries(Player().open, "/leaderboard/") <= 1


@pytest.mark.parametrize("activity", ["matches", "hunt"])
def test_a_search_in_a_class_is_one_write(django_assert_max_num_queries, clock, activity):
    school = School(activity, "Ana", "Ben")
    school.control("Start round")
    mover = "Ana"
    if activity == "matches":
        school.deploy("Ana", "Ben")
        mover = school.in_turn("Ana", "Ben")[0]
    clock.now += 20
    with django_assert_max_num_queries(8) as captured:
        assert school[mover].press("E5").cells()["E5"] != "unknown"
    verbs = [query["sql"].split()[0] for query in captured if "SAVEPOINT" not in query["sql"]]
    assert [verb for verb in verbs if verb != "SELECT"] == ["UPDATE"]
