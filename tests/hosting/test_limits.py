from datetime import timedelta

import pytest

from fleetsearch.housekeeping import sweep
from games.models import LimitCount
from games.people.limits import WINDOW, Limit

THREE = Limit("three", 3)


pytestmark = pytest.mark.usefixtures("db", "clock")


@pytest.fixture
def school(rf):
    return rf.post("/", REMOTE_ADDR="192.0.2.7")


def tries(limit, request, count):
    return [limit.allows(request) for _try in range(count)]


def test_each_address_has_its_own_share_of_each_limit(school, rf):
    assert tries(THREE, school, 4) == [True, True, True, False]
    assert THREE.allows(rf.post("/", REMOTE_ADDR="192.0.2.8"))
    assert Limit("another", 3).allows(school)


def test_the_window_runs_from_the_first_try_however_many_follow(school, clock):
    THREE.spend(school)
    clock.shift(WINDOW - timedelta(seconds=1))
    assert tries(THREE, school, 4) == [True, True, False, False]
    clock.shift(1)
    assert tries(THREE, school, 4) == [True, True, True, False]


def test_no_address_is_stored_and_a_count_goes_when_it_has_run_out(school, clock):
    THREE.spend(school)
    sweep()
    assert "192.0.2.7" not in str(LimitCount.objects.values().get())
    clock.shift(WINDOW)
    sweep()
    assert not LimitCount.objects.exists()
