"""A hunt: one seat hides a fleet, and the other searches until it is found."""

import pytest

from games.engine.actions import ConfirmFleet, Forfeit, Outcome, Reason, Search
from games.engine.errors import HunterFleetError, OutOfTurnError, OverlapError, StillPlacingError
from games.engine.game import Game
from games.engine.notation import parse_cells, parse_fleet
from games.engine.rules import HIDER, HUNTER, PRESETS, Rules
from games.engine.view import Phase, view_for
from tests.engine.boards import drawn, fleet_from, rows, search

RULES = Rules(size=4, fleet=(3, 2))
FLEET = fleet_from("""
    1 1 1 .
    . . . .
    . . . 2
    . . . 2
""")


def test_the_hunter_keeps_the_turn_until_the_fleet_is_found():
    game = search(Game.hunt(RULES, FLEET), "A2", "A1", "B1", "D1", "C1", "D3")
    assert drawn(game.chart_of(HUNTER)) == rows("""
        # # # o
        o . . .
        . . . x
        . . . .
    """)
    assert (game.turn, game.outcome) == (HUNTER, None)
    assert search(game, "D4").outcome == Outcome(HUNTER, Reason.FLEET_FOUND)


@pytest.mark.parametrize("preset", PRESETS)
def test_any_preset_is_hunted_a_cell_at_a_time_and_against_no_clock(preset):
    rules = PRESETS[preset].as_hunt()
    assert (Game.start(rules).group_size(HUNTER), rules.setup_seconds) == (1, None)
    assert (rules.fleet, rules.spacing) == (PRESETS[preset].fleet, PRESETS[preset].spacing)


def test_the_hider_places_and_the_hunter_waits_for_it():
    game = Game.start(RULES.as_hunt(), first=HIDER)
    assert [view_for(game, seat).phase for seat in (HIDER, HUNTER)] == [
        Phase.PLACING,
        Phase.SEARCHING,
    ]
    with pytest.raises(StillPlacingError):
        search(game, "A1")
    with pytest.raises(HunterFleetError):
        game.play(ConfirmFleet(HUNTER, FLEET))
    assert view_for(game.play(ConfirmFleet(HIDER, FLEET)), HUNTER).may_search


@pytest.mark.parametrize("action", [Search(HIDER, parse_cells("A1")), Forfeit(HIDER)])
def test_the_hider_has_no_move(action):
    with pytest.raises(OutOfTurnError):
        search(Game.hunt(RULES, FLEET), "A2").play(action)


def test_the_fleet_must_be_legal():
    with pytest.raises(OverlapError):
        Game.hunt(RULES, parse_fleet("A1-C1 A1-A2"))


def test_the_fleet_shows_only_once_the_hunt_is_over():
    game = search(Game.hunt(RULES, FLEET), "A1")
    twin = search(Game.hunt(RULES, parse_fleet("A1-A3 C4-D4")), "A1")
    assert view_for(game, HUNTER) == view_for(twin, HUNTER)
    ended = view_for(game.play(Forfeit(HUNTER, timed_out=True)), HUNTER)
    assert (ended.other_fleet, ended.outcome) == (FLEET, Outcome(HIDER, Reason.TIMED_OUT))
