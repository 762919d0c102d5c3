"""The odds as callers see them, and the bare counts that they are made from."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.geometry import Cell


@dataclass(frozen=True)
class Odds:
    """How many layouts of the numbered fleet fit a chart, and how many have a ship on each cell.

    `cell_layouts[row][column]` starts at the top left. Unless `exact`, all are sampled estimates.
    """

    layouts: int
    cell_layouts: tuple[tuple[int, ...], ...]
    exact: bool

    def chance(self, cell: Cell) -> float:
        """From 0 for water to 1 for a hit or sunk cell."""
        return self.cell_layouts[cell.row][cell.column] / self.layouts


class Tally(NamedTuple):
    """Layouts of the ships afloat, and how many cover each cell in reading order."""

    layouts: int
    cells: list[int]

    def plus(self, other: "Tally", times: int = 1) -> "Tally":
        cells = [own + times * added for own, added in zip(self.cells, other.cells, strict=True)]
        return Tally(self.layouts + times * other.layouts, cells)
