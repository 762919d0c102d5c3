"""Where each ship afloat could lie, judged one ship at a time."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from games.engine.chart import Chart
from games.engine.geometry import Cell
from games.engine.odds.places import Flags, Indices, Matrix, Places, places_for
from games.engine.rules import berth


@dataclass(frozen=True, eq=False)
class Squadron:
    """Ships afloat that the chart does not tell apart, and the rows of `Places` open to them."""

    numbers: tuple[int, ...]
    length: int
    rows: Indices


@dataclass(frozen=True, eq=False)
class Position:
    """A layout gives each ship one of its options, with no clash, and covers all of `hits`."""

    places: Places
    squadrons: tuple[Squadron, ...]
    hits: Indices

    @classmethod
    def of(cls, chart: Chart) -> "Position":
        rules, places = chart.rules, places_for(chart.rules)
        closed = chart.water.union(*(berth(wreck.ship, rules.spacing) for wreck in chart.wrecks))
        is_open = places.cells @ places.mark(closed) == 0
        hits = places.mark(hit.cell for hit in chart.hits)
        if chart.hits:
            covered = places.cells @ hits
            # A ship wholly on hits would have sunk, and a hit in its margin is a ship too close.
            is_open &= (covered < places.lengths) & (places.berths @ hits == covered)
        return cls(places, _squadrons(chart, places, is_open), np.flatnonzero(hits))

    @cached_property
    def options(self) -> Indices:
        """The rows of every squadron, end to end."""
        return np.concatenate([np.zeros(0, np.intp), *(s.rows for s in self.squadrons)])

    @cached_property
    def owners(self) -> Indices:
        """For each option, the index of its squadron."""
        sizes = [len(squadron.rows) for squadron in self.squadrons]
        return np.repeat(np.arange(len(sizes)), sizes)

    @cached_property
    def cells(self) -> Matrix:
        """For each option, the cells that it covers."""
        return self.places.cells[self.options]

    @cached_property
    def ship_counts(self) -> Indices:
        return np.array([len(squadron.numbers) for squadron in self.squadrons])

    @cached_property
    def membership(self) -> Matrix:
        """For each squadron, 1 for each of its own options."""
        is_own: Flags = np.arange(len(self.squadrons))[:, None] == self.owners
        return is_own.astype(np.float32)

    def per_squadron(self, values: Matrix) -> Matrix:
        """Add up the last axis, which has a value for each option, by squadron."""
        return values @ self.membership.T


def _squadrons(chart: Chart, places: Places, is_open: Flags) -> tuple[Squadron, ...]:
    named = [hit for hit in chart.hits if hit.number]
    named_covered = places.cells @ places.mark(hit.cell for hit in named) if named else 0
    alike: dict[tuple[int, frozenset[Cell]], list[int]] = {}
    for number in chart.afloat:
        own = frozenset(hit.cell for hit in named if hit.number == number)
        alike.setdefault((chart.rules.length_of(number), own), []).append(number)
    squadrons = []
    for (length, own), numbers in alike.items():
        fits = is_open & (places.lengths == length)
        if named:
            fits &= named_covered == len(own)
        if own:
            fits &= places.cells @ places.mark(own) == len(own)
        squadrons.append(Squadron(tuple(numbers), length, np.flatnonzero(fits)))
    return tuple(sorted(squadrons, key=lambda squadron: -squadron.length))
