"""How Expert hides: away from where a good searcher looks first, but not predictably so."""

from functools import lru_cache
from random import Random

import numpy as np

from games.engine.arrangement import arrange_fleet
from games.engine.fleet import Fleet
from games.engine.odds.places import Places, Weights, places_for
from games.engine.rules import Rules

# Each pass lifts every ship in turn and puts it down again.
_PASSES = 3
# Higher hides better from a searcher that goes by the odds, and worse from one that learns.
_SHYNESS = 2.5


def hide_fleet(rules: Rules, rng: Random) -> Fleet:
    """A legal fleet, drawn with a lean toward sheltered places (Gibbs sampling)."""
    places = places_for(rules)
    shelter = _shelter(places)
    rows = [places.row_of[ship] for ship in arrange_fleet(rules, rng)]
    for _ in range(_PASSES):
        for index, length in enumerate(rules.fleet):
            taken = places.berths[rows[:index] + rows[index + 1 :]].sum(axis=0)
            free = np.flatnonzero((places.lengths == length) & (places.cells @ taken == 0))
            [rows[index]] = rng.choices(free.tolist(), shelter[free].tolist())
    return tuple(places.ships[row] for row in rows)


@lru_cache(maxsize=8)
def _shelter(places: Places) -> Weights:
    """High for places on cells that few other places cross."""
    traffic = places.cells.sum(axis=0, dtype=np.float64)
    exposure: Weights = places.cells @ traffic / places.lengths
    return exposure**-_SHYNESS
