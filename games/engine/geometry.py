"""Cells and the straight ships that lie on them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from string import ascii_uppercase
from typing import NamedTuple

COLUMN_LETTERS = ascii_uppercase


class Cell(NamedTuple):
    """A place on the sea, counted from 0 at the top left."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{COLUMN_LETTERS[self.column]}{self.row + 1}"

    def shifted(self, columns: int, rows: int) -> "Cell":
        return Cell(self.column + columns, self.row + rows)

    def is_on_sea(self, size: int) -> bool:
        return 0 <= self.column < size and 0 <= self.row < size


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"

    @property
    def turned(self) -> "Direction":
        return Direction.DOWN if self is Direction.ACROSS else Direction.ACROSS


@dataclass(frozen=True)
class Ship:
    """A straight run of cells, from its leftmost or topmost one."""

    start: Cell
    direction: Direction
    length: int

    def __post_init__(self) -> None:
        # A single cell has no direction, so both spellings must be one value.
        if self.length == 1:
            object.__setattr__(self, "direction", Direction.ACROSS)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        if self.direction is Direction.ACROSS:
            return tuple(self.start.shifted(step, 0) for step in range(self.length))
        return tuple(self.start.shifted(0, step) for step in range(self.length))

    @property
    def end(self) -> Cell:
        return self.cells[-1]

    def is_on_sea(self, size: int) -> bool:
        return self.start.is_on_sea(size) and self.end.is_on_sea(size)


@cache
def all_cells(size: int) -> tuple[Cell, ...]:
    """Every cell of a sea, in reading order."""
    return tuple(Cell(column, row) for row in range(size) for column in range(size))


@cache
def all_ships(size: int, length: int) -> tuple[Ship, ...]:
    """Every way to lay one ship on an empty sea."""
    ships = (Ship(cell, direction, length) for direction in Direction for cell in all_cells(size))
    return tuple(dict.fromkeys(ship for ship in ships if ship.is_on_sea(size)))
