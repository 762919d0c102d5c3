"""What the wall offers to whom, and what it makes of a crowd."""

import pytest

from tests.news.waiting import poll
from tests.tournament.club import Club
from tests.tournament.crowd import fill, play_rounds
from tests.web.player import name_of


def title_of(player):
    return player.page.text_of("title")


def test_enter_in_a_field_cannot_start_the_tournament():
    page = Club("", "Ana", "Ben").organiser.reload()
    _url, form, _fields = page.submission(page.find("Start tournament"))
    assert [field.attrs["type"] for field in form.css("input")] == ["hidden"]


def test_the_tabs_title_calls_a_player_while_it_is_their_move():
    club = Club("", "Ana", "Ben")
    tab = club["Ana"].other_tab()
    tab.open(club.wall_url)
    assert title_of(tab) == "Cup · Fleet Search"
    club.start()
    poll(tab)
    assert title_of(tab).startswith("Place your fleet · Match with")
    tab.open(club.wall_url)
    assert title_of(tab).startswith("Place your fleet · Match with")
    club.manage("End tournament", "End tournament")
    poll(tab)
    assert title_of(tab) == "Cup · Fleet Search"


@pytest.mark.parametrize(("size", "has_room"), [(63, True), (64, False)])
def test_play_too_is_offered_only_while_there_is_room(size, has_room):
    club = Club()
    fill(club.wall_url, size)
    assert club.wall().offers("Play too") == has_room


def test_only_a_player_with_games_left_is_led_to_one():
    def ways(name):
        return club[name].open(club.wall_url).text_of("#go, #seat")

    club = Club.started("format=knockout", 5)
    [(winner, loser)], [leaver, *_others] = club.games(), club.byes()
    club.withdraw(leaver)
    assert (ways(leaver), ways(club.byes()[1])) == ("Your seat", "Go to your game")
    club.set_result([winner, loser], winner)
    assert ways(loser) == "Your seat"
    club.manage("End tournament", "End tournament")
    assert ways(winner) == "Your seat"


@pytest.mark.parametrize(("query", "part"), [("", "#standings"), ("format=knockout", "#bracket")])
def test_each_player_finds_their_own_lines_marked_and_a_watcher_none(query, part):
    club = Club.started(query, 2)
    for name in club.players:
        page = club[name].open(club.wall_url)
        assert page.text_of(f"{part} [aria-current] bdi") == name
        assert page.text_of("#games [aria-current] b") == name
    assert not club.wall().select("#stage [aria-current]")


@pytest.mark.parametrize(("query", "size"), [("format=knockout", 5), ("rounds=1", 2)])
def test_the_podium_says_that_a_tournament_ended_early(query, size):
    club = Club.started(query, size)
    club.manage("End tournament", "End tournament")
    assert "ended early" in club.wall().text_of("#podium")


def test_the_podium_of_a_tournament_that_was_played_out_does_not():
    club = Club.started("rounds=1", 2)
    club.play_round()
    assert club.podium()
    assert "ended early" not in club.wall().text_of("#podium")


def test_the_bracket_moves_on_with_the_rounds_and_folds_the_earlier_ones():
    def rounds():
        page = club.wall()
        [first, *_later] = page.select("#bracket section:not(.past) h2")
        return name_of(first), [name_of(fold) for fold in page.select("#places summary")]

    club = Club("format=knockout")
    fill(club.wall_url, 33)
    club.start()
    assert rounds() == ("Round 2 of 6", ["Round 1 of 6"])
    play_rounds(club.wall_url, 2)
    assert rounds() == ("Round 3 of 6", ["Round 2 of 6", "Round 1 of 6"])


def test_a_crowds_standings_are_in_two_halves_that_leave_nobody_out():
    club = Club()
    fill(club.wall_url, 25)
    club.start()
    halves = [
        [int(place.text()) for place in half.css("td:first-child")]
        for half in club.wall().select("#standings table")
    ]
    assert halves == [list(range(1, 14)), list(range(14, 26))]
