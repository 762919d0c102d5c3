"""The one clock: every countdown gets outages back, and every date says whose time it is."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from games.play import outages
from games.play.clock import Clock, Stop
from tests.classroom.school import TINY, School
from tests.hunt.hunters import hide, hunted, plant
from tests.news.waiting import poll
from tests.web.player import Player

START = datetime(2027, 1, 1, tzinfo=UTC)


def at(seconds):
    return START + timedelta(seconds=seconds)


def run_then_stop(clock, running, stopped):
    for _beat in range(running // 5):
        clock.now += 5
        outages.beat(timezone.now())
    clock.now += stopped


@given(st.lists(st.tuples(st.integers(-20, 100), st.integers(0, 40)), max_size=5))
def test_a_clock_loses_exactly_the_seconds_that_no_stop_covers(spans):
    stops = [Stop(at(start), at(start + length)) for start, length in spans]
    covered = {second for start, length in spans for second in range(start, start + length)}
    clock = Clock(500, START).without(stops)
    assert clock.left(at(200)) == 500 - len(set(range(200)) - covered)
    assert clock.without(stops) == clock


@pytest.mark.parametrize("activity", ["matches", "hunt"])
def test_a_bell_gets_an_outage_back(clock, activity):
    school = School(activity, "Ana", "Ben")
    school.control("Start round", minutes="1")
    run_then_stop(clock, 10, 62)
    assert poll(school["Ana"]).status_code == 200
    assert school["Ana"].page.text_of("#seconds") == "50"
    assert school.board().text_of("#bell") == "0:50"
    run_then_stop(clock, 50, 0)
    assert school.board().headline == "Round 1: results"


def test_an_outage_during_a_pause_is_given_back_once(clock):
    school = School("matches", "Ana", "Ben", lesson=f"{TINY}&timer=90")
    school.control("Start round", minutes="5")
    run_then_stop(clock, 10, 0)
    school.control("Pause every screen")
    run_then_stop(clock, 10, 600)
    assert school.control("Resume").text_of("#bell") == "4:50"
    assert school["Ana"].page.text_of("#seconds") == "80"


def test_a_local_setup_timer_gets_an_outage_back(clock):
    player = Player()
    player.start("preset=classic")
    run_then_stop(clock, 10, 3600)
    assert player.reload().text_of("#seconds") == "80"


@pytest.mark.parametrize("reloads", [False, True])
def test_with_quick_search_the_computer_starts_once_the_setup_timer_runs_out(clock, reloads):
    player = Player(htmx=True)
    player.start("preset=standard&timer=90&first=2&quick=on")
    late = player.other_tab()
    clock.now += 90
    page = player.reload() if reloads else player.send("look")
    assert (page.headline, page.notice[:12]) == ("Your turn", "Time ran out")
    assert page.text_of(".turn").startswith("Computer:")
    assert set(late.press("C4").cells().values()) == {"unknown"}


def test_a_moment_is_marked_for_the_readers_zone_and_names_the_servers(settings):
    settings.TIME_ZONE = "Europe/Berlin"
    school = School("hunt")
    link = hide(school.teacher)
    for url in (link, "/challenges/", "/class/", school.board_url, "/clear/"):
        page = school.teacher.open(url)
        # A class is kept until May, which has summer time.
        assert page.text_of("time[data-local]").endswith(("1 p.m. CET", "2 p.m. CEST")), url
        assert "js/dates" in page.html


def test_the_next_sea_is_counted_in_real_hours_when_the_clocks_change(settings, clock):
    settings.TIME_ZONE = "Europe/Berlin"
    clock.move_to(datetime(2027, 3, 28, 0, tzinfo=UTC).timestamp())
    plant()
    assert "in 22 hours." in " ".join(hunted().page.text_of("main").split())
