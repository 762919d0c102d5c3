"""The fewest cells that the smallest ship afloat cannot slip between.

Using a minimum vertex cover for the two-cell ship is an idea from Broadside
(github.com/AdminGodZ/Broadside).
"""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from games.engine.odds.places import Flags, Indices, Places

Graph = dict[int, list[int]]


def cover_cells(places: Places, rows: Indices) -> Flags:
    """The cells in any smallest set that meets all these places of a two-cell ship.

    Cells are the vertices of a bipartite graph and places its edges. By König's theorem, the cells
    wanted are those that every maximum matching uses.
    """
    graph: Graph = defaultdict(list)
    for row in rows.tolist():
        bits = places.cell_bits[row]
        first, second = (bits & -bits).bit_length() - 1, bits.bit_length() - 1
        graph[first].append(second)
        graph[second].append(first)
    partners = _maximum_matching(graph)
    # A cell is spare if it is unmatched, or if an unmatched cell can take its partner from it.
    queue = [cell for cell in graph if cell not in partners]
    needed = set(partners)
    for cell in queue:
        for neighbour in graph[cell]:
            if (displaced := partners[neighbour]) in needed:
                needed.remove(displaced)
                queue.append(displaced)
    cover = np.zeros(places.size**2, np.bool_)
    cover[list(needed)] = True
    return cover


def lattice_cells(places: Places, rows: Indices, length: int) -> Flags:
    """Every `length`-th diagonal, shifted and slanted to need the fewest searches."""
    reachable = places.cells[rows].any(axis=0)
    lattices = _lattices(places.size, length)
    costs = (lattices & reachable).sum(axis=1)
    cheapest: Flags = lattices[costs == costs.min()].any(axis=0)
    return cheapest


def _maximum_matching(graph: Graph) -> dict[int, int]:
    partners: dict[int, int] = {}

    def rematch(cell: int, seen: set[int]) -> bool:
        for neighbour in graph[cell]:
            if neighbour not in partners:
                partners[cell], partners[neighbour] = neighbour, cell
                return True
        for neighbour in graph[cell]:
            if neighbour not in seen:
                seen.add(neighbour)
                if rematch(partners[neighbour], seen):
                    partners[cell], partners[neighbour] = neighbour, cell
                    return True
        return False

    # A dead end stays one until the matching next changes.
    dead_ends: set[int] = set()
    for cell in graph:
        if cell not in partners and rematch(cell, dead_ends):
            dead_ends.clear()
    return partners


@lru_cache(maxsize=32)
def _lattices(size: int, length: int) -> Flags:
    rows, columns = np.divmod(np.arange(size**2), size)
    slants = (rows + columns, rows - columns)
    return np.array([slant % length == shift for slant in slants for shift in range(length)])
