"""A sea as the grid template draws it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.chart import Chart, Result
from games.engine.geometry import COLUMN_LETTERS, Cell, Direction, Ship, all_cells
from games.play.controls import Side
from games.play.presses import Verb
from games.play.wording import listed

SIDE_NAMES = {Side.SEARCH: gettext_lazy("Search grid"), Side.FLEET: gettext_lazy("Your fleet")}
_RESULT_NAMES = {
    Result.WATER: gettext_lazy("water"),
    Result.HIT: gettext_lazy("hit"),
    Result.SUNK: gettext_lazy("sunk"),
}


class Hull(NamedTuple):
    """A ship, drawn from its starting cell. `look` holds CSS classes."""

    direction: Direction
    length: int
    look: str


class Square(NamedTuple):
    """All that decides one cell's HTML, so that equal squares need rendering only once."""

    side: Side
    cell: Cell
    verb: Verb | None = None
    enabled: bool = False
    result: Result | None = None
    ship: int | None = None
    figure: int | None = None
    queued: int | None = None
    previewed: bool = False
    hulls: tuple[Hull, ...] = ()
    recency: str = ""
    is_cursor: bool = False
    autofocus: bool = False

    @property
    def look(self) -> str:
        looks = (self.result, self.queued and "queued", self.recency, self.is_cursor and "cursor")
        return " ".join(str(look) for look in looks if look)

    @property
    def name(self) -> str:
        """The accessible name, such as `C4, ship 2, hit`."""
        ship = _("ship %(number)d") % {"number": self.ship} if self.ship else ""
        result = _RESULT_NAMES[self.result] if self.result else ""
        if self.queued:
            state = [_("queued %(position)d") % {"position": self.queued}]
        elif not (ship or result):
            state = [_("unknown") if self.side is Side.SEARCH else _("empty")]
        else:
            state = [str(result), ship] if self.side is Side.SEARCH else [ship, str(result)]
        return listed([self.cell, *filter(None, state)])


@dataclass(frozen=True)
class Grid:
    """`pointer` is the hull that follows a mouse over the cells."""

    side: Side
    rows: tuple[tuple[Square, ...], ...]
    pointer: Hull | None = None

    @property
    def caption(self) -> str:
        return str(SIDE_NAMES[self.side])

    @property
    def letters(self) -> str:
        return COLUMN_LETTERS[: len(self.rows)]


class GridBuilder:
    """Starts from an empty sea and draws only what it is handed."""

    def __init__(self, side: Side, size: int) -> None:
        self.side = side
        self.size = size
        self._features: defaultdict[Cell, dict[str, Any]] = defaultdict(dict)

    def mark(self, cells: Iterable[Cell], **features: Any) -> None:
        """Give cells some of the features that Square lists."""
        for cell in cells:
            self._features[cell].update(features)

    def draw_hull(self, ship: Ship, look: str) -> None:
        visible = sum(cell.is_on_sea(self.size) for cell in ship.cells)
        hull = Hull(ship.direction, visible, look if visible == ship.length else f"{look} cut")
        self.mark([ship.start], hulls=(*self._features[ship.start].get("hulls", ()), hull))

    def draw_ships(self, ships: Mapping[int, Ship], look: str = "") -> None:
        for number, ship in ships.items():
            self.draw_hull(ship, look)
            self.mark(ship.cells, ship=number)

    def draw_chart(self, chart: Chart) -> None:
        self.mark(chart.water, result=Result.WATER)
        for hit in chart.hits:
            self.mark([hit.cell], result=Result.HIT)
            if hit.number:
                self.mark([hit.cell], ship=hit.number, figure=hit.number)
        for wreck in chart.wrecks:
            self.mark(wreck.ship.cells, result=Result.SUNK, hulls=())
            self.draw_hull(wreck.ship, "wreck")
            if chart.rules.identify:
                self.mark(wreck.ship.cells, ship=wreck.number, figure=wreck.number)

    def build(self, pointer: Hull | None = None) -> Grid:
        squares = [
            Square(self.side, cell, **self._features.get(cell, {})) for cell in all_cells(self.size)
        ]
        starts = range(0, len(squares), self.size)
        return Grid(self.side, tuple(tuple(squares[i : i + self.size]) for i in starts), pointer)
