"""The fewest cells that the smallest ship afloat cannot slip between.

Using a minimum vertex cover for the two-cell ship is an idea from Broadside
(github.com/AdminGodZ/Broadside).
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.engine.odds.places import Flags, Indices, Places, as_bits, as_flags


class _Pairs(NamedTuple):
    """Pairs of adjacent cells, each as the bit of its left or upper cell."""

    size: int
    across: int
    down: int

    def partners(self, cells: int) -> int:
        """Every cell that is paired with one of these."""
        size, across, down = self
        sideways = (cells & across) << 1 | cells >> 1 & across
        return sideways | (cells & down) << size | cells >> size & down

    def toggled(self, cell: int, other: int) -> "_Pairs":
        first, second = sorted((cell, other))
        if second == first << 1:
            return _Pairs(self.size, self.across ^ first, self.down)
        return _Pairs(self.size, self.across, self.down ^ first)


def cover_cells(places: Places, rows: Indices) -> Flags:
    """The cells in any smallest set that meets all these places of a two-cell ship.

    Cells are the vertices of a bipartite graph and places its edges. By König's theorem, the cells
    wanted are those that every maximum matching uses.
    """
    starts = np.zeros((2, places.size**2), np.bool_)
    starts[places.is_down[rows].astype(np.intp), places.starts[rows]] = True
    graph = _Pairs(places.size, *map(as_bits, starts))
    matching = _maximum_matching(graph)
    matched = matching.partners(-1)
    # A cell is spare if it is unmatched, or if a spare cell can take its partner from it.
    spare = newly = graph.partners(-1) & ~matched
    while newly := matching.partners(graph.partners(newly)) & ~spare:
        spare |= newly
    return as_flags(matched & ~spare, places.size**2)


def lattice_cells(places: Places, rows: Indices, length: int) -> Flags:
    """Every `length`-th diagonal, shifted and slanted to need the fewest searches."""
    reachable = places.cells[rows].any(axis=0)
    lattices = _lattices(places.size, length)
    costs = (lattices & reachable).sum(axis=1)
    cheapest: Flags = lattices[costs == costs.min()].any(axis=0)
    return cheapest


def _maximum_matching(graph: _Pairs) -> _Pairs:
    dark = as_bits(_lattices(graph.size, 2)[0])
    matching = _Pairs(graph.size, 0, 0)
    # Pairs that start on one colour and point one way cannot overlap, so they make a quick start.
    for colour in (dark, ~dark):
        free = ~matching.partners(-1)
        across = matching.across | graph.across & colour & free & free >> 1
        free &= ~(across | across << 1)
        down = matching.down | graph.down & colour & free & free >> graph.size
        matching = _Pairs(graph.size, across, down)
    while larger := _augmented(graph, matching, dark):
        matching = larger
    return matching


def _augmented(graph: _Pairs, matching: _Pairs, dark: int) -> _Pairs | None:
    """One pair more, by swapping along a shortest path between two unmatched cells, if any."""
    unmatched = ~matching.partners(-1)
    seen = dark & unmatched
    layers = [seen]
    while not (ends := graph.partners(layers[-1]) & unmatched):
        layers.append(matching.partners(graph.partners(layers[-1])) & ~seen)
        if not layers[-1]:
            return None
        seen |= layers[-1]
    light = ends & -ends
    for layer in reversed(layers):
        choices = graph.partners(light) & layer
        cell = choices & -choices
        displaced = matching.partners(cell)
        matching = matching.toggled(cell, light)
        if light := displaced:
            matching = matching.toggled(cell, displaced)
    return matching


@lru_cache(maxsize=32)
def _lattices(size: int, length: int) -> Flags:
    rows, columns = np.divmod(np.arange(size**2), size)
    slants = (rows + columns, rows - columns)
    return np.array([slant % length == shift for slant in slants for shift in range(length)])
