"""Partial layouts, grown a ship at a time and thinned at random when there are too many."""

from dataclasses import dataclass
from random import Random

import numpy as np

from games.engine.odds.places import Flags, Indices, Matrix, Weights
from games.engine.odds.position import Position

# Roughly the share of layouts that have a ship on any one cell. It only steers the thinning.
_COVER_CHANCE = 0.1


@dataclass(frozen=True, eq=False)
class PartialLayouts:
    """One row each. A row's weight is the number of partial layouts that it stands for."""

    position: Position
    weights: Weights
    left: Indices  # Ships still to place, by squadron.
    occupied: Matrix
    blocked: Matrix

    @classmethod
    def empty(cls, position: Position) -> "PartialLayouts":
        nothing = np.zeros((1, position.places.size**2), np.float32)
        return cls(position, np.ones(1), position.ship_counts[None], nothing, nothing)

    def room_for(self, options: Indices | slice) -> Flags:
        """For each row, which of these options of the position a ship still to place can take."""
        is_clear: Flags = self.blocked @ self.position.cells[options].T == 0
        return is_clear & (self.left > 0)[:, self.position.owners[options]]

    def shares(self, freedom: Matrix) -> Weights:
        """Each row's share of all layouts, if the ships left kept clear of it but not each other.

        `freedom` is the number of places open to each squadron in each row.
        """
        is_alive = ((freedom > 0) | (self.left == 0)).all(axis=1) & (self.weights > 0)
        if not is_alive.any():
            return np.zeros(len(is_alive))
        logs = (np.log(np.maximum(freedom, 1e-30)) * self.left).sum(axis=1)
        logs[~is_alive] = -np.inf
        shares: Weights = self.weights * np.exp(logs - logs.max())
        return shares / float(shares.sum())

    def extended(self, parents: Indices, options: Indices, weights: Weights) -> "PartialLayouts":
        """New rows, each a parent with one more ship."""
        position = self.position
        left = self.left[parents]
        left[np.arange(len(parents)), position.owners[options]] -= 1
        occupied = self.occupied[parents] + position.cells[options]
        blocked = self.blocked[parents] + position.places.berths[position.options[options]]
        return PartialLayouts(position, weights, left, occupied, blocked)

    def joined(self, other: "PartialLayouts", rows: Indices, weights: Weights) -> "PartialLayouts":
        """These rows, followed by some of another's with new weights."""
        return PartialLayouts(
            self.position,
            np.concatenate([self.weights, weights]),
            np.concatenate([self.left, other.left[rows]]),
            np.concatenate([self.occupied, other.occupied[rows]]),
            np.concatenate([self.blocked, other.blocked[rows]]),
        )


def cover_hits(position: Position, odds: Matrix, most: int, rng: Random) -> PartialLayouts:
    """Every way to put ships on the hits, or a fair sample of `most`. `odds` weighs each option."""
    layouts = PartialLayouts.empty(position)
    if not len(position.hits):
        return layouts
    on_hits = position.cells[:, position.hits]
    # What placing a ship does to a row's promise: it loses its freedom, and explains some hits.
    freedom = np.maximum(position.per_squadron(odds), 1e-9).astype(np.float64)
    relief = _COVER_CHANCE ** -on_hits.sum(axis=1, dtype=np.float64) / freedom[position.owners]
    promise = np.ones(1)
    for hit in np.argsort(on_hits.sum(axis=0), kind="stable"):
        done = np.flatnonzero(layouts.occupied[:, position.hits[hit]])
        covers = np.flatnonzero(on_hits[:, hit])
        parents, choices = np.nonzero(layouts.room_for(covers))
        options = covers[choices]
        ways = layouts.left[parents, position.owners[options]] * odds[options]
        weights = np.concatenate([layouts.weights[parents] * ways, layouts.weights[done]])
        promise = np.concatenate([promise[parents] * relief[options], promise[done]])
        kept, weights = thin(weights, promise, most, rng)
        promise = promise[kept]
        split = np.searchsorted(kept, len(parents))
        grown = layouts.extended(parents[kept[:split]], options[kept[:split]], weights[:split])
        layouts = grown.joined(layouts, done[kept[split:] - len(parents)], weights[split:])
    return layouts


def thin(weights: Weights, promise: Weights, most: int, rng: Random) -> tuple[Indices, Weights]:
    """Keep at most `most` rows, favouring promise, with weights that leave every sum unbiased."""
    if len(weights) <= most:
        return np.arange(len(weights)), weights
    worth = weights * promise
    chances = np.minimum(worth * (most / worth.sum()), 1)
    # One draw, stepped evenly along the chances, varies less than a draw for each row.
    marks = np.floor(np.cumsum(chances) + rng.random())
    kept = np.flatnonzero(np.diff(marks, prepend=0))
    return kept, weights[kept] / chances[kept]
