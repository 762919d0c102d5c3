"""The three activities, the bell and the pause."""

from itertools import combinations
from random import Random

import pytest

from games.rounds.pairing import pair_off
from tests.classroom.school import TINY, School, deploy_pair
from tests.news.waiting import poll
from tests.web.player import REVEAL, Player


@pytest.mark.parametrize("htmx", [False, True], ids=["plain", "htmx"])
def test_a_pair_plays_on_one_device(htmx):
    school = School("pairs", browser=lambda: Player(htmx=htmx))
    pair = school.join("Ana", partner="Ben")
    school.board()
    school.teacher.press("Start round")
    assert pair.reload().headline == "Pass the device to Ana"
    assert school.states() == {"Ana": "Placing", "Ben": "Placing"}
    deploy_pair(pair)
    assert pair.other_tab().reload().kind == "privacy"
    assert pair.press("A1", "B1").headline == "Ana wins"
    assert school.standings() == ["1 Ana 2 2", "2 Ben 0 0"]
    assert pair.press("Play again").headline == "Pass the device to Ana"
    deploy_pair(pair)
    pair.press("A1", "B1")
    assert school.standings() == ["1 Ana 2 2", "2 Ben 0 0"]
    school.teacher.press("Start round")
    pair.reload()
    assert deploy_pair(pair).headline == "Ben’s turn"


def test_matches_pair_the_class_and_the_odd_one_plays_the_computer():
    school = School("matches", "Ana", "Ben", "Cy")
    school.control("Start round")
    (one, two), (odd, computer) = school.games()
    assert computer == "Computer"
    assert f"You play {two}." in school[one].page.text_of("#hint")
    school.win(one, two)
    assert [school[name].page.headline for name in (one, two)] == ["You win", f"{one} wins"]
    assert "B1 sunk" in school[two].page.speech
    assert school.states() == {one: "Won", two: "Lost", odd: "Placing", "Computer": ""}
    assert school[two].press("Your fleet").first(".board.fleet.shown")
    school[two].press("Play the computer")
    school[two].deploy()
    school[two].play_to_the_end()
    school[odd].deploy()
    school[odd].play_to_the_end()
    assert school.board().headline == "Round 1: results"
    assert {row["Name"]: row["Lost"] for row in school.results()}[two] == "1"
    school.control("Start round")
    assert {one, two} not in map(set, school.games())
    assert [odd, "Computer"] not in school.games()


def test_a_latecomer_takes_the_computers_place_or_plays_it():
    school = School("matches", "Ana")
    school.control("Start round")
    school["Ana"].lay_out("C3-C4")
    assert school.join("Ben").page.kind == "placing"
    assert school["Ana"].press("Confirm fleet").cells_that_are("ship", "fleet") == ["C3", "C4"]
    school.join("Cy").deploy()
    school.join("Di")
    assert school.games() == [["Ana", "Ben"], ["Cy", "Computer"], ["Di", "Computer"]]


def test_nobody_is_paired_with_a_device_that_has_gone(clock):
    school = School("matches")
    assert "Nobody is here" in school.control("Start round").notice
    for name in ("Ana", "Ben"):
        school.join(name)
    clock.now += 301
    poll(school["Ana"])
    assert school.teacher.press("Start round").text_of(".chips li") == "Ben Gone quiet"
    school.catch_up()
    assert school.games() == [["Ana", "Ben"]]
    clock.now += 301
    assert len(school.teacher.press("End round", "Start round").select(".table a[dir]")) == 2


@pytest.mark.parametrize("size", [2, 5, 8, 35, 120])
def test_pairing_meets_near_scores_and_avoids_repeats(size):
    rng, earlier, ranked = Random(size), [], list(range(1, size + 1))
    assert pair_off(ranked, [])[0] == (1, 2)
    for _round in range(min(size // 2, 8)):
        pairs = pair_off(rng.sample(ranked, size), earlier)
        assert sorted(pupil for pair in pairs for pupil in pair if pupil) == ranked
        earlier += pairs
    assert len(set(map(frozenset, earlier))) == len(earlier)


def test_pairing_repeats_as_little_as_it_must():
    everyone = list(combinations([1, 2, 3, 4], 2))
    assert pair_off([1, 2, 3, 4], [*everyone, (1, 2)]) == [(1, 3), (2, 4)]


def test_winners_meet_winners():
    school = School("matches", "Ana", "Ben", "Cy", "Di")
    school.control("Start round")
    winners = {winner for winner, loser in school.games() if not school.win(winner, loser)}
    school.control("Start round")
    assert winners in map(set, school.games())


def test_a_hunter_who_never_searches_comes_last_and_only_a_hit_leads():
    school = School("hunt", "Ana", "Ben", "Cy")
    school.hide()
    school.control("Start round")
    school["Ben"].press("E5")
    school["Cy"].press("E5", "A1")
    assert [name.text() for name in school.board().select("#leaders li span")] == ["Cy"]
    school.control("End round")
    assert school.standings() == ["1 Cy 1 2", "2 Ben 0 1", "3 Ana 0 0"]


def test_a_hunt_for_the_teachers_fleet():
    school = School("hunt", "Ana", "Ben", "Cy", lesson=f"{TINY}&axes=xy")
    school.hide()
    assert school.teacher.page.find("Your fleet is hidden for the next hunt")
    assert not school.teacher.open(f"{school.board_url}fleet/").cells_that_are("ship", "fleet")
    school.control("Start round")
    assert school["Ana"].press("(0, 4)", "(1, 4)").headline == "Found in 2 searches"
    assert school["Ana"].page.offers("Play the computer")
    school["Ben"].press("(2, 2)", "(0, 4)", "(1, 4)")
    school["Cy"].press("(0, 4)")
    assert not school.board().first("#map")
    board = school.control("End round")
    assert school["Cy"].page.text_of("#hint") == "You found 1 of 2 ship cells."
    assert school["Cy"].press("Review game").response.status_code == 200
    assert school.standings() == ["1 Ana 2 2", "2 Ben 2 3", "3 Cy 1 1"]

    def first_row(page, sea):
        return [face.text() for face in page.select("#map .sea")[sea].css(".face")][:3]

    # Of the 40 places for the ship, 2 cover a corner and 3 a cell on the edge.
    assert (first_row(board, 0), first_row(board, 1)[:2]) == (["3", "2", ""], ["5%", "8%"])
    assert first_row(school.teacher.open(f"{school.board_url}?opening=on"), 0) == ["3", "", ""]
    assert not board.first("#map .hull")
    assert school.teacher.open(f"{school.board_url}?fleet=on").first("#map .hull")
    school.control("Start round", activity="matches")
    assert school["Ana"].page.kind == "placing"


def test_the_bell_decides_by_hits(clock):
    school = School("matches", "Ana", "Ben", "Cy", "Di", "Ed", "Flo")
    assert school.control("Start round", minutes="2").text_of("#bell") == "2:00"
    decided, drawn, unplayed = school.games()
    school.deploy(*decided, *drawn)
    leader, trailer = school.in_turn(*decided)
    school[leader].press("A1")
    school[school.in_turn(*drawn)[0]].press("E5")
    clock.now += 120
    late = school[leader].press("B1")
    assert late.text_of("#hint") == "Time is up, so the hits decide: 1 to 0."
    school.catch_up()
    headlines = [school[name].page.headline for name in (leader, trailer, drawn[0], unplayed[0])]
    assert headlines == ["You win", f"{leader} wins", "A draw", "Time is up"]
    points = {row["Name"]: int(row["Points"]) for row in school.results()}
    assert [points[name] for name in (leader, trailer, *drawn, *unplayed)] == [2, 0, 1, 1, 0, 0]
    assert not school[leader].page.find("Play the computer")
    school.watch(leader)
    assert school.teacher.press("Review game").find("Back to the board")


def test_the_bell_can_be_set_later_and_bad_minutes_start_nothing():
    school = School("hunt", "Ana")
    assert "1 to 120" in school.control("Start round", minutes="1.5").notice
    assert not school.control("Start round").first("#bell")
    assert school.control("Set the bell", minutes="5").text_of("#bell") == "5:00"
    assert school["Ana"].page.text_of("#seconds") == "5:00"


@pytest.mark.parametrize("activity", ["matches", "pairs"])
def test_a_pause_covers_every_screen_and_stops_every_clock(activity, clock):
    school = School(activity, "Ana", "Ben", lesson=f"{TINY}&timer=90")
    school.control("Start round", minutes="2")
    if activity == "pairs":
        school["Ana"].press(REVEAL)
    stale = school["Ana"].other_tab()
    clock.now += 30
    school.control("Pause every screen")
    clock.now += 3600
    assert stale.press("Arrange fleet").kind == school["Ben"].reload().kind == "held"
    assert not stale.page.select(".sea")
    assert school.control("Resume").text_of("#bell") == "1:30"
    if activity == "pairs":
        school["Ana"].press(REVEAL)
    assert school["Ana"].page.text_of("#seconds") == "60"
    assert not school["Ana"].page.cells_that_are("ship", "fleet")
    clock.now += 60
    school["Ana"].send("look")
    assert school.states()["Ana"] != "Placing"


def test_a_screen_asks_for_news_less_often_while_its_pupil_has_a_move():
    school = School("matches", "Ana", "Ben")

    def pace(page):
        return page.first("#screen").attrs["data-every"]

    assert pace(school["Ana"].page) == "1400"
    school.control("Start round")
    assert pace(school["Ana"].page) == "3000"
    assert pace(school["Ana"].deploy()) == "1400"


def test_a_pause_calls_a_pupil_back_from_a_review():
    school = School("matches", "Ana", "Ben")
    school.control("Start round")
    school.win("Ana", "Ben")
    school["Ana"].press("Review game")
    assert poll(school["Ana"]).status_code == 204
    school.control("Pause every screen")
    assert school["Ana"].page.kind == "held"


def test_presses_sent_twice_or_from_an_earlier_round_act_once():
    school = School("hunt", "Ana")
    school.board()
    second_half = school.teacher.other_tab()
    school.control("Start round")
    assert second_half.press("Start round").headline == "Round 1"
    old_tab = school["Ana"].other_tab()
    school.control("End round")
    school.control("Start round")
    assert old_tab.press("C3").cells()["C3"] == "unknown"
    again = school["Ana"].other_tab()
    school["Ana"].press("C3")
    assert again.press("C3").headline == "Search 2"


def test_a_class_offers_no_hint_no_pause_and_no_claim():
    # Without Hit again, the computer cannot win with its first turn.
    school = School("matches", "Ana", lesson="size=5&fleet=2&quick=on")
    school.control("Start round")
    page = school["Ana"].deploy()
    assert not any(map(page.find, ["Hint", "Pause", "Restart", "Resign"]))
    for press in ("hint on", "pause", "claim", "again"):
        assert school["Ana"].send(press).notice == "That cannot be done in a class."
    school["Ana"].press("C3")
    assert "You: C3" in school["Ana"].press("Move log").text_of("li")
