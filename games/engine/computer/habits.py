"""What Expert learns from the fleets that finished games revealed.

A trait, such as hugging the border, is a list of guesses at how strongly it tilts a player's
choice of places. Each guess is believed by Bayes' rule, starting from a strong belief in no tilt,
so a habit counts only once it has predicted the fleets better than chance.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from games.engine.chart import Chart
from games.engine.computer.chances import elbow_room
from games.engine.fleet import Fleet
from games.engine.odds.places import Flags, Matrix, Places, Weights, places_for
from games.engine.odds.position import Position
from games.engine.rules import Rules

FLEETS_REMEMBERED = 10

# The belief in each trait before any fleet is seen.
_SUSPICION = 0.05
# A tilt whose logarithm varies less than this across the sea is mostly chance, and is ignored.
_FAINTEST_HABIT = 0.2
# How many times likelier a place with the trait may be than one without.
_TILTS = (1 / 30, 1 / 10, 1 / 3, 3, 10, 30)
# How often a player may put a ship back where one like it lay before.
_REPEAT_RATES = np.array([0.2, 0.5, 0.9])


@lru_cache(maxsize=64)
def learn_habits(rules: Rules, past_fleets: tuple[Fleet, ...]) -> Matrix:
    """For each place, how many times likelier this player is to use it than a random hider."""
    places = places_for(rules)
    recent = (ship for fleet in past_fleets[-FLEETS_REMEMBERED:] for ship in fleet)
    seen = [places.row_of[ship] for ship in recent if ship in places.row_of]
    no_habit = np.ones(len(places.ships), np.float32)
    if not seen:
        return no_habit
    by_chance = expected = _chances_on_empty_sea(rules)
    for features in _traits(places):
        tilted = [expected * np.where(has, tilt, 1) for has in features for tilt in _TILTS]
        guesses = _normalised(places, np.array([expected, *tilted]))
        expected = _beliefs(guesses[:, seen]) @ guesses
    habits = (_with_repeats(places, expected, seen) / by_chance).astype(np.float32)
    return habits if np.log(habits).std() > _FAINTEST_HABIT else no_habit


def _traits(places: Places) -> Iterator[list[Flags]]:
    """Each trait as rival ways to tell which places have it."""
    last = places.size - 1
    left, top, right, bottom = np.array([(*ship.start, *ship.end) for ship in places.ships]).T
    inset = np.minimum.reduce([left, top, last - right, last - bottom])
    along_border = (right == 0) | (bottom == 0) | (left == last) | (top == last)
    yield [inset == 0, along_border, inset <= 1]
    yield [((left == 0) | (right == last)) & ((top == 0) | (bottom == last))]
    yield [places.is_down]
    yield [left + right < last]
    yield [top + bottom < last]


def _with_repeats(places: Places, expected: Weights, seen: list[int]) -> Weights:
    """Allow for favourite places, judging each ship only by the ships seen before it."""
    rates = np.concatenate([[0], _REPEAT_RATES])[:, None]
    used = expected * 1e-6  # Until a length has been seen, repeating it predicts nothing new.
    likelihoods = []
    for row in seen:
        repeat = used[row] / used[places.lengths == places.lengths[row]].sum()
        likelihoods.append((1 - rates) * expected[row] + rates * repeat)
        used[row] += 1
    guesses = (1 - rates) * expected + rates * _normalised(places, used)
    blend: Weights = _beliefs(np.hstack(likelihoods)) @ guesses
    return blend


def _beliefs(likelihoods: Weights) -> Weights:
    """From the chance that each guess gave to each ship seen. The first guess is no habit."""
    rivals = len(likelihoods) - 1
    evidence = np.log([1 - _SUSPICION, *[_SUSPICION / rivals] * rivals])
    evidence += np.log(likelihoods).sum(axis=1)
    beliefs: Weights = np.exp(evidence - evidence.max())
    return beliefs / float(beliefs.sum())


def _normalised(places: Places, odds: Weights) -> Weights:
    """Scaled so that the places of each length add up to 1."""
    _, starts, sizes = np.unique(places.lengths, return_index=True, return_counts=True)
    totals: Weights = np.add.reduceat(odds, starts, axis=-1)
    return odds / totals.repeat(sizes, axis=-1)


def _chances_on_empty_sea(rules: Rules) -> Weights:
    # Even a random fleet leans to the border, where ships are less in each other's way.
    position = Position.of(Chart(rules))
    chances = np.empty(len(position.options))
    chances[position.options] = elbow_room(position, np.ones_like(chances, np.float32))
    return _normalised(position.places, np.maximum(chances, 1e-12))
