"""How Expert hides: away from where a good searcher looks first, but not predictably so."""

from functools import lru_cache
from random import Random

import numpy as np

from games.engine.arrangement import arrange_fleet
from games.engine.fleet import Fleet
from games.engine.odds.places import Flags, Matrix, Places, Weights, places_for
from games.engine.rules import Rules

# Each pass lifts every ship in turn and puts it down again.
_PASSES = 3
# More hides better from a searcher that goes by the odds, and worse from one that learns. The
# shortest ship is the shyest, because the game mostly lasts until that one is found.
_SHYNESS = 2.9
_SHYNESS_FALLOFF = 1.2
# Few places pass close by a sunk ship, so a searcher leaves the cells there until late.
_CLOSENESS_BONUS = 4


def hide_fleet(rules: Rules, rng: Random) -> Fleet:
    """A random fleet whose ships are then moved, by chance, toward sheltered places."""
    places = places_for(rules)
    rows = [places.row_of[ship] for ship in arrange_fleet(rules, rng)]
    longest_first = sorted(enumerate(rules.fleet), key=lambda ship: -ship[1])
    for index, length in longest_first * _PASSES:
        span = places.span_of(length)
        taken = places.berths[rows[:index] + rows[index + 1 :]].sum(axis=0)
        free = span.start + np.flatnonzero(places.cells[span] @ taken == 0)
        weights = _shelter(places)[free]
        if length == min(rules.fleet):
            weights[places.cells[free] @ _beside(taken, rules.size) > 0] *= _CLOSENESS_BONUS
        [rows[index]] = rng.choices(free.tolist(), weights.tolist())
    return tuple(places.ships[row] for row in rows)


def _beside(cells: Matrix, size: int) -> Flags:
    grid = np.pad(cells.reshape(size, size) > 0, 1)
    return np.ravel(grid[:-2, 1:-1] | grid[2:, 1:-1] | grid[1:-1, :-2] | grid[1:-1, 2:])


@lru_cache(maxsize=8)
def _shelter(places: Places) -> Weights:
    """High for places on cells that few other places cross."""
    exposure = places.cells @ places.cells.sum(axis=0, dtype=np.float64)
    shyness = _SHYNESS * (places.lengths.min() / places.lengths) ** _SHYNESS_FALLOFF
    shelter: Weights = exposure**-shyness
    return shelter
