"""Deciding whether ships fit at all, for seas too crowded for chance to find a layout."""

from collections.abc import Iterable, Sequence

from games.engine.errors import NoRoomError
from games.engine.geometry import Cell, Direction, Ship
from games.engine.rules import Spacing, berth

# Under half a second.
POSITION_BUDGET = 15_000


def pack(size: int, spacing: Spacing, lengths: Sequence[int], free: Iterable[Cell]) -> list[Ship]:
    """Ships of these lengths, in their order, on the `free` cells; or a NoRoomError.

    The answer is the same every time, so what was accepted once can always be laid out again.
    """
    packer = _Packer(size, spacing)
    ships = packer.fill(packer.mask(free), tuple(sorted(lengths, reverse=True)))
    if ships is None:
        raise NoRoomError
    by_length = {length: [ship for ship in ships if ship.length == length] for length in lengths}
    return [by_length[length].pop() for length in lengths]


class _Packer:
    """Sweeps the sea in reading order: the first free cell starts a ship or stays water."""

    def __init__(self, size: int, spacing: Spacing) -> None:
        self.size = size
        self.spacing = spacing
        # A spare column keeps a shifted mask from wrapping into the next row.
        self.width = size + 1
        self.dead_ends: set[tuple[int, tuple[int, ...]]] = set()
        self._starts: dict[tuple[int, int], list[tuple[Ship, int, int]]] = {}

    def mask(self, cells: Iterable[Cell]) -> int:
        on_sea = (cell for cell in cells if cell.is_on_sea(self.size))
        return sum(1 << (cell.row * self.width + cell.column) for cell in on_sea)

    def fill(self, free: int, lengths: tuple[int, ...]) -> list[Ship] | None:
        if not lengths:
            return []
        while (free, lengths) not in self.dead_ends and self._may_hold(free, lengths):
            self.dead_ends.add((free, lengths))
            if len(self.dead_ends) > POSITION_BUDGET:
                raise NoRoomError(proven=False)
            first = free & -free
            for length in dict.fromkeys(lengths):
                position = lengths.index(length)
                rest = lengths[:position] + lengths[position + 1 :]
                for ship, cells, taken in self._starting_at(first, length):
                    if (
                        cells & free == cells
                        and (more := self.fill(free & ~taken, rest)) is not None
                    ):
                        return [ship, *more]
            free ^= first
        return None

    def _may_hold(self, free: int, lengths: tuple[int, ...]) -> bool:
        """Ships share no cell; spaced ones share no grid edge either, or not even a corner."""
        cells, ships = sum(lengths), len(lengths)
        if free.bit_count() < cells:
            return False
        widened = free | free << 1
        if self.spacing is Spacing.CORNERS_CLEAR:
            return (widened | widened << self.width).bit_count() >= 2 * (cells + ships)
        if self.spacing is Spacing.EDGES_CLEAR:
            return (
                widened.bit_count() + (free | free << self.width).bit_count() >= 3 * cells + ships
            )
        return True

    def _starting_at(self, bit: int, length: int) -> list[tuple[Ship, int, int]]:
        if (bit, length) not in self._starts:
            row, column = divmod(bit.bit_length() - 1, self.width)
            ships = dict.fromkeys(Ship(Cell(column, row), way, length) for way in Direction)
            self._starts[bit, length] = [
                (ship, self.mask(ship.cells), self.mask(berth(ship, self.spacing)))
                for ship in ships
                if ship.is_on_sea(self.size)
            ]
        return self._starts[bit, length]
