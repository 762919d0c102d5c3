"""A sea as the grid template draws it."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.axes import Axes
from games.engine.chart import Chart, Result
from games.engine.geometry import Cell, Direction, Ship, all_cells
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
    """All that decides a cell's HTML but its place, so that equal squares are rendered once.

    `chance` is shown in the cell, such as `48%`, and `extra_look` holds more CSS classes.
    """

    side: Side
    verb: Verb | None = None
    enabled: bool = False
    result: Result | None = None
    ship: int | None = None
    figure: int | None = None
    queued: int | None = None
    previewed: bool = False
    ruled_out: bool = False
    chance: str = ""
    extra_look: str = ""
    hulls: tuple[Hull, ...] = ()
    recency: str = ""
    is_cursor: bool = False
    autofocus: bool = False

    @property
    def look(self) -> str:
        looks = (
            self.result,
            self.queued and "queued",
            self.ruled_out and "ruled-out",
            self.is_cursor and "cursor",
            self.recency,
            self.extra_look,
        )
        return " ".join(str(look) for look in looks if look)

    @property
    def state(self) -> str:
        """What follows the coordinate in the accessible name, such as `, ship 2, hit`."""
        ship = _("ship %(number)d") % {"number": self.ship} if self.ship else ""
        result = _RESULT_NAMES[self.result] if self.result else ""
        if self.queued:
            state = [_("queued %(position)d") % {"position": self.queued}]
        elif not (ship or result):
            state = [_("unknown") if self.side is Side.SEARCH else _("empty")]
        else:
            state = [str(result), ship] if self.side is Side.SEARCH else [ship, str(result)]
        return listed(["", *filter(None, state)])

    @property
    def description(self) -> str:
        """What a screen reader adds after the name."""
        notes = (self.previewed and _("preview"), self.ruled_out and _("ruled out"), self.chance)
        return listed(filter(None, notes))


class Frame(NamedTuple):
    """A grid but for its squares. `pointer` is the hull that follows a mouse over them."""

    side: Side
    caption: str
    axes: Axes
    pointer: Hull | None

    @property
    def name(self) -> str:
        return self.caption or str(SIDE_NAMES[self.side])

    @property
    def look(self) -> str:
        return f"{self.axes.style} s{len(self.axes.rows)}"


@dataclass(frozen=True)
class Grid:
    """`squares` are in reading order. `Markup` keeps the HTML that it has made in `drawings`."""

    frame: Frame
    squares: tuple[Square, ...]
    drawings: dict[Hashable, str] = field(default_factory=dict, init=False, compare=False)


class GridBuilder:
    """Starts from an empty sea and draws only what it is handed. A `verb` makes cells buttons."""

    def __init__(
        self, side: Side, axes: Axes, verb: Verb | None = None, *, enabled: bool = True
    ) -> None:
        self.side = side
        self.axes = axes
        self._squares = dict.fromkeys(all_cells(len(axes.rows)), Square(side, verb, enabled))

    def mark(self, cells: Iterable[Cell], **features: Any) -> None:
        """Give cells some of the features that Square lists. Those off the sea are left out."""
        squares, change = self._squares, _change(**features)
        for cell in cells:
            if square := squares.get(cell):
                squares[cell] = change(square)

    def draw_hull(self, ship: Ship, look: str) -> None:
        visible = len(self._squares.keys() & ship.cells)
        hull = Hull(ship.direction, visible, look if visible == ship.length else f"{look} cut")
        if square := self._squares.get(ship.start):
            self.mark([ship.start], hulls=(*square.hulls, hull))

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

    def build(self, pointer: Hull | None = None, caption: str = "") -> Grid:
        return Grid(Frame(self.side, caption, self.axes, pointer), tuple(self._squares.values()))


@lru_cache(maxsize=1024)
def _change(**features: Any) -> Callable[[Square], Square]:
    return lru_cache(maxsize=64)(partial(Square._replace, **features))
