"""A quick approximation of the odds, good enough to search by."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from games.engine.odds.partial import cover_hits
from games.engine.odds.places import Indices, Matrix, Places
from games.engine.odds.position import Position

# Past this many places the table of clashes is too large to read in a move.
_MOST_PLACES_TO_CROWD = 1_000


class Chances(NamedTuple):
    """The chance of a ship on each cell. All are zero if no layout was found."""

    wounded: Matrix  # One that has been hit.
    unhit: Matrix  # One that has not, with a row for each squadron.

    @property
    def total(self) -> Matrix:
        total: Matrix = self.wounded + self.unhit.sum(axis=0)
        return total


class Forecast:
    """Ships on hits are placed exactly, in at most `most` ways, and the others approximately."""

    def __init__(self, position: Position, habits: Matrix, most: int, rng: Random) -> None:
        self.position = position
        self._odds = habits[position.options]
        self._layouts = cover_hits(position, self._odds, most, rng)
        self._room = self._layouts.room_for(slice(None)).astype(np.float32)

    def presume_water(self, column: int) -> None:
        self._odds = self._odds * (1 - self.position.cells[:, column])
        weights = self._layouts.weights * (1 - self._layouts.occupied[:, column])
        self._layouts = replace(self._layouts, weights=weights)

    def open_rows(self, squadron: int) -> Indices:
        """The places that are still open to a squadron, given the water presumed."""
        return self.position.options.compress((self.position.owners == squadron) & (self._odds > 0))

    def chances(self) -> Chances:
        position, layouts = self.position, self._layouts
        odds = position.membership * self._odds
        if not len(position.hits):
            odds *= elbow_room(position, self._odds)
        freedom = self._room @ odds.T
        shares = layouts.shares(freedom).astype(np.float32)
        per_place = shares[:, None] * layouts.left.astype(np.float32) / np.maximum(freedom, 1e-20)
        taken = (per_place.T @ self._room) * odds
        return Chances(shares @ layouts.occupied, taken @ position.cells)


def elbow_room(position: Position, odds: Matrix) -> Matrix:
    """For each option, the chance that no other ship is in its way. No ship may have been hit."""
    places, counts = position.places, position.ship_counts
    if counts.sum() == 1 or len(places.ships) > _MOST_PLACES_TO_CROWD:
        return np.ones_like(odds)
    shares = np.zeros(len(places.ships), np.float32)
    totals = np.maximum(position.per_squadron(odds), 1e-20)
    shares[position.options] = odds / totals[position.owners]
    spans = (places.span_of(squadron.length) for squadron in position.squadrons)
    in_the_way = np.array([shares[span] @ _clashes(places)[span] for span in spans])
    logs = np.log(np.maximum(1 - in_the_way[:, position.options], 1e-3))
    others = counts.astype(np.float32) @ logs - (logs * position.membership).sum(axis=0)
    room: Matrix = np.exp(others - others.max(initial=-np.inf))
    return room


@lru_cache(maxsize=8)
def _clashes(places: Places) -> Matrix:
    rows = np.arange(len(places.ships))
    return places.clashes(rows, rows)
