"""A way to count trios of places that all clash with each other, without listing them.

A knot is a set of places, with a sign. For any three places, the signs of the knots that hold all
three add up to 1 if each clashes with both others, and to 0 if not.

Ships are rectangles, and rectangles that overlap in pairs have a rectangle in common (Helly's
theorem). In any rectangle, points - joins + squares = 1 (Euler's formula). So every point, join
and square of the grid is a knot, holding the places that cover it.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.engine.odds.places import Flags, Matrix, Places
from games.engine.rules import Spacing

_Family = tuple[int, Flags]
"""A sign, and a grid of knots for each place."""


class Knots(NamedTuple):
    members: Flags  # A row for each place and a column for each knot.
    signs: Matrix


@lru_cache(maxsize=8)
def knots_of(places: Places) -> Knots:
    families = _families(places.cells.reshape(-1, places.size, places.size) > 0, places.spacing)
    members = np.hstack([grids.reshape(len(grids), -1) for _, grids in families])
    signs = np.concatenate([np.full(grids[0].size, sign, np.float32) for sign, grids in families])
    used = members.any(axis=0)
    return Knots(np.ascontiguousarray(members[:, used]), signs[used])


def _families(grids: Flags, spacing: Spacing) -> list[_Family]:
    if spacing is Spacing.TOUCHING:
        return [(1, grids), *_joins_and_squares(grids)]
    # Ships that may not touch clash when they share a corner point, so those make the grid.
    around = _quarters(grids)
    points: Flags = np.logical_or.reduce(around)
    if spacing is Spacing.CORNERS_CLEAR:
        return [(1, points), *_joins_and_squares(points)]
    # Two ships that meet only tip to tip do not clash. A trio that has such a pair has just that
    # point in common, and is taken out there by inclusion and exclusion, once for each diagonal.
    tips = around & (around.sum(axis=0) == 1)
    families = [(-1, points), *_joins_and_squares(points)]
    for tip, opposite in ((tips[0], tips[3]), (tips[1], tips[2])):
        families += [(1, points & ~tip), (1, points & ~opposite), (-1, points & ~tip & ~opposite)]
    return families


def _joins_and_squares(points: Flags) -> list[_Family]:
    across = points[:, :, :-1] & points[:, :, 1:]
    down = points[:, :-1] & points[:, 1:]
    return [(-1, across), (-1, down), (1, across[:, :-1] & across[:, 1:])]


def _quarters(grids: Flags) -> Flags:
    """The cells to the north-west, north-east, south-west and south-east of each inner point."""
    return np.array([grids[:, :-1, :-1], grids[:, :-1, 1:], grids[:, 1:, :-1], grids[:, 1:, 1:]])
