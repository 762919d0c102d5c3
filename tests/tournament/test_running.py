"""Tournaments from start to podium, and what their clocks do when nobody looks."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from fleetsearch.housekeeping import sweep
from games.models import Announcement, Outage
from games.online.models import Player as Account
from games.rounds.models import Contest, RoundGame, game_topic
from games.tournament.models import Tournament
from tests.news.waiting import poll
from tests.online.people import signed_in
from tests.tournament.club import Club
from tests.web.player import Player, name_of

DAY = 24 * 3600


@pytest.mark.parametrize(
    ("query", "stages"),
    [
        ("format=swiss&rounds=2", ["Round 1 of 2", "Round 2 of 2"]),
        ("format=all-play-all", ["Round 1 of 3", "Round 2 of 3", "Round 3 of 3"]),
        ("format=knockout", ["Semi-finals", "Final"]),
    ],
)
def test_each_format_runs_to_a_podium_and_an_odd_player_gets_a_bye(query, stages):
    club, met = Club.started(query, 3), []
    [lucky] = club.byes()
    assert club[lucky].page.headline == "You have a bye"
    for stage in stages:
        assert (club.stage(), club.podium()) == (stage, [])
        met += map(frozenset, club.play_round())
    assert len(set(met)) == len(stages)
    assert club.stage() == "The tournament is over"
    assert sorted(club.podium()) == ["Ana", "Ben", "Cy"]
    assert club.points()[club.podium()[0]] == len(stages)
    assert club.wall().text_of("#podium h2") == f"{club.podium()[0]} is the champion"
    assert all("tournament is over" in player.page.html for player in club.players.values())
    assert "Tie-breaks, in order" in club.wall().text_of("#notes")


@pytest.mark.parametrize("htmx", [False, True])
def test_the_last_game_of_a_round_shows_its_end_and_leads_on(clock, htmx):
    club = Club.started("format=all-play-all&clock=1m", 4, browser=lambda: Player(htmx=htmx))
    early, late = club.games()
    club.win(early)
    assert "when this round is over" in club[early[0]].page.text_of("#standing")
    clock.now += 20
    club.win(late)
    assert [club[name].page.kind for name in early] == ["placing"] * 2
    assert "Round 2: you play" in club[early[0]].page.text_of("#hint")
    winner, loser = (club[name] for name in late)
    assert (winner.page.headline, loser.page.headline) == ("You win", f"{late[0]} wins")
    second_tap = winner.other_tab()
    assert winner.press("Next game").kind == second_tap.press("Next game").kind == "placing"
    poll(loser, hold=25)
    assert loser.wait.seconds == 8
    clock.now += 8
    poll(loser)
    assert (loser.page.kind, loser.page.text_of("#seconds")) == ("placing", "52")


def test_the_page_that_ends_a_round_is_woken_to_wait_for_its_next_game():
    club = Club.started("rounds=2", 2)
    [[name, other]] = club.games()
    club.deploy(name, other)
    club[name].client.defaults["HTTP_NEWS_PAGE"] = "own"
    before = Announcement.objects.last().pk
    club.search(name, "A1", "B1")
    club[name].press("Next game")
    heard = Announcement.objects.filter(pk__gt=before, page="").values_list("topics", flat=True)
    assert list(heard) == [Contest.objects.get().topic, game_topic(RoundGame.objects.first().pk)]


def test_whoever_is_away_loses_by_the_clock_with_nobody_claiming(clock):
    club = Club.started("rounds=1&clock=1m", 2)
    [[first, second]] = club.games()
    club.deploy(first, second)
    club.search(first, "E5")
    clock.now += 59
    poll(club[first], hold=25)
    assert (club.games(), club[first].wait.seconds) == ([[first, second]], 1)
    clock.now += 1
    assert club[second].send("search A1").text_of("#hint") == "You ran out of time."
    assert club.podium() == [first, second]
    club[first].reload()
    assert f"{second} ran out of time" in club[first].press("Review game").html


def test_in_placing_a_fleet_that_was_begun_is_completed_and_one_that_was_not_loses(clock):
    club = Club.started("rounds=1&clock=1m", 4)
    (slow, idle), both_slow = club.games()
    for name in (slow, *both_slow):
        club[name].press("Arrange fleet")
    clock.now += 70
    assert club.games() == [both_slow]
    club.catch_up()
    assert (club[slow].page.headline, club[idle].page.headline) == ("You win", f"{slow} wins")
    page = club[both_slow[0]].page
    assert (page.headline, page.text_of("#seconds")) == ("Your turn", "50")
    assert "fleet was completed" in page.notice


def test_a_setup_timer_runs_from_the_pairing_and_a_slow_clock_has_none(clock):
    quick = Club.started("rounds=1&clock=1m&timer=90", 2)
    slow = Club.started("rounds=1&clock=1d&timer=90", 2)
    [[first, second]] = quick.games()
    clock.now += 149
    assert quick[first].reload().text_of("#seconds") == "1"
    clock.now += 1
    assert quick.podium() == [second, first]
    assert slow["Ana"].reload().kind == "placing"


@pytest.mark.parametrize(("format_", "points"), [("all-play-all", 0), ("knockout", 2)])
def test_rounds_that_nobody_comes_to_follow_each_other_as_if_somebody_looked(
    clock, format_, points
):
    club = Club(f"format={format_}&clock=1d", "Ana", "Ben", "Cy", "Dee")
    club.players.clear()
    club.start()
    began = timezone.now()
    clock.now += 9 * DAY
    sweep()
    starts = Contest.objects.get().rounds.values_list("started_at", flat=True)
    assert [(start - began).days for start in starts] == [0, 1, 2][: len(starts)]
    assert Tournament.objects.get().is_over
    assert club.points()[club.podium()[0]] == points


def test_somebody_who_comes_back_finds_the_round_that_is_running_by_then(clock):
    club = Club.started("format=all-play-all&clock=1d", 4)
    clock.now += 2.5 * DAY
    home = club["Ana"].open("/")
    assert "Place your fleet" in home.text_of("#due a")
    assert "12 h left" in home.text_of("#due a")
    assert "Round 3: you play" in club["Ana"].open(home.first("#due a").attrs["href"]).text_of(
        "#hint"
    )


def test_an_outage_gives_the_time_back(clock):
    club = Club.started("rounds=1&clock=1m", 2)
    down = timezone.now() + timedelta(seconds=20)
    Outage.objects.create(began_at=down, ended_at=down + timedelta(hours=1))
    cache.delete("outages")
    clock.now += 3659
    assert club["Ana"].reload().text_of("#seconds") == "1"
    clock.now += 1
    assert club["Ana"].reload().headline == "Nobody wins"


def test_with_no_clock_a_game_that_stands_still_ends_after_a_week(clock):
    club = Club.started("rounds=1&clock=off", 2)
    assert "7 days" in club.wall().text_of("#notes")
    club.deploy("Ben")
    assert not club["Ana"].page.first("#clock")
    clock.now += 6 * DAY
    assert club["Ana"].reload().text_of("#clock") == "1 d 0 h"
    clock.now += DAY
    assert club.podium() == ["Ben", "Ana"]


@pytest.mark.parametrize(("pace", "is_offered"), [("1d", True), ("10m", False)])
def test_whoever_waits_in_a_slow_game_can_nudge(pace, is_offered):
    club = Club.started(f"clock={pace}", 2)
    club.deploy("Ana", "Ben")
    [[first, second]] = club.games()
    assert [club[name].page.offers("Nudge") for name in (first, second)] == [False, is_offered]
    if is_offered:
        assert club[second].press("Nudge").text_of("textarea").endswith(club.url)


def test_resigning_loses_one_game_however_often_it_is_sent():
    club = Club.started("rounds=2", 2)
    club["Ana"].press("Resign")
    second_tap = club["Ana"].other_tab()
    assert "You resigned." in club["Ana"].press("Resign").text_of("#hint")
    second_tap.press("Resign")
    assert (club.points(), club.stage()) == ({"Ben": 1, "Ana": 0}, "Round 2 of 2")


@pytest.mark.parametrize("format_", ["swiss", "all-play-all", "knockout"])
def test_the_last_to_stay_is_the_champion(format_):
    club = Club.started(f"format={format_}", 4)
    for name in ("Ana", "Ben", "Cy"):
        club.withdraw(name)
    assert (club.stage(), club.podium()[0]) == ("The tournament is over", "Dee")
    assert [row["Status"] for row in club.results()] == ["", *["Withdrawn"] * 3]
    assert "You have withdrawn" in club["Ana"].open(club.url).html


def test_a_latecomer_plays_a_swiss_from_the_next_round_and_only_watches_a_knockout():
    club = Club.started("rounds=2", 3)
    assert "when this round is over" in club.join("Dee").page.text_of("#hint")
    club.play_round()
    assert (club["Dee"].page.kind, club.byes()) == ("placing", [])
    assert Player().open(club.url).url == club.wall_url
    knockout, late = Club("format=knockout", "Ana", "Ben"), Player()
    late.open(knockout.url)
    knockout.start()
    assert "too late" in late.press("Join tournament", name="Cy").notice


def test_the_bracket_shows_the_draw_and_who_went_through():
    club = Club.started("format=knockout", 3)
    [bye], [pair] = club.byes(), club.games()
    club.win(pair)
    rounds = [
        [sorted(name_of(name) for name in slot.css("bdi")) for slot in section.css("li")]
        for section in club.wall().select("#bracket section")
    ]
    assert rounds == [[sorted([bye, "Bye"]), sorted(pair)], [sorted([bye, pair[0]])]]
    assert club.wall().text_of("#bracket .lost") == pair[1]
    assert "no more games" in club[pair[1]].page.text_of("#standing")


def test_a_game_goes_to_its_players_history_and_moves_no_rating():
    club = Club("rounds=1")
    for name in ("Ana", "Ben"):
        club.join(name, signed_in(name))
    club.start()
    club.play_round()
    assert "Ana against Ben" in club["Ana"].open("/history/").html.replace(
        "Ben against Ana", "Ana against Ben"
    )
    assert len(set(Account.objects.values_list("rating", "games"))) == 1
    review = f"{club.url}review/{RoundGame.objects.get().pk}/"
    assert club.organiser.open(review).url == club.wall_url
    assert club.organiser.open(club["Ben"].open(review).url).response.status_code == 404


def test_a_review_gives_way_to_the_next_game(clock):
    club = Club.started("format=all-play-all", 4)
    early, late = club.games()
    club.win(early)
    reader = club[early[0]]
    assert reader.press("Review game").offers("Back to the tournament")
    assert poll(reader).status_code == 204
    clock.now += 20
    club.win(late)
    poll(reader)
    assert reader.page.kind == "placing"


def test_a_tournament_goes_30_days_after_its_end_and_never_while_it_runs(clock):
    unused, ended, slow = Club(), Club.started("rounds=1", 2), Club.started("clock=off&rounds=9", 2)
    ended.play_round()
    clock.now += 29 * DAY
    sweep()
    assert Tournament.objects.count() == 3
    Tournament.objects.update(changed_at=timezone.now() - timedelta(days=30))
    sweep()
    assert [club.wall().response.status_code for club in (unused, ended, slow)] == [404, 404, 200]
    assert Contest.objects.count() == 1
