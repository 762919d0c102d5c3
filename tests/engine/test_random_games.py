"""Seeded random games under every combination of rules."""

from contextlib import nullcontext
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.actions import ConfirmFleet, Search
from games.engine.arrangement import arrange_fleet
from games.engine.errors import IllegalActionError
from games.engine.game import Game
from games.engine.geometry import Cell
from games.engine.notation import format_action, parse_action
from games.engine.rules import PRESETS, Seat, Spacing, TurnRule

every_combination = pytest.mark.parametrize(
    "rules",
    [
        pytest.param(
            replace(PRESETS[sea], turn_rule=turn_rule, spacing=spacing, identify=identify),
            id=f"{sea}-{turn_rule}-{spacing}-{identify}",
        )
        for sea, turn_rule, spacing, identify in product(
            ("standard", "short"), TurnRule, Spacing, (False, True)
        )
    ],
)


def positions(rules, first, rng):
    game = Game.replay(rules, first, [ConfirmFleet(s, arrange_fleet(rules, rng)) for s in Seat])
    for _turn in range(2 * rules.size**2):
        yield game
        if game.outcome:
            return
        cells = rng.sample(game.chart_of(game.turn).unsearched, game.group_size(game.turn))
        game = game.play(Search(game.turn, tuple(cells)))


@every_combination
@settings(max_examples=3)
@given(seed=st.integers(), first=st.sampled_from(Seat))
def test_a_game_ends_with_one_winner_and_replays_to_the_same_state(rules, seed, first):
    *_, game = positions(rules, first, Random(seed))
    assert game.reports[0].seat is first
    assert [seat for seat in Seat if game.chart_of(seat).is_cleared] == [game.outcome.winner]
    saved = [format_action(action) for action in game.actions]
    assert Game.replay(rules, first, map(parse_action, saved)) == game


@every_combination
@settings(max_examples=2)
@given(seed=st.integers())
def test_ruled_out_cells_are_water(rules, seed):
    for game in positions(rules, Seat.ONE, Random(seed)):
        ships = {cell for ship in game.fleet_of(Seat.TWO) for cell in ship.cells}
        assert ships.isdisjoint(game.chart_of(Seat.ONE).ruled_out())


@every_combination
@settings(max_examples=2)
@given(seed=st.integers())
def test_a_search_is_refused_exactly_when_it_breaks_a_rule(rules, seed):
    rng = Random(seed)
    for game in positions(rules, Seat.ONE, rng):
        seat = rng.choice(list(Seat))
        count = game.group_size(game.turn) + rng.choice([-1, 0, 0, 1])
        cells = [
            Cell(rng.randint(-1, rules.size), rng.randint(-1, rules.size)) for _ in range(count)
        ]
        open_cells = set(cells).intersection(game.chart_of(seat).unsearched)
        is_legal = seat is game.turn and len(open_cells) == count == game.group_size(seat)
        with nullcontext() if is_legal and not game.outcome else pytest.raises(IllegalActionError):
            game.play(Search(seat, tuple(cells)))
