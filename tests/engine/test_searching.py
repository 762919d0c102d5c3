from dataclasses import replace

import pytest

from games.engine import errors
from games.engine.actions import ConfirmFleet, Forfeit, Outcome, Reason, Search
from games.engine.chart import Result
from games.engine.fleet import find
from games.engine.game import Game
from games.engine.notation import parse_cell, parse_cells
from games.engine.rules import Seat, Spacing, TurnRule
from games.engine.view import view_for
from tests.engine.boards import drawn, game_on, rows, search

SIDE_BY_SIDE = """
    1 1 1 .
    2 2 . .
    . . . .
    . . . .
"""
FIVE_SHIPS = """
    1 1 . .
    2 . 3 .
    4 . . .
    5 5 . .
"""
SPACED = """
    . . . . . 2
    . . . . . 2
    . 1 1 1 . .
    . . . . . .
    . . . . . .
    . . . . . .
"""


def test_a_sunk_ship_stands_apart_from_the_open_hits_beside_it():
    game = search(game_on(SIDE_BY_SIDE, turn_rule=TurnRule.HIT_AGAIN), "A1", "A2", "B2", "D4")
    assert drawn(game.chart_of(Seat.ONE)) == rows("""
        x . . .
        # # . .
        . . . .
        . . . o
    """)
    assert game.reports[2].findings[0].ship.length == 2


@pytest.mark.parametrize(
    ("turn_rule", "cells", "next_seat"),
    [
        (TurnRule.ALTERNATE, ["A1"], Seat.TWO),
        (TurnRule.ALTERNATE, ["D4"], Seat.TWO),
        (TurnRule.HIT_AGAIN, ["A1"], Seat.ONE),
        (TurnRule.HIT_AGAIN, ["A2", "B2"], Seat.ONE),
        (TurnRule.HIT_AGAIN, ["A1", "D4"], Seat.TWO),
        (TurnRule.SALVO, ["A1 B1"], Seat.TWO),
    ],
)
def test_who_searches_next(turn_rule, cells, next_seat):
    assert search(game_on(SIDE_BY_SIDE, turn_rule=turn_rule), *cells).turn is next_seat


@pytest.mark.parametrize(("identify", "number"), [(False, None), (True, 2)])
def test_a_hit_names_its_ship_only_under_identify(identify, number):
    game = search(game_on(SIDE_BY_SIDE, identify=identify), "A2")
    assert game.reports[0].findings[0].number == number


def test_a_sinking_does_not_tell_which_of_two_equal_ships_it_was():
    first = search(game_on("1 . 2\n. . .\n. . ."), "C1")
    second = search(game_on("2 . 1\n. . .\n. . ."), "C1")
    assert first.chart_of(Seat.ONE) == second.chart_of(Seat.ONE)
    assert first.reports == second.reports


def test_the_last_cell_wins_with_no_reply():
    game = search(game_on("1 1\n. ."), "A1", "A1", "B1")
    assert game.outcome == Outcome(Seat.ONE, Reason.FLEET_FOUND)
    with pytest.raises(errors.GameOverError):
        game.play(Search(Seat.TWO, parse_cells("B1")))


def test_a_salvo_has_one_cell_for_each_own_ship_afloat():
    game = search(game_on(FIVE_SHIPS, turn_rule=TurnRule.SALVO), "A2 C2 D1 D2 D3")
    assert (game.group_size(Seat.ONE), game.group_size(Seat.TWO)) == (5, 3)


def test_a_salvo_shrinks_to_the_cells_that_are_left():
    game = game_on("1 2 3 4\n5 5 5 5\n. . . .\n. . . .", turn_rule=TurnRule.SALVO)
    game = search(game, *["A3 B3 C3 D3 A4"] * 2, *["B4 C4 D4 A2 B2"] * 2, "A1 B1 C1 D1 C2", "C2")
    assert len(game.chart_of(Seat.TWO).afloat) == 5
    assert game.group_size(Seat.ONE) == 1
    assert search(game, "D2").outcome.winner is Seat.ONE


def test_five_ships_afloat_and_three_cells_left_make_a_group_of_three():
    # No square sea leaves three cells after salvos of five, so this position is set up directly.
    game = game_on(FIVE_SHIPS, turn_rule=TurnRule.SALVO)
    chart, left = game.chart_of(Seat.ONE), parse_cells("D4 A1 B4")
    for cell in sorted(set(chart.unsearched) - set(left)):
        chart = chart.after(find(game.fleet_of(Seat.TWO), chart, cell))
    game = replace(game, _charts=(chart, game.chart_of(Seat.TWO)))
    assert game.group_size(Seat.ONE) == 3
    assert game.play(Search(Seat.ONE, left)).outcome.winner is Seat.ONE


def test_cells_after_the_winning_one_stay_unsearched():
    game = search(game_on(SIDE_BY_SIDE, turn_rule=TurnRule.SALVO), "A1 B1", "D1 D2", "A2 B2", "D3")
    game = search(game, "C1 D4")
    assert game.outcome.winner is Seat.ONE
    assert [finding.result for finding in game.reports[-1].findings] == [Result.SUNK]
    assert parse_cell("D4") in game.chart_of(Seat.ONE).unsearched


@pytest.mark.parametrize(
    ("seat", "cells", "error"),
    [
        (Seat.ONE, "A1 A1 B1 C1 D1", errors.RepeatedCellError),
        (Seat.ONE, "A1 B1 C1 D1", errors.GroupSizeError),
        (Seat.ONE, "A1 B1 C1 D1 A2 B2", errors.GroupSizeError),
        (Seat.ONE, "A1 B1 C1 D1 E1", errors.CellOffSeaError),
        (Seat.TWO, "A1 B1 C1 D1 A2", errors.OutOfTurnError),
    ],
)
def test_illegal_salvos(seat, cells, error):
    with pytest.raises(error):
        game_on(FIVE_SHIPS, turn_rule=TurnRule.SALVO).play(Search(seat, parse_cells(cells)))


def test_a_cell_is_searched_once():
    with pytest.raises(errors.AlreadySearchedError) as refusal:
        search(game_on(SIDE_BY_SIDE), "D4", "D4", "D4")
    assert str(refusal.value.cell) == "D4"


def test_nobody_searches_or_resigns_before_both_fleets_are_confirmed():
    whole = game_on(SIDE_BY_SIDE)
    half = Game.replay(whole.rules, Seat.ONE, whole.actions[:1])
    for action in (Search(Seat.ONE, parse_cells("A1")), Forfeit(Seat.TWO)):
        with pytest.raises(errors.StillPlacingError):
            half.play(action)
    with pytest.raises(errors.FleetConfirmedError):
        half.play(ConfirmFleet(Seat.ONE, whole.fleet_of(Seat.ONE)))


def test_a_side_may_resign_out_of_turn():
    assert game_on(SIDE_BY_SIDE).play(Forfeit(Seat.TWO)).outcome == Outcome(
        Seat.ONE, Reason.RESIGNED
    )


def test_the_other_fleet_enters_the_view_only_at_the_end():
    game = search(game_on("1 1\n. ."), "A1", "A2")
    assert view_for(game, Seat.TWO).other_fleet == ()
    assert view_for(search(game, "B1"), Seat.TWO).other_fleet == game.fleet_of(Seat.ONE)


@pytest.mark.parametrize(
    ("spacing", "expected"),
    [
        (Spacing.TOUCHING, ". . . . . #\n. . . . . #\n. x x . . .\n. . . . . ."),
        (Spacing.EDGES_CLEAR, ". . . . - #\n. - - . - #\n. x x . . -\n. - - . . ."),
        (Spacing.CORNERS_CLEAR, ". . . . - #\n- - - - - #\n. x x . - -\n- - - - . ."),
    ],
)
def test_cells_that_spacing_rules_out(spacing, expected):
    game = game_on(SPACED, spacing=spacing, turn_rule=TurnRule.HIT_AGAIN)
    chart = search(game, "F1", "F2", "B3", "C3").chart_of(Seat.ONE)
    assert drawn(chart, chart.ruled_out())[:4] == rows(expected)


def test_a_ruled_out_cell_may_still_be_searched():
    game = game_on(SPACED, spacing=Spacing.CORNERS_CLEAR, turn_rule=TurnRule.HIT_AGAIN)
    assert search(game, "F1", "F2", "E1").reports[-1].findings[0].result is Result.WATER
