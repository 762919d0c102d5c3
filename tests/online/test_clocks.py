"""The clock that an invitation chooses, and matches that are played over days."""

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from fleetsearch.housekeeping import sweep
from games.online.models import Match
from games.play import outages
from tests.news.waiting import poll
from tests.online.people import Pair, invite, play_someone
from tests.web.cookies import SESSION_COOKIE
from tests.web.player import Player

HOUR, DAY = 3600, 24 * 3600
TINY = "size=5&fleet=2"


def begin(pair, clock="1d", **fields):
    """It is the host's turn."""
    pair.join(f"{TINY}&clock={clock}", **fields)
    pair.deploy(("A1-B1", "A1-B1"))
    return pair.host.page.url


def due(player):
    return [" ".join(link.text().split()) for link in player.other_tab().open("/").select("#due a")]


def is_kept():
    sweep()
    return Match.objects.exists()


@pytest.mark.parametrize(
    ("name", "words", "countdown", "seconds"),
    [
        ("1m", "1 minute a turn", "60 s", 60),
        ("10m", "10 minutes a turn", "10:00", 600),
        ("1d", "1 day a turn", "1 d 0 h", DAY),
        ("3d", "3 days a turn", "3 d 0 h", 3 * DAY),
    ],
)
def test_every_page_says_which_clock_and_it_runs_out_then(
    two, clock, name, words, countdown, seconds
):
    host, guest = two
    link = invite(host, f"{TINY}&clock={name}")
    assert host.page.text_of("#pace") == guest.open(link).text_of("#pace") == words
    assert guest.press("Join game").text_of("#note") == f"{words}."
    host.reload()
    two.deploy((None, None))
    assert (host.page.text_of("#pace"), host.page.text_of("#clock")) == (words, countdown)
    host.press("E5", "Search")
    clock.now += seconds - 1
    assert "no win to claim" in host.send("claim").notice
    clock.now += 1
    assert is_kept()
    assert host.reload().offers("Claim win")
    assert host.press("Claim win").headline == "You win"


def test_with_no_clock_nobody_can_claim_and_the_match_is_kept_for_90_days(two, clock):
    begin(two, "off")
    two.host.press("E5", "Search")
    clock.now += 90 * DAY - 1
    assert is_kept()
    page = two.host.send("claim")
    assert (page.text_of("#pace"), page.select("#clock")) == ("No clock", [])
    assert "no win to claim" in page.notice
    clock.now += 1
    assert not is_kept()


@pytest.mark.parametrize("typed", ["1D", " 1 d ", "1 day", "1day"])
def test_the_address_takes_a_clock_as_people_type_it(two, typed):
    page = two.host.open("/", {"clock": typed})
    assert page.first("[name=clock][checked]").attrs["value"] == "1d"
    assert page.text_of("#brief").endswith("Invitations: 1 day a turn")


def test_an_unknown_clock_is_refused_and_a_known_one_is_remembered(two, clock):
    host = two.host
    assert "“2d” is not one of the choices" in host.open("/?clock=2d").notice
    assert "“2d” is not one of the choices" in host.press("Invite a friend", clock="2d").notice
    assert not Match.objects.exists()
    first = invite(host, "clock=3d")
    assert invite(host, "") == first
    assert invite(host, "clock=off") != first


def test_the_clock_is_no_part_of_a_lesson_or_of_a_site_without_matches(two, online):
    two.host.open("/lesson/?clock=1d")
    assert "clock" not in two.host.press("Make the link").url
    online("off")
    page = two.host.open("/?clock=1d")
    assert (page.select("[name=clock]"), "Invitations" in page.html) == ([], False)


def test_the_inviter_changes_the_clock_and_nobody_joins_under_one_that_they_did_not_see(two):
    host, guest = two
    guest.open(invite(host, "preset=classic"))
    assert "90 seconds to place" not in host.press("1 day a turn").html
    stale = host.other_tab()
    assert "90 seconds to place" in host.press("1 minute a turn").html
    page = guest.press("Join game")
    assert (page.text_of("#pace"), page.notice[:31]) == (
        "1 minute a turn",
        "The clock has just been changed",
    )
    assert guest.press("Join game").text_of("#seconds") == "90"
    stale.press("No clock")
    assert Match.objects.get().pace == "1m"


def test_a_slow_match_has_no_setup_timer_and_the_second_fleet_has_a_turn(two, clock):
    two.join("preset=classic&clock=1d")
    clock.now += 2 * DAY
    assert (two.host.reload().kind, two.host.page.select("#clock")) == ("placing", [])
    two.host.press("Confirm fleet")
    clock.now += 1
    assert due(two.guest) == ["Match with Player 1 Place your fleet · 23 h left"]


def test_a_slow_invitation_lasts_a_week(two, clock):
    link = invite(two.host, "clock=1d")
    clock.now += 7 * DAY - 1
    assert is_kept()
    assert two.guest.open(link).offers("Join game")
    clock.now += 1
    assert two.guest.press("Join game").headline == "This match is void"


def test_a_ranked_match_keeps_its_own_clock(rivals):
    host, guest = rivals
    link = invite(host, "clock=3d")
    host.press("Offer a ranked match")
    assert "90 seconds a turn" in guest.open(link).html
    guest.press("Join game", ranked="on")
    host.reload()
    rivals.first_search()
    page = host.reload()
    assert (page.text_of("#pace"), page.text_of("#seconds")) == ("90 seconds a turn", "90")
    assert not Match.objects.get().is_slow


def test_a_slow_match_outlasts_a_server_that_was_off_for_longer_than_a_month(two, clock):
    begin(two)
    outages.beat(timezone.now())
    clock.now += 45 * DAY
    assert is_kept()
    assert two.host.reload().text_of("#clock") == "1 d 0 h"
    clock.now += 4 * DAY + 1
    assert not is_kept()


def test_playing_a_slow_match_renews_the_session_once_a_day(two, clock):
    begin(two, "off")
    host = two.host
    clock.now += 80 * DAY
    renewals = [SESSION_COOKIE in host.press(name).response.cookies for name in ("E5", "Search")]
    assert renewals == [True, False]
    session = Session.objects.get(pk=host.client.session.session_key)
    assert (session.expire_date - timezone.now()).days == 365


def test_being_away_from_a_slow_match_is_nothing_to_report(two, clock):
    begin(two, nickname="Ben")
    two.host.press("E5", "Search")
    assert two.host.page.text_of("#presence") == "Ben is here"
    assert '"refresh" content="3;' in two.host.reload().html
    clock.now += HOUR
    assert two.host.reload().text_of("#presence") == "with Ben"
    assert '"refresh" content="60;' in two.host.page.html


def test_the_home_page_leads_with_the_most_pressing_match_and_a_move_offers_the_next(two, clock):
    host, links = two.host, {}
    for name, pace in (("Ann", "off"), ("Ben", "3d"), ("Cy", "1d")):
        links[name] = begin(Pair(host, Player()), pace, nickname=name)
    for _later in range(11):
        clock.now += 3
        invite(host)
    assert due(host) == [
        "Match with Cy Your turn · 23 h left",
        "Match with Ben Your turn · 2 d 23 h left",
        "Match with Ann Your turn",
    ]
    html = host.open("/").html
    assert html.index('id="due"') < html.index("<h1")
    assert not host.open(links["Cy"]).find("Next match")
    for name in ("Ben", "Ann"):
        assert host.press("E5", "Search", "Next match").url == links[name]
    assert not host.press("E5", "Search").find("Next match")
    assert due(host) == []
    assert "Match with Cy Waiting for Cy." in host.open("/").text_of("a.choice")
    clock.now += DAY
    assert due(host) == ["Match with Cy Cy has run out of time."]


def test_a_quick_match_offers_the_next_but_not_as_its_main_button_or_over_a_claim(two, clock):
    other = begin(Pair(two.host, Player()))
    begin(two, "10m")
    page = two.host.press("E5", "Search")
    assert (page.first("#next-match").attrs["href"], page.select(".actions .main")) == (other, [])
    clock.now += 600
    assert two.host.reload().offers("Claim win")


def test_whoever_was_away_learns_of_the_end_and_of_a_rematch_that_waits_for_them(two, clock):
    host, guest = two
    link = begin(two, "3d&turn=hit-again")
    host.press("A1", "Search", "B1", "Search")
    assert (due(host), due(guest)) == ([], ["Match with Player 1 Player 1 wins"])
    guest.open(link)
    assert due(guest) == []
    host.press("Rematch")
    play_someone(host)
    clock.now += 6 * DAY
    assert due(guest) == ["Match with Player 1 Player 1 would like a rematch."]
    host.open(link)
    guest.open(link)
    assert guest.press("Rematch").text_of("#note") == "3 days a turn."
    assert due(host) == ["Match with Player 2 Place your fleet"]


def test_whoever_was_away_learns_that_a_slow_match_is_void(two, clock):
    link = begin(two)
    two.host.press("Resign", "Resign")
    clock.now += 6 * DAY
    assert is_kept()
    assert due(two.guest) == ["Match with Player 1 This match is void"]
    two.guest.open(link)
    assert due(two.guest) == due(two.host) == []


def test_nudge_gives_a_line_with_the_link_to_whoever_waits(pair):
    link = begin(pair)
    assert not pair.host.page.find("Nudge")
    line = pair.host.press("E5", "Search").first("#nudge-line").attrs["value"]
    assert line == f"It is your turn in our match: http://testserver{link}"
    assert pair.host.press("Nudge").text_of("textarea") == line


def test_in_a_quick_match_only_a_friend_who_is_away_can_be_nudged(two, clock):
    begin(two, "10m")
    assert not two.host.press("E5", "Search").find("Nudge")
    clock.now += 20
    poll(two.host)
    assert two.host.page.offers("Nudge")
    strangers = Pair(Player(), Player())
    strangers.meet_as_strangers()
    clock.now += 20
    assert not strangers.host.press("Confirm fleet").find("Nudge")
