"""Synthetic players, each with one habit."""

from functools import cache
from itertools import accumulate

from games.engine.errors import PlacementError
from games.engine.fleet import check_fleet
from games.engine.geometry import all_ships


def touches_border(ship, size):
    return any(cell.column in (0, size - 1) or cell.row in (0, size - 1) for cell in ship.cells)


def lies_along_border(ship, size):
    return all(cell.column in (0, size - 1) or cell.row in (0, size - 1) for cell in ship.cells)


def habitual_fleet(rules, rng, habit, tilt):
    """A legal fleet in which a place that shows `habit` is `tilt` times as likely as another."""
    while True:
        fleet = tuple(
            rng.choices(
                all_ships(rules.size, length), cum_weights=_weights(rules.size, length, habit, tilt)
            )[0]
            for length in rules.fleet
        )
        try:
            check_fleet(rules, fleet)
        except PlacementError:
            continue
        return fleet


@cache
def _weights(size, length, habit, tilt):
    return list(accumulate(tilt if habit(ship, size) else 1 for ship in all_ships(size, length)))
