"""How many cells of each row and column hold a ship, which a puzzle tells from the start."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.engine.geometry import Cell, Direction, Ship


class Line(NamedTuple):
    """A row runs across and a column down. `place` counts from 0, at the top or the left."""

    direction: Direction
    place: int

    @classmethod
    def along(cls, ship: Ship) -> "Line":
        row, column = lines_through(ship.start)
        return row if ship.direction is Direction.ACROSS else column

    @property
    def is_row(self) -> bool:
        return self.direction is Direction.ACROSS

    def cells(self, size: int) -> tuple[Cell, ...]:
        start = Cell(0, self.place) if self.is_row else Cell(self.place, 0)
        return Ship(start, self.direction, size).cells


def lines_through(cell: Cell) -> tuple[Line, Line]:
    return Line(Direction.ACROSS, cell.row), Line(Direction.DOWN, cell.column)


class Totals(NamedTuple):
    rows: tuple[int, ...]
    columns: tuple[int, ...]

    @classmethod
    def of(cls, cells: Iterable[Cell], size: int) -> "Totals":
        counts = Counter(line for cell in cells for line in lines_through(cell))
        return cls(*(tuple(counts[Line(way, n)] for n in range(size)) for way in Direction))

    @property
    def by_line(self) -> dict[Line, int]:
        """The rows come first."""
        return {
            Line(direction, place): total
            for direction, totals in zip(Direction, self, strict=True)
            for place, total in enumerate(totals)
        }
