"""The link with which others watch a match."""

import re

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.online import audience, cleanup
from games.online.models import Match, Nickname, Watcher
from games.play.outages import outages
from tests.news.waiting import poll
from tests.online.people import Pair, act_in_the_admin, link_in
from tests.web.cookies import CSRF_COOKIE
from tests.web.fleets import SHORT_CELLS, SHORT_ELSEWHERE, TWINS, sink
from tests.web.player import Player

ENDED = "There is nothing to watch here"


def watch_link(player):
    return link_in(player.other_tab().press("Let others watch"), "#watch")


def watching(link):
    watcher = Player(htmx=True)
    watcher.open(link)
    poll(watcher)
    return watcher


def counts(pair):
    for player in pair:
        poll(player)
    return [player.page.text_of("#audience") for player in pair]


@pytest.fixture
def link(two):
    two.join(nickname="Ben")
    two.deploy()
    return watch_link(two.host)


def test_a_watcher_follows_both_sides_to_the_review(two, link):
    watcher = watching(link)
    assert (watcher.page.headline, watcher.page.text_of("#bell")) == ("Player 1 – Ben", "10:00")
    assert poll(watcher).status_code == 204
    two.host.press("A1", "Search", "H8", "Search")
    poll(watcher)
    assert watcher.page.text_of("#state") == "Ben’s turn"
    assert "A1, hit" in watcher.page.html
    two.guest.reload()
    sink(two.guest, SHORT_CELLS)
    poll(watcher)
    assert watcher.page.text_of("#state") == "Ben wins"
    assert (len(watcher.page.select(".hull")), len(watcher.page.select(".wreck"))) == (3, 3)
    review = watcher.press("Review game")
    assert (review.response.status_code, Match.objects.get().key in review.html) == (200, False)


@pytest.mark.parametrize("query", ["", "?odds=on"])
def test_a_watchers_pages_do_not_depend_on_unfound_ships(query):
    transcripts = []
    for fleet in TWINS:
        pair = Pair(Player(htmx=True), Player(htmx=True))
        pair.join()
        watcher = Player(htmx=True)
        sent = [watcher.open(watch_link(pair.host) + query).html]
        pair.guest.lay_out(fleet)
        assert poll(watcher).status_code == 204
        pair.guest.press("Confirm fleet")
        pair.host.deploy(SHORT_ELSEWHERE)
        for names in ([], ["A1"], ["Search"], ["H8", "Search"], ["Resign", "Resign"]):
            pair.host.press(*names)
            sent += [poll(watcher).content.decode(), watcher.other_tab().reload().html]
        transcripts.append(re.sub(r'/(watch|review)/[\w-]+|token" value="\w+', "", "".join(sent)))
    assert transcripts[0] == transcripts[1]
    assert "A1, hit" in transcripts[0]
    assert ("Likeliest" in transcripts[0]) == bool(query)


def test_a_watcher_can_take_no_seat_and_press_nothing(two, link):
    watcher, before = watching(link), list(Match.objects.values())
    assert not watcher.page.select("button")
    assert before[0]["key"] not in watcher.page.html
    fields = {"csrfmiddlewaretoken": watcher.client.cookies[CSRF_COOKIE].value, "press": "claim"}
    assert watcher.client.post(link, fields).status_code == 405
    for key in (before[0]["key"], before[0]["watch_key"]):
        for route in ("", "join/", "watchers/", "watchers/end/", "seat/", "clock/", "nudge/"):
            page = watcher.client.post(f"/match/{key}/{route}", fields, follow=True)
            assert link.encode() not in page.content
    assert list(Match.objects.values()) == before
    assert watcher.open(f"/watch/{before[0]['key']}/").headline == ENDED


def test_either_player_ends_the_link_for_good_and_open_pages_end_with_it(two, link):
    watcher = watching(link)
    assert watch_link(two.guest) == link
    assert counts(two) == ["1 watching"] * 2
    two.guest.press("End the watch link")
    poll(watcher)
    assert (watcher.page.headline, watcher.page.response.status_code) == (ENDED, 404)
    assert (counts(two), Watcher.objects.count()) == (["", ""], 0)
    assert watch_link(two.host) != link
    assert (counts(two), watcher.reload().headline) == (["0 watching"] * 2, ENDED)


def test_the_link_can_be_ended_after_the_match_too(two, link):
    sink(two.host, SHORT_CELLS)
    two.host.press("End the watch link")
    assert Player().open(link).headline == ENDED


def test_the_link_ends_by_itself_a_week_after_the_match(two, link, clock):
    sink(two.host, SHORT_CELLS)
    for seconds, status in ((7 * 24 * 3600 - 1, 200), (1, 404)):
        clock.now += seconds
        cleanup.expire(timezone.now())
        assert Player().open(link).response.status_code == status


def test_browsers_are_counted_while_they_watch_and_a_preview_is_not(two, link, clock):
    sessions = Session.objects.count()
    Player().open(link)
    assert counts(two) == ["0 watching"] * 2
    staying, silent, closing = (watching(link) for _watcher in range(3))
    poll(staying)
    silent.reload()
    assert (counts(two), staying.wait.is_woken) == (["3 watching"] * 2, False)
    token = {"csrfmiddlewaretoken": closing.client.cookies[CSRF_COOKIE].value}
    closing.client.post(closing.page.first("#poll").attrs["data-away"], token)
    assert counts(two) == ["2 watching"] * 2
    for _wait in range(3):
        clock.now += 25
        poll(staying)
    assert counts(two) == ["1 watching"] * 2
    poll(silent)
    assert counts(two) == ["2 watching"] * 2
    clock.now += 75
    poll(staying)
    cleanup.expire(timezone.now())
    assert (Watcher.objects.count(), Session.objects.count()) == (1, sessions)


def test_a_watcher_costs_two_reads_a_poll_and_seldom_a_write(two, link, clock):
    watcher = watching(link)
    two.host.press("A1", "Search")
    for seconds, writes in ((0, []), (39, []), (1, ["UPDATE"]), (39, [])):
        clock.now += seconds
        outages(timezone.now())  # A process reads these once for all its requests.
        with CaptureQueriesContext(connection) as captured:
            poll(watcher)
        assert [query["sql"].split()[0] for query in captured] == ["SELECT", "SELECT", *writes]


def test_past_the_most_that_are_counted_others_still_watch(two, link, monkeypatch):
    monkeypatch.setattr(audience, "MOST_COUNTED", 1)
    assert [watching(link).page.headline for _watcher in range(2)] == ["Player 1 – Ben"] * 2
    assert Watcher.objects.count() == 1


def test_a_ranked_match_shows_no_odds_until_it_is_over(rivals):
    rivals.meet_in_the_queue()
    rivals.first_search()
    watcher = watching(f"{watch_link(rivals.host)}?odds=on")
    assert not watcher.page.select(".heat, #odds")
    rivals.guest.press("Resign", "Resign")
    poll(watcher)
    assert len(watcher.page.select(".heat")) == 199


def test_a_name_that_the_host_removes_goes_from_a_watchers_page(two, link, boss, clock):
    clock.now += 60
    watcher = watching(link)
    act_in_the_admin(boss, "nickname", "remove", Nickname.objects.filter(nickname="Ben"))
    poll(watcher)
    assert watcher.page.headline == "Player 1 – Player 2"
    assert "Ben" not in watcher.page.html


def test_a_void_match_says_so_and_has_no_review(two, link):
    watcher = watching(link)
    two.guest.reload()
    two.guest.press("Resign", "Resign")
    poll(watcher)
    assert (watcher.page.text_of("#state"), watcher.page.find("Review game")) == (
        "This match is void",
        None,
    )


def test_watching_needs_only_friends(link, online):
    online("friends")
    assert Player().open(link).headline == "Player 1 – Ben"
    online("off")
    assert Player().open(link).response.status_code == 404
