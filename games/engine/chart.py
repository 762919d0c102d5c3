"""The public results on one sea: all that a searcher, person or computer, ever knows of it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from games.engine.errors import AlreadySearchedError, CellOffSeaError
from games.engine.geometry import Cell, Ship, all_cells
from games.engine.rules import Rules, Spacing, berth
from games.engine.totals import Line, Totals


class Result(StrEnum):
    WATER = "water"
    HIT = "hit"
    SUNK = "sunk"


class Finding(NamedTuple):
    """The answer to one search. `number` is told only under Identify ship, `ship` on sinking."""

    cell: Cell
    result: Result
    number: int | None = None
    ship: Ship | None = None


class Hit(NamedTuple):
    """A hit on a ship still afloat."""

    cell: Cell
    number: int | None = None


class Wreck(NamedTuple):
    """A sunk ship. Without Identify ship, `number` is just the lowest free one of its length."""

    number: int
    ship: Ship


@dataclass(frozen=True)
class Chart:
    rules: Rules
    water: frozenset[Cell] = frozenset()
    hits: frozenset[Hit] = frozenset()
    wrecks: frozenset[Wreck] = frozenset()
    totals: Totals | None = None

    @cached_property
    def searched(self) -> frozenset[Cell]:
        sunk = (wreck.ship.cells for wreck in self.wrecks)
        return self.water.union((hit.cell for hit in self.hits), *sunk)

    @cached_property
    def unsearched(self) -> tuple[Cell, ...]:
        """In reading order."""
        return tuple(cell for cell in all_cells(self.rules.size) if cell not in self.searched)

    @property
    def search_count(self) -> int:
        """A puzzle's given cells are nobody's searches."""
        return len(self.searched.difference(self.rules.given or ()))

    @property
    def miss_count(self) -> int:
        return len(self.water.difference(self.rules.given or ()))

    @cached_property
    def lacking(self) -> dict[Line, int]:
        """How many more ship cells each line of a puzzle needs."""
        found = Totals.of(self.searched - self.water, self.rules.size).by_line
        totals = self.totals.by_line if self.totals else {}
        return {line: total - found[line] for line, total in totals.items()}

    @property
    def afloat(self) -> tuple[int, ...]:
        """The numbers of the ships not yet sunk."""
        sunk = {wreck.number for wreck in self.wrecks}
        return tuple(number for number in self.rules.ship_numbers if number not in sunk)

    @property
    def is_cleared(self) -> bool:
        return len(self.wrecks) == len(self.rules.fleet)

    def ruled_out(self) -> frozenset[Cell]:
        """The unsearched cells where the spacing rule alone allows no ship."""
        spacing = self.rules.spacing
        cells = {cell for wreck in self.wrecks for cell in berth(wreck.ship, spacing)}
        hits = {hit.cell for hit in self.hits} if spacing is not Spacing.TOUCHING else set()
        for hit in hits:
            if spacing is Spacing.CORNERS_CLEAR:
                cells.update(hit.shifted(column, row) for column in (-1, 1) for row in (-1, 1))
            for along in ((1, 0), (0, 1)):
                # Neighbouring hits are one ship, so both of its flanks are water.
                if (neighbour := hit.shifted(*along)) in hits:
                    flanks = ((along[1], along[0]), (-along[1], -along[0]))
                    cells.update(end.shifted(*step) for end in (hit, neighbour) for step in flanks)
        return frozenset(cells.intersection(self.unsearched))

    def check_searchable(self, cell: Cell) -> None:
        if not cell.is_on_sea(self.rules.size):
            raise CellOffSeaError(cell)
        if cell in self.searched:
            raise AlreadySearchedError(cell)

    def after(self, finding: Finding) -> "Chart":
        water, hits, wrecks = self.water, self.hits, self.wrecks
        if ship := finding.ship:
            hits = frozenset(hit for hit in hits if hit.cell not in ship.cells)
            wrecks |= {Wreck(finding.number or self._lowest_afloat(ship.length), ship)}
        elif finding.result is Result.HIT:
            hits |= {Hit(finding.cell, finding.number)}
        else:
            water |= {finding.cell}
        return Chart(self.rules, water, hits, wrecks, self.totals)

    def _lowest_afloat(self, length: int) -> int:
        return min(number for number in self.afloat if self.rules.length_of(number) == length)
