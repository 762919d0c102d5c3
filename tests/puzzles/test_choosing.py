"""Which puzzle somebody gets, its address, their level, and what is kept."""

from datetime import timedelta

import pytest
from django.template.loader import render_to_string
from django.utils import timezone

from games.hunt import cleanup
from games.hunt.models import Hunt, PuzzleSea
from games.hunt.puzzles.shelves import Slot
from games.people import limits
from tests.hunt import hunters
from tests.puzzles.solving import CELLS, begin, plant, solve
from tests.web.player import Player

pytestmark = pytest.mark.usefixtures("db", "clock")


def choose(player, size, **fields):
    player.open("/puzzles/")
    return player.press(size, **fields)


def kind(page):
    return page.first(".afloat b").text()


@pytest.fixture
def stocked():
    for grade in (1, 2):
        for number in range(1, 6):
            plant(grade=grade, number=number)


@pytest.mark.parametrize(
    ("size", "cells", "ships"),
    [
        ("Small", 36, "3, 2, 2, 1, 1, 1"),
        ("Medium", 64, "4, 3, 3, 2, 2, 2, 1, 1, 1"),
        ("Large", 100, "4, 3, 3, 2, 2, 2, 1, 1, 1, 1"),
    ],
)
def test_two_taps_from_the_home_page_open_each_size(visitor, size, cells, ships):
    visitor.open("/")
    page = visitor.press("Puzzles", size)
    assert (page.kind, len(page.cells())) == ("searching", cells)
    assert f"with ships {ships} · Puzzle · Leave corners clear" in page.text_of(".menu .quiet")


def test_a_puzzle_goes_on_until_it_is_solved_and_then_comes_another(player):
    first = choose(player, "Small").url
    assert player.press("Finish later").text_of("#unfinished a") == "Small · Level 1: Counting"
    assert player.press("Small").url == first
    solve(player)
    tab = player.other_tab()
    assert player.press("Next puzzle").url == tab.press("Next puzzle").url != first
    assert Hunt.objects.count() == 2


def test_a_friend_gets_the_same_puzzle_from_the_address_which_begins_nothing(visitor):
    page = choose(visitor, "Small")
    seen = Player().open(page.url)
    assert (seen.cells(), seen.text_of(".total")) == (page.cells(), page.text_of(".total"))
    assert Hunt.objects.count() == 1
    assert Player().open(page.url[:-2] + "/").response.status_code == 404


def test_neither_the_address_nor_the_source_gives_a_puzzle(visitor, settings):
    first = choose(visitor, "Small")
    PuzzleSea.objects.all().delete()
    again = choose(visitor, "Small")
    assert (again.cells(), again.url != first.url) == (first.cells(), True)
    job = Slot("small", 1, 1).job
    settings.SECRET_KEY = "that of another server"
    assert Slot("small", 1, 1).job != job


def test_the_puzzle_of_the_day_is_everyones_until_midnight(visitor, clock):
    today = choose(visitor, "Puzzle of the day")
    assert kind(today) == "January 4 · Level 1: Counting"
    assert choose(Player(), "Puzzle of the day", level="4").url == today.url
    assert Player().open("/puzzles/next/?size=Today").url == today.url
    solve(visitor)
    assert "Solved" in visitor.open("/puzzles/").text_of("#today")
    clock.now += 12 * 3600
    assert visitor.press("Puzzle of the day").url != today.url


def test_three_clean_solves_lead_up_a_level_and_progress_shows_it(visitor, stocked, monkeypatch):
    monkeypatch.setattr("games.hunt.puzzles.record.LESSONS", 0)
    choose(visitor, "Small")
    for spoiler in ("E1", "Hint"):
        assert "Solve 3 more" in visitor.press(spoiler, *CELLS).text_of("#hint")
        visitor.press("Next puzzle")
    for _clean in range(3):
        assert kind(visitor.page) == "Small · Level 1: Counting"
        result = visitor.press(*CELLS)
        visitor.press("Next puzzle")
    assert result.text_of("#hint") == "You have moved up! Level 2: Fitting."
    assert kind(visitor.page) == "Small · Level 2: Fitting"
    page = visitor.open("/progress/")
    assert page.text_of("#puzzles li").startswith("Level 1: Counting Solved: 5 · Cleanly: 3")
    assert page.text_of("#puzzles [aria-current]").startswith("Level 2: Fitting")


def test_any_level_can_be_chosen_and_stays_chosen(visitor, stocked):
    choose(visitor, "Small", level="2")
    assert kind(visitor.press(*CELLS, "Next puzzle")) == "Small · Level 2: Fitting"


def test_a_puzzle_that_is_not_made_yet_keeps_no_request_waiting(visitor, held):
    page = choose(visitor, "Small")
    assert (page.headline, page.response["Refresh"]) == ("Making puzzles…", "1")
    held.let_go()
    assert visitor.reload().offers("Start searching")


def test_a_first_hunt_still_teaches_after_a_puzzle(visitor):
    begin(visitor, plant())
    hunters.plant()
    hunters.begin(visitor)
    assert "Try a cell next to it." in visitor.press("A1").text_of(".tip")


def test_one_address_may_begin_only_so_many(visitor, stocked, monkeypatch):
    monkeypatch.setattr(limits.NEW_HUNTS, "amount", 1)
    choose(Player(), "Small")
    assert choose(visitor, "Small").response.status_code == 429


def test_clear_this_device_removes_the_tries_but_not_a_friends_link(visitor):
    begin(visitor, url := plant())
    visitor.press(*CELLS)
    visitor.open("/clear/")
    visitor.press("Clear this device")
    assert not Hunt.objects.exists()
    assert visitor.open(url).offers("Start searching")


def test_tries_and_puzzles_go_a_year_after_their_last_use(clock):
    played, replayed, _unplayed = plant(), plant(), plant()
    begin(Player(), played)
    clock.shift(timedelta(days=300))
    begin(Player(), replayed)
    clock.shift(timedelta(days=66))
    cleanup.expire(timezone.now())
    assert [puzzle.get_absolute_url() for puzzle in PuzzleSea.objects.all()] == [replayed]
    assert Hunt.objects.count() == 1


def test_each_page_that_erases_puzzles_says_so(visitor):
    assert "Puzzles played without an account go too" in visitor.open("/clear/").text_of("main")
    assert "results, puzzles and challenges" in render_to_string("online/delete.html")
