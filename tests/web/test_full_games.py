import pytest

from games.engine.computer import Level
from games.engine.rules import PRESETS
from tests.web.fleets import SHORT, SHORT_CELLS, sink, start_against
from tests.web.player import REVEAL

SMALL = "size=5&fleet=3-2"
# A player who searches row by row meets water, hits and sinkings within seven cells.
SOON_FOUND = "B1-D1 A2-B2"


@pytest.mark.parametrize("turn", ["alternate", "hit-again", "salvo"])
@pytest.mark.parametrize("opponent", ["hard", "device"])
def test_a_whole_game(player, opponent, turn):
    player.start(f"{SMALL}&opponent={opponent}&turn={turn}&first=random&identify=on")
    player.deploy(SOON_FOUND)
    if opponent == "device":
        player.press(REVEAL)
        player.deploy(SOON_FOUND)
    end = player.play_to_the_end()
    assert end.headline in {"You win", "Computer wins", "Player 1 wins", "Player 2 wins"}
    assert len(end.select(".hull")) == 4
    assert ("<html" in end.html) is not player.htmx


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("level", Level)
def test_every_level_opens_every_preset(visitor, preset, level):
    visitor.start(f"preset={preset}&opponent={level}&first=2")
    assert visitor.deploy().headline == "Computer’s turn"
    page = visitor.press("CPU turn")
    assert page.headline == "Your turn"
    assert page.speech.startswith("Computer: ")


def test_a_win_counts_once_in_the_record_and_can_be_reset(player):
    start_against(player, SHORT, "preset=short&turn=hit-again&opponent=easy")
    assert sink(player, SHORT_CELLS).headline == "You win"
    player.reload()
    player.send("look")
    assert player.open("/").text_of(".record tr + tr") == "Easy 1 0 0"
    assert player.page.find("Continue") is None
    player.press("Reset record", "Reset record")
    assert "Expert has forgotten" in player.page.notice
    assert player.client.session["record"]["fleets"] == []
    assert not player.page.select(".record")


def test_losing_shows_the_ships_that_were_not_found(visitor):
    start_against(visitor, "C5-E5 E1-E2", f"{SMALL}&opponent=hard&quick=on&turn=hit-again")
    water = [c for c in visitor.page.cells() if c not in {"C5", "D5", "E5", "E1", "E2"}]
    while visitor.page.kind != "finished":
        visitor.press(water.pop())
    assert visitor.page.headline == "Computer wins"
    assert visitor.page.cells_that_are("ship") == ["E1", "E2", "C5", "D5", "E5"]
    assert visitor.open("/").text_of(".record tr + tr") == "Hard 0 1 0"


def test_expert_is_given_only_fleets_from_finished_games(visitor, monkeypatch):
    studied = []

    def searcher(level, chart, count, rng, past_fleets):
        studied.append([str(ship.start) for fleet in past_fleets for ship in fleet])
        return chart.unsearched[:count]

    monkeypatch.setattr("games.play.turns.choose_cells", searcher)
    start_against(visitor, SHORT, "preset=short&turn=hit-again&opponent=expert", own_fleet=SHORT)
    visitor.press("H8", "Search", "CPU turn")
    sink(visitor, SHORT_CELLS)
    assert not any(studied)
    visitor.press("Play again")
    visitor.deploy("E8-H8 H1-H3 D4-D5")
    visitor.press("CPU turn")
    assert studied[-1] == ["A1", "A3", "A5"]


def test_play_again_keeps_the_games_rules_and_leaves_the_settings(player):
    start_against(player, SHORT, "preset=short&turn=hit-again")
    player.open("/?preset=salvo")
    player.press("Save and show these rules", "Continue")
    sink(player, SHORT_CELLS)
    settings = player.client.session["settings"]
    assert len(player.press("Play again").cells("fleet")) == 64
    assert player.deploy().headline == "Computer’s turn"
    assert player.client.session["settings"] == settings
    assert "Salvo" in player.open("/").text_of("#summary")
