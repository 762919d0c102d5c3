"""Small seeded checks of the levels' order. The benchmark measures their strength."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from games.engine.arena import hidden_fleets, hunt, hunts
from games.engine.arrangement import arrange_fleet
from games.engine.computer import FLEETS_REMEMBERED, Level
from games.engine.computer.habits import learn_habits
from games.engine.odds.places import places_for
from games.engine.rules import PRESETS
from tests.computer.habits import habitual_fleet, lies_along_border

STANDARD = PRESETS["standard"]


@pytest.mark.parametrize(("preset", "games"), [("standard", 15), ("salvo", 15), ("short", 30)])
def test_the_levels_stay_in_order(preset, games):
    rules = PRESETS[preset]
    fleets = list(islice(hidden_fleets(Level.HARD, rules, seed=1), games))
    easy, normal, hard = (
        fmean(len(game.searches) for game in hunts(level, rules, fleets, seed=1))
        for level in (Level.EASY, Level.NORMAL, Level.HARD)
    )
    assert easy > normal > hard


def test_expert_searches_as_hard_does_until_it_has_seen_a_fleet():
    fleet = arrange_fleet(STANDARD, Random(1))
    hard, expert = (hunt(level, STANDARD, fleet, Random(2)) for level in (Level.HARD, Level.EXPERT))
    assert hard.searches == expert.searches


def test_only_expert_profits_from_a_border_habit():
    rng = Random(1)
    fleets = tuple(habitual_fleet(STANDARD, rng, lies_along_border, 30) for _ in range(9))

    def mean(level, past):
        return fmean(len(hunt(level, STANDARD, f, Random(1), past).searches) for f in fleets[3:])

    hard = mean(Level.HARD, fleets[:3])
    assert hard == mean(Level.HARD, ())
    assert mean(Level.EXPERT, fleets[:3]) < hard - 8


def test_expert_goes_straight_to_a_fleet_that_is_always_the_same():
    fleet = arrange_fleet(STANDARD, Random(1))
    assert len(hunt(Level.EXPERT, STANDARD, fleet, Random(1), (fleet,) * 3).searches) <= 20


def test_random_fleets_teach_next_to_nothing():
    rng = Random(1)
    players = [tuple(arrange_fleet(STANDARD, rng) for _ in range(10)) for _ in range(20)]
    assert fmean(abs(learn_habits(STANDARD, past) - 1).mean() for past in players) < 0.05


def test_old_fleets_are_forgotten():
    rng = Random(1)
    old = tuple(habitual_fleet(STANDARD, rng, lies_along_border, 30) for _ in range(10))
    new = tuple(arrange_fleet(STANDARD, rng) for _ in range(FLEETS_REMEMBERED))
    assert (learn_habits(STANDARD, old + new) == learn_habits(STANDARD, new)).all()


def test_learns_from_fleets_placed_under_another_spacing_rule():
    rng, classic = Random(1), PRESETS["classic"]
    past = tuple(habitual_fleet(STANDARD, rng, lies_along_border, 30) for _ in range(3))
    is_along = [lies_along_border(ship, 10) for ship in places_for(classic).ships]
    assert learn_habits(classic, past)[is_along].min() > 1
