"""What is known of a puzzle at one moment, in the form that the techniques read."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from games.engine.chart import Chart
from games.engine.geometry import Cell, Ship, all_cells, all_ships
from games.engine.puzzles.masks import WIDTH, corners_of, mask_of, runs_of, sides_of
from games.engine.rules import Spacing
from games.engine.totals import Line, Totals


class Place(NamedTuple):
    """A way to lay one ship, with the `margin` that it keeps clear and the `line` that it is in."""

    cells: int
    margin: int
    line: int
    total: int
    ship: Ship


class Frame(NamedTuple):
    """What never changes in a puzzle. Each of the `lines` has its cells and its total."""

    sea: int
    fleet: tuple[int, ...]
    lines: tuple[tuple[Line, int, int], ...]
    places: dict[int, list[Place]]


class Position:
    """Cells are known to be `ship` or `water`, or else are `open`.

    A ship that is all `hit` goes on somewhere, or it would be `sunk`. A cell that was only
    reasoned out is neither.
    """

    __slots__ = ("_places", "_ships", "frame", "hit", "open", "ship", "sunk", "water")

    def __init__(self, frame: Frame, ship: int, water: int, hit: int, sunk: int) -> None:
        self.frame, self.ship, self.water, self.hit, self.sunk = frame, ship, water, hit, sunk
        self.open = frame.sea & ~(ship | water)
        self._ships: tuple[list[int], list[int], list[int]] | None = None
        self._places: dict[int, list[Place]] = {}

    @classmethod
    def of(cls, chart: Chart, shaded: Iterable[Cell] = ()) -> "Position":
        rules = chart.rules
        if not chart.totals or rules.spacing is not Spacing.CORNERS_CLEAR or rules.size >= WIDTH:
            raise ValueError("A puzzle has totals, ships that never touch, and at most 15 rows.")
        hit = mask_of(hit.cell for hit in chart.hits)
        sunk = mask_of(cell for wreck in chart.wrecks for cell in wreck.ship.cells)
        frame = _frame(rules.size, rules.fleet, chart.totals)
        return cls(frame, hit | sunk, mask_of(chart.water.union(shaded)), hit, sunk)

    def knowing(self, cells: int, *, is_ship: bool) -> "Position":
        ship, water = (cells, 0) if is_ship else (0, cells)
        return Position(self.frame, self.ship | ship, self.water | water, self.hit, self.sunk)

    def shaded(self) -> "Position":
        """Add the water that the game shades by itself: in full lines, and around ships."""
        cells = self.around(self.ship)
        for _line, line, total in self.frame.lines:
            if (line & self.ship).bit_count() == total:
                cells |= line
        return self.knowing(cells & self.open, is_ship=False) if cells & self.open else self

    def around(self, ships: int) -> int:
        """Find the cells that would touch these, however their ships go on."""
        return corners_of(ships) | sides_of(ships & self.sunk)

    @property
    def is_crowded(self) -> bool:
        """Tell whether ships touch or a line is overfull, as only faulty clues can make them."""
        lines = ((cells & self.ship).bit_count() > total for _, cells, total in self.frame.lines)
        return bool(self.around(self.ship) & self.ship) or any(lines)

    @property
    def whole(self) -> list[int]:
        """List the ships that can go on no further."""
        return self._sort_ships()[0]

    @property
    def begun(self) -> list[int]:
        """List the runs of ship cells that may go on."""
        return self._sort_ships()[1]

    @property
    def left(self) -> list[int]:
        """List the lengths of the ships that are not whole, the longest first."""
        return self._sort_ships()[2]

    def places(self, length: int) -> list[Place]:
        if length not in self._places:
            self._places[length] = list(self.find_places(length))
        return self._places[length]

    def find_places(self, length: int) -> Iterator[Place]:
        """Yield wherever a ship that is not whole yet may lie, the others apart."""
        ship, taken, unhit = self.ship, self.water | sum(self.whole), ~self.hit
        for place in self.frame.places[length]:
            cells, margin, line, total, _ship = place
            is_clear = not (cells & taken or margin & ship) and cells & unhit
            if is_clear and (line & ship | cells).bit_count() <= total:
                yield place

    def _sort_ships(self) -> tuple[list[int], list[int], list[int]]:
        if self._ships is None:
            whole, begun, left = self._ships = [], [], list(self.frame.fleet)
            for run in runs_of(self.ship):
                if sides_of(run) & self.open and not run & self.sunk:
                    begun.append(run)
                    continue
                whole.append(run)
                if run.bit_count() in left:
                    left.remove(run.bit_count())
        return self._ships


@lru_cache(maxsize=128)
def _frame(size: int, fleet: tuple[int, ...], totals: Totals) -> Frame:
    masks, by_line = _line_masks(size), totals.by_line
    empty = 0
    for line, total in by_line.items():
        empty |= 0 if total else masks[line]
    places = {
        length: [
            Place(cells, margin, masks[line], by_line[line], ship)
            for ship, line, cells, margin in _all_places(size, length)
            if by_line[line] >= length and not cells & empty
        ]
        for length in set(fleet)
    }
    lines = tuple((line, masks[line], total) for line, total in by_line.items())
    return Frame(mask_of(all_cells(size)), tuple(sorted(fleet, reverse=True)), lines, places)


@cache
def _line_masks(size: int) -> dict[Line, int]:
    return {line: mask_of(line.cells(size)) for line in Totals.of((), size).by_line}


@cache
def _all_places(size: int, length: int) -> list[tuple[Ship, Line, int, int]]:
    masks = {ship: mask_of(ship.cells) for ship in all_ships(size, length)}
    return [
        (ship, Line.along(ship), cells, sides_of(cells) | corners_of(cells))
        for ship, cells in masks.items()
    ]
