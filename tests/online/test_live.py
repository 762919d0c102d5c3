"""What a match shows of the other side and of the time."""

import pytest
from django.utils import timezone

from games.online.models import Match
from games.play import outages
from tests.news.waiting import poll
from tests.online.people import Pair, act_in_the_admin, invite
from tests.web.cookies import CSRF_COOKIE


def close_the_page(player):
    token = {"csrfmiddlewaretoken": player.client.cookies[CSRF_COOKIE].value}
    whole = player.page.outer or player.page
    assert player.client.post(whole.first("#poll").attrs["data-away"], token).status_code == 204


def run_for(clock, seconds):
    for _beat in range(seconds // 5):
        clock.now += 5
        outages.beat(timezone.now())


def test_the_opponent_is_here_until_their_page_falls_silent(two, clock):
    two.join(nickname="Ben")
    two.deploy()
    for _ten_seconds in range(3):
        clock.now += 10
        poll(two.guest)
        assert poll(two.host).status_code == 204
    clock.now += 16
    poll(two.host)
    assert (two.host.page.text_of("#presence"), two.host.page.speech) == ("Ben is away", "")
    poll(two.guest)
    poll(two.host)
    assert two.host.page.text_of("#presence") == "Ben is here"


@pytest.mark.parametrize(("reloads", "presence"), [(False, "is away"), (True, "is here")])
def test_a_closed_page_is_missed_soon_but_a_reloaded_one_is_not(two, clock, reloads, presence):
    two.join()
    close_the_page(two.guest)
    clock.now += 1
    if reloads:
        poll(two.guest)
    clock.now += 3
    assert two.host.reload().text_of("#presence").endswith(presence)


def test_the_opponents_search_lands_and_the_turn_is_rung_in(two):
    two.join()
    two.deploy()
    two.guest.reload()
    two.guest.press("Sound")
    two.host.press("A1", "Search", "H8", "Search")
    poll(two.guest)
    page = two.guest.page
    assert page.first("#screen").attrs["data-tones"] == "hit water turn"
    assert len(page.select(".fleet [data-lands]")) == 2
    assert page.text_of("title") == "Your turn · Fleet Search"
    assert two.guest.press("A1", "Search").first("#screen").attrs["data-tones"] == "hit"


def test_both_see_the_clock_and_a_clock_set_back_adds_nothing(two, clock):
    two.join("preset=short&timer=90")
    clock.now -= 60
    assert two.host.reload().text_of("#seconds") == "90"
    two.deploy()
    clock.now += 1
    assert [player.reload().text_of("#seconds") for player in two] == ["9:59", "9:59"]
    clock.now -= 60
    assert two.host.reload().text_of("#seconds") == "10:00"


def test_whoever_is_late_is_told(two, clock):
    two.join()
    two.deploy()
    clock.now += 600
    poll(two.host)
    assert "Your time is up" in two.host.page.speech


def test_the_score_runs_over_rematches(two):
    two.join("preset=classic", nickname="Ben")
    assert not two.host.page.select("#score")
    for pair in (two, two, Pair(two.guest, two.host)):
        pair.throw_a_match()
        pair.play_again()
    assert two.host.page.text_of("#score") == "Score: you 2, Ben 1."


def test_a_setup_timeout_is_announced_to_whoever_missed_it(two, clock):
    two.join("preset=short&timer=90")
    two.host.deploy()
    clock.now += 90
    for player in two:
        poll(player)
    assert two.guest.page.speech.startswith("Time ran out, so the fleet was completed")
    assert not two.host.page.notice


def test_without_a_setup_timer_a_side_that_never_places_can_be_left(two, clock):
    two.join()
    two.host.deploy()
    clock.now += 600
    assert "no win to claim" in two.guest.send("claim").notice
    poll(two.host)
    assert "ran out of time" in two.host.press("Claim win").text_of("#reason")


@pytest.mark.parametrize("beats_first", [False, True])
def test_time_with_the_server_down_counts_against_nobody(rivals, clock, beats_first):
    rivals.meet_in_the_queue()
    rivals.first_search()
    run_for(clock, 20)
    clock.now += 80
    if beats_first:
        outages.beat(timezone.now())
    _mover, waiter = rivals.in_turn()
    assert waiter.page.text_of("#seconds") == "70"
    assert "no win to claim" in waiter.send("claim").notice
    run_for(clock, 70)
    assert waiter.reload().offers("Claim win")


def test_an_outage_stops_the_setup_timer_too(two, clock):
    two.meet_as_strangers()
    run_for(clock, 10)
    clock.now += 3600
    assert (two.host.reload().kind, two.host.page.text_of("#seconds")) == ("placing", "80")


def test_an_outage_revives_no_clock_that_had_run_out(two, clock):
    two.meet_as_strangers()
    two.first_search()
    run_for(clock, 60)
    clock.now += 80
    assert two.in_turn()[1].page.offers("Claim win")


def test_a_match_voided_in_the_admin_tells_everybody_the_truth(two, boss):
    invite(two.guest)
    two.guest.press("Cancel the invitation")
    two.join()
    two.deploy()
    two.host.press("H8", "Search")
    told = act_in_the_admin(boss, "match", "void", Match.objects.all()).text_of(".messagelist li")
    assert told == "Matches made void: 1. Matches left alone, as they had already ended: 1."
    poll(two.host)
    assert two.host.page.text_of("#reason").startswith("The person who runs this server ended it.")
