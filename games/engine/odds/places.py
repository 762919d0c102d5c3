"""Every place that a fleet's ships could take on an empty sea, as arrays."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache, reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from games.engine.geometry import Cell, Direction, Ship, all_ships
from games.engine.rules import Rules, Spacing, berth

Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Weights = NDArray[np.float64]
Matrix = NDArray[np.float32]
"""Small whole numbers, which float32 holds exactly and multiplies fastest."""


class Places:
    """One row for each place, shortest ships first. A column is a cell, in reading order."""

    def __init__(self, size: int, lengths: tuple[int, ...], spacing: Spacing) -> None:
        self.size = size
        self.spacing = spacing
        self.ships = tuple(ship for length in lengths for ship in all_ships(size, length))
        self.lengths: Indices = np.array([ship.length for ship in self.ships])
        self.starts: Indices = np.array([self.column_of(ship.start) for ship in self.ships])
        self.is_down: Flags = np.array([ship.direction is Direction.DOWN for ship in self.ships])
        self.cells: Matrix = np.array([self.mark(ship.cells) for ship in self.ships])
        self.berths: Matrix = np.array([self.mark(berth(ship, spacing)) for ship in self.ships])
        self.cell_bits = [as_bits(row > 0) for row in self.cells]
        # For each cell, the places that cover it.
        self.through = [as_bits(column > 0) for column in self.cells.T]
        self._clear_of: dict[int, int] = {}

    @cached_property
    def row_of(self) -> dict[Ship, int]:
        return {ship: row for row, ship in enumerate(self.ships)}

    def span_of(self, length: int) -> slice:
        """The rows of the ships of one length."""
        return slice(*self.lengths.searchsorted((length, length + 1)))

    def column_of(self, cell: Cell) -> int:
        return cell.row * self.size + cell.column

    def mark(self, cells: Iterable[Cell]) -> Matrix:
        """1 for each of these cells that is on the sea, and 0 for the rest."""
        size = self.size
        marks = np.zeros(size * size, np.float32)
        marks[[y * size + x for x, y in cells if 0 <= x < size and 0 <= y < size]] = 1
        return marks

    def clashes(self, some: Indices, others: Indices) -> Matrix:
        """1 where one of `some` and one of `others` overlap or lie too close."""
        shared: Matrix = self.berths[some] @ self.cells[others].T
        return shared.clip(max=1)

    def clear_of(self, row: int) -> int:
        """The places that do not clash with this one, as bits."""
        if row not in self._clear_of:
            columns = np.flatnonzero(self.berths[row]).tolist()
            self._clear_of[row] = ~reduce(or_, (self.through[column] for column in columns))
        return self._clear_of[row]


def places_for(rules: Rules) -> Places:
    return _places(rules.size, tuple(sorted(set(rules.fleet))), rules.spacing)


def as_bits(flags: Flags) -> int:
    """An integer whose bit n is flag n."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def set_bits(bits: int) -> Iterator[int]:
    """The numbers of the bits that are 1, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def as_flags(bits: int, count: int) -> Flags:
    packed = np.frombuffer(bits.to_bytes(count // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little") > 0


@lru_cache(maxsize=8)
def _places(size: int, lengths: tuple[int, ...], spacing: Spacing) -> Places:
    _multiply_on_one_thread()
    return Places(size, lengths, spacing)


@cache
def _multiply_on_one_thread() -> None:
    # At these sizes BLAS's extra threads only spin, on cores that other requests need. The limit
    # holds for the whole process, so lifting it after each call would race between requests.
    threadpool_limits(1, user_api="blas")
