import pytest

from tests.web.fleets import SHORT, SHORT_CELLS, SHORT_ELSEWHERE, sink
from tests.web.player import REVEAL


def assert_privacy(page, name):
    assert page.headline == f"Pass the device to {name}"
    assert [button.text() for button in page.select("#screen button")] == [REVEAL]
    assert not page.select("table, .turn, .afloat")


@pytest.mark.parametrize("first", [1, 2])
def test_a_privacy_screen_follows_each_fleet_and_each_turn(player, first):
    player.start(f"preset=short&opponent=device&first={first}")
    assert_privacy(player.deploy(), "Player 2")
    assert player.press(REVEAL).cells_that_are("ship", "fleet") == []
    assert_privacy(player.deploy(), f"Player {first}")
    assert_privacy(player.press(REVEAL, "H4", "Search", "Next turn"), f"Player {3 - first}")
    assert player.press(REVEAL).speech.startswith(f"Player {first}: H4 ")


def test_the_fleet_is_the_holders_and_is_sent_only_on_request(player):
    assert player.start_shared(SHORT, SHORT_ELSEWHERE).cells("fleet") == {}
    assert player.press("Your fleet").cells("fleet")["A1"] == "ship 1"
    player.press("Search grid", "A1", "Search")
    assert player.press("Your fleet").cells("fleet")["A1"] == "ship 1"
    assert player.press("Next turn", REVEAL).cells("fleet") == {}
    assert player.press("Your fleet").cells("fleet")["A1"] == "water"


def test_reload_continue_and_a_second_tab_land_on_the_privacy_screen(player):
    player.start_shared(SHORT, SHORT_ELSEWHERE)
    player.press("C4", "Your fleet")
    assert_privacy(player.other_tab().open("/play/"), "Player 1")
    assert_privacy(player.reload(), "Player 1")
    player.open("/")
    assert_privacy(player.press("Continue"), "Player 1")
    page = player.press(REVEAL)
    assert (page.cells()["C4"], page.cells("fleet")) == ("queued 1", {})


@pytest.mark.parametrize("press", ["show fleet", "reveal", "resume", "look", "next", "nonsense"])
def test_the_last_players_tab_never_shows_the_next_players_view(player, press):
    player.start_shared(SHORT, SHORT_ELSEWHERE)
    player.press("A1", "Search")
    old_tab = player.other_tab()
    player.press("Next turn", REVEAL, "Your fleet")
    assert_privacy(old_tab.send(press), "Player 2")


def test_nothing_but_reveal_lifts_the_privacy_screen(player):
    player.start("opponent=device")
    player.deploy()
    for press in ("arrange", "resume", "pause", "look", "show fleet"):
        assert_privacy(player.send(press), "Player 2")


def test_game_pages_are_never_stored(player):
    assert "no-store" in player.start_shared().response["Cache-Control"]


def test_the_pause_screen_holds_no_grid(player):
    player.start_shared()
    page = player.press("Your fleet", "Pause")
    assert page.headline == "Paused"
    assert not page.select("table, .turn, .afloat")
    assert player.press("Resume").cells_that_are("unknown")


def test_names_are_text_and_keep_a_running_score(player):
    player.open("/?preset=short&turn=hit-again&opponent=device")
    player.press("Start game", name1="  <i>Ana ", name2="Ben")
    assert_privacy(player.deploy(SHORT), "Ben")
    player.press(REVEAL)
    assert_privacy(player.deploy(SHORT), "<i>Ana")
    player.press(REVEAL)
    assert sink(player, SHORT_CELLS).headline == "<i>Ana wins"
    assert "<i>Ana" not in player.page.html
    assert_privacy(player.press("Play again"), "<i>Ana")
    assert "Games won by <i>Ana: 1. By Ben: 0." in player.page.text_of("#hint")


def test_a_restart_by_the_second_player_does_not_show_them_the_first_players_new_fleet(player):
    player.start("preset=classic&opponent=device")
    assert_privacy(
        player.press("Confirm fleet", REVEAL, "Restart", "Discard and start"), "Player 1"
    )


def test_table_mode_shows_both_search_grids_and_no_fleet_or_privacy_screen(player):
    player.start("preset=short&opponent=device&table=on")
    assert_privacy(player.deploy(SHORT), "Player 2")
    assert_privacy(player.reload(), "Player 2")
    player.press(REVEAL)
    assert player.deploy(SHORT_ELSEWHERE).headline == "Player 1’s turn"
    for page in (player.press("H8", "Search", "Next turn"), player.reload()):
        assert page.headline == "Player 2’s turn"
        assert page.cells("fleet")["H8"] == "hit"
        assert not page.select(".hull, [aria-label*=ship]")


def test_the_next_player_is_not_named_while_the_last_ones_screen_shows(player):
    player.start_shared(SHORT, SHORT, "preset=short&name1=Ann&name2=Bob")
    assert (
        player.press("Your fleet", "Search grid", "H8", "Search").headline == "Ann’s turn is over"
    )
    assert player.press("Next turn").headline == "Pass the device to Bob"


def test_with_quick_search_a_turn_is_the_cell_and_the_handover(player):
    player.start_shared(SHORT, SHORT)
    assert player.press("Quick search", "H8", "Next turn", REVEAL).headline == "Player 2’s turn"


def test_the_setup_clock_stops_behind_the_privacy_screen_of_a_reload(player, clock):
    player.start("preset=classic&opponent=device")
    clock.now += 20
    for _reload in range(2):
        assert player.reload().headline == "Pass the device to Player 1"
        clock.now += 200
    page = player.press(REVEAL)
    assert (page.headline, page.text_of("#seconds")) == ("Player 1: place your fleet", "70")
    clock.now += 71
    assert player.reload().headline == "Pass the device to Player 2"


def test_right_to_left_names_keep_their_place_beside_their_scores(player):
    names = "name1=דנה&name2=ليلى"
    player.start_shared("A1-B1", "A1-B1", f"size=5&fleet=2&turn=hit-again&quick=on&{names}")
    standing = player.press("A1", "B1").text_of("#standing")
    assert standing == "Games won by \u2068דנה\u2069: 1. By \u2068ليلى\u2069: 0."
