"""Requests that are repeated, stale, malformed or without cookies."""

import pytest
from django.contrib.sessions.models import Session
from django.http import QueryDict
from django.test import Client

from games.play.forms import PressForm
from tests.web.fleets import SHORT, start_against
from tests.web.player import Player

STALE = "That screen was out of date. This is the game as it stands."


def actions(player):
    return player.client.session["game"]["actions"]


@pytest.mark.parametrize("presses", [["H8", "Search"], ["H8", "Search", "CPU turn"]])
def test_a_repeated_press_happens_once(player, presses):
    start_against(player, SHORT)
    player.press(*presses[:-1])
    again = player.other_tab()
    first = player.press(presses[-1])
    played = actions(player)
    second = again.press(presses[-1])
    assert actions(player) == played
    assert second.notice == STALE
    assert (second.cells(), second.cells("fleet")) == (first.cells(), first.cells("fleet"))


def test_quick_taps_from_one_screen_all_count_once(player):
    start_against(player, SHORT, "preset=short&turn=salvo")
    for cell in ("H1", "H2", "H2", "H3"):
        page = player.other_tab().press(cell)
    assert [page.cells()[cell] for cell in ("H1", "H2", "H3")] == [
        "queued 1",
        "queued 2",
        "queued 3",
    ]


def test_search_commits_what_its_own_tab_showed(player):
    start_against(player, SHORT)
    player.press("H8")
    player.other_tab().press("G7")
    assert player.press("Search").cells_that_are("water") == ["H8"]


def test_a_fleet_that_another_tab_changed_is_not_confirmed_unseen(player):
    player.start()
    player.press("Arrange fleet")
    player.other_tab().press("Arrange fleet")
    assert (player.press("Confirm fleet").kind, player.page.notice) == ("placing", STALE)


def test_a_tab_from_the_last_game_cannot_play_in_the_new_one(player):
    player.start()
    old_tab = player.other_tab()
    player.press("Restart", "Discard and start")
    assert old_tab.press("Arrange fleet").notice == STALE


BAD_PRESSES = [
    *("", "nonsense", "choose", "choose Z99", "choose A\0", "choose A\u0628", "x" * 300),
    *("select 0", "select 99", "select -1", "direction up", "nudge far", "remove x", "remove"),
    *("place 1", "place 9 A1 across", "place 1 A1 sideways", "search", "search A1 A2"),
    *("search Z26", "show both", "quick maybe", "cpu", "next", "again", "confirm"),
]
BAD_FIELDS = [{"revision": value} for value in (None, "", "-1", "x", "9" * 5000, "1e3", "²")]


@pytest.mark.parametrize("phase", ["placing", "searching"])
def test_bad_requests_change_nothing_and_get_a_plain_message(player, phase):
    player.start("preset=short")
    if phase == "searching":
        player.deploy()
    stored = Session.objects.get().session_data
    bad_fields = [*BAD_FIELDS, {"folds": "x"}, {"press": None}]
    for press, fields in [(p, {}) for p in BAD_PRESSES] + [("cancel", f) for f in bad_fields]:
        page = player.send(press, **fields)
        assert (page.kind, bool(page.notice)) == (phase, True), (press, fields)
    assert Session.objects.get().session_data == stored


def test_reading_pages_creates_no_row_and_changes_none(visitor):
    urls = ["/", "/?preset=salvo", "/play/", "/log/", "/restart/", "/how-to-play/", "/nowhere/"]
    for url in urls:
        visitor.open(url)
    assert not Session.objects.exists()
    visitor.start("preset=classic")
    stored = Session.objects.values().get()
    for url in urls:
        visitor.open(url)
    assert Session.objects.values().get() == stored


def test_blocked_cookies_are_named_as_the_cause(player):
    player.start()
    player.client.cookies.clear()
    assert player.press("Arrange fleet").headline == "Fleet Search needs cookies"
    assert player.page.offers("Back to the home page")


def test_an_expired_session_is_named_as_the_cause(player):
    player.start()
    Session.objects.all().delete()
    page = player.press("Arrange fleet")
    assert "session may have expired" in page.notice
    assert page.offers("Start game")


def test_a_form_from_another_site_is_refused_in_plain_words(db):
    player = Player()
    player.open("/")
    page = player.press("Start game", csrfmiddlewaretoken="x" * 64)
    assert (page.response.status_code, page.headline) == (403, "That page was out of date")


def test_an_oversized_body_is_refused(db):
    response = Client().post("/start/", "x=" + "y" * 300_000, "application/x-www-form-urlencoded")
    assert response.status_code == 413
    assert b"too large" in response.content


@pytest.mark.parametrize("field", ["column", "row", "typed"])
def test_an_overlong_field_makes_any_press_unreadable(field):
    assert PressForm(QueryDict(f"press=cancel&revision=1&{field}=A")).is_valid()
    assert not PressForm(QueryDict(f"press=cancel&revision=1&{field}={'A' * 61}")).is_valid()
