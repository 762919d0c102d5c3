"""A quick approximation of the odds, good enough to search by and a hundred times cheaper."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from games.engine.odds.partial import cover_hits
from games.engine.odds.places import Matrix, Places
from games.engine.odds.position import Position

# Past this many places the table of clashes is too large to read in a move.
_MOST_PLACES_TO_CROWD = 1_500


class Chances(NamedTuple):
    """The chance of a ship on each cell."""

    wounded: Matrix  # One that has been hit.
    unhit: Matrix  # One that has not, with a row for each squadron.

    @property
    def total(self) -> Matrix:
        total: Matrix = self.wounded + self.unhit.sum(axis=0)
        return total


def estimate_chances(position: Position, habits: Matrix, most: int, rng: Random) -> Chances:
    """All zero if no layout was found. At most `most` ways to explain the hits are weighed."""
    odds = habits[position.options]
    if not len(position.hits):
        shares = shares_of_unhit_fleet(position, odds)
        return Chances(position.places.mark(()), _by_squadron(position, shares))
    layouts = cover_hits(position, odds, most, rng)
    room = layouts.room_for(slice(None)) * odds
    freedom = position.per_squadron(room)
    weights = layouts.shares(freedom)
    per_place = (weights[:, None] * layouts.left / np.maximum(freedom, 1e-9)).astype(np.float32)
    shares = (per_place.T @ room)[position.owners, np.arange(len(odds))]
    return Chances(weights.astype(np.float32) @ layouts.occupied, _by_squadron(position, shares))


def shares_of_unhit_fleet(position: Position, odds: Matrix) -> Matrix:
    """The chance that each option is taken, less where it would be in the other ships' way."""
    shares = _normalised(position, odds)
    counts, owners = position.ship_counts, position.owners
    if counts.sum() > 1 and len(position.places.ships) <= _MOST_PLACES_TO_CROWD:
        spread = np.zeros((len(counts), len(position.places.ships)), np.float32)
        spread[owners, position.options] = shares
        clear = 1 - (spread @ _clashes(position.places))[:, position.options]
        others = (counts[:, None] - np.eye(len(counts))).astype(np.float32)[:, owners]
        shares = _normalised(position, odds * (np.maximum(clear, 1e-3) ** others).prod(axis=0))
    taken: Matrix = shares * counts.astype(np.float32)[owners]
    return taken


def _normalised(position: Position, odds: Matrix) -> Matrix:
    return odds / np.maximum(position.per_squadron(odds), np.float32(1e-30))[position.owners]


def _by_squadron(position: Position, shares: Matrix) -> Matrix:
    return position.per_squadron(position.cells.T * shares).T


@lru_cache(maxsize=8)
def _clashes(places: Places) -> Matrix:
    rows = np.arange(len(places.ships))
    return places.clashes(rows, rows)
