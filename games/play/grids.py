"""A sea as the grid template draws it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.axes import Axes, AxisStyle
from games.engine.chart import Chart, Result
from games.engine.geometry import Cell, Direction, Ship, all_cells
from games.engine.totals import Line
from games.play.controls import Sea
from games.play.plane import Plane
from games.play.presses import Verb
from games.play.puzzle_wording import line_label
from games.play.word_layout import WordLayout
from games.play.wording import listed

SEA_NAMES = {Sea.SEARCH: gettext_lazy("Search grid"), Sea.FLEET: gettext_lazy("Your fleet")}
RESULT_NAMES = {
    Result.WATER: gettext_lazy("water"),
    Result.HIT: gettext_lazy("hit"),
    Result.SUNK: gettext_lazy("sunk"),
}


class Hull(NamedTuple):
    """A hull is a ship drawn from its starting cell, with the CSS classes in `look`."""

    direction: Direction
    length: int
    look: str


class Square(NamedTuple):
    """A square is all that decides a cell's HTML, so equal squares are rendered once.

    `chance` is shown in the cell, such as `48%`, and `extra_look` holds more CSS classes.
    A new mark `lands_at`, and its ship `sinks_at`, some milliseconds into the screen. `tap` is what
    a finger or a mouse presses here, where that is not what a key presses.
    """

    cell: Cell
    coordinate: str
    sea: Sea
    verb: Verb | None = None
    enabled: bool = False
    result: Result | None = None
    ship: int | None = None
    figure: int | None = None
    queued: int | None = None
    previewed: bool = False
    ruled_out: bool = False
    pencilled: bool = False
    chance: str = ""
    extra_look: str = ""
    hulls: tuple[Hull, ...] = ()
    is_latest: bool = False
    lands_at: int | None = None
    sinks_at: int | None = None
    tap: str = ""
    is_cursor: bool = False
    autofocus: bool = False

    @property
    def look(self) -> str:
        looks = (
            self.result,
            self.queued and "queued",
            self.ruled_out and "ruled-out",
            self.pencilled and "pencilled",
            self.is_cursor and "cursor",
            self.is_latest and "latest",
            self.lands_at is not None and "fresh",
            self.extra_look,
        )
        return " ".join(str(look) for look in looks if look)

    @property
    def text(self) -> str:
        return str(self.figure or self.chance)

    @property
    def name(self) -> str:
        """Give the accessible name, such as `C4, ship 2, hit`."""
        ship = _("ship %(number)d") % {"number": self.ship} if self.ship else ""
        result = RESULT_NAMES[self.result] if self.result else ""
        if self.queued:
            state = [_("queued %(position)d") % {"position": self.queued}]
        elif not (ship or result):
            state = [_("unknown") if self.sea is Sea.SEARCH else _("empty")]
        else:
            state = [str(result), ship] if self.sea is Sea.SEARCH else [ship, str(result)]
        return listed([self.coordinate, *filter(None, state)])

    @property
    def description(self) -> str:
        """A screen reader says this after the name."""
        notes = (
            self.previewed and _("preview"),
            self.ruled_out and _("ruled out"),
            self.pencilled and _("pencil mark"),
            self.chance,
        )
        return listed(filter(None, notes))


class Total(NamedTuple):
    """A puzzle's line holds `figure` ship cells, and is still `lacking` some of them."""

    line: Line
    figure: int
    lacking: int

    @property
    def is_complete(self) -> bool:
        return not self.lacking

    @property
    def name(self) -> str:
        if self.line.is_row:
            message = _("Row %(label)s, total %(total)d")
        else:
            message = _("Column %(label)s, total %(total)d")
        return message % {"label": line_label(self.line), "total": self.figure}

    @property
    def description(self) -> str:
        return _("%(count)d to find") % {"count": self.lacking} if self.lacking else _("complete")


@lru_cache(maxsize=64)
def _blank_squares(sea: Sea, axes: Axes, verb: Verb | None, enabled: bool) -> dict[Cell, Square]:
    cells = all_cells(len(axes.rows))
    return {cell: Square(cell, axes.name(cell), sea, verb, enabled) for cell in cells}


class Grid:
    """A grid draws only what it is handed, and a `verb` makes its cells buttons."""

    def __init__(
        self, sea: Sea, axes: Axes, verb: Verb | None = None, *, enabled: bool = True
    ) -> None:
        self.sea = sea
        self.axes = axes
        self.caption = str(SEA_NAMES[sea])
        # The hull that follows a mouse over the squares.
        self.pointer: Hull | None = None
        self.row_totals: list[Total] = []
        self.column_totals: list[Total] = []
        self._squares = _blank_squares(sea, axes, verb, enabled).copy()

    @property
    def rows(self) -> Iterator[tuple[str, list[Square]]]:
        squares = iter(self._squares.values())
        return ((label, list(islice(squares, len(self.axes.columns)))) for label in self.axes.rows)

    @property
    def rows_with_totals(self) -> Iterator[tuple[str, list[Square], Total | None]]:
        totals = iter(self.row_totals)
        return ((label, squares, next(totals, None)) for label, squares in self.rows)

    @property
    def look(self) -> str:
        """List the CSS classes."""
        drawing = self.words.look if self.words else "plane" if self.axes.is_plane else ""
        drawing = "totalled" if self.row_totals else drawing
        return f"{self.sea} {self.axes.style} s{len(self.axes.rows)} {drawing}".strip()

    @property
    def table_look(self) -> str:
        aim = f"aim {self.pointer.direction} n{self.pointer.length}" if self.pointer else ""
        return f"{aim} w{self.words.beside}" if self.words else aim

    @cached_property
    def words(self) -> WordLayout | None:
        """Hand the template its words, once all is drawn."""
        if self.axes.style is not AxisStyle.WORDS:
            return None
        chosen = [
            square
            for square in self._squares.values()
            if square.queued or (square.is_cursor and (square.previewed or square.result))
        ]
        latest = max(chosen, key=lambda square: square.queued or 0, default=None)
        return WordLayout(self.axes, latest.cell if latest else None)

    @property
    def plane(self) -> Plane:
        return Plane(self.axes, has_figures=any(square.chance for square in self._squares.values()))

    def mark(self, cells: Iterable[Cell], **features: Any) -> None:
        """Give cells some of the features that Square lists. Those off the sea are left out."""
        for cell in self._squares.keys() & cells:
            self._squares[cell] = self._squares[cell]._replace(**features)

    def draw_hull(self, ship: Ship, look: str) -> None:
        visible = len(self._squares.keys() & ship.cells)
        hull = Hull(ship.direction, visible, look if visible == ship.length else f"{look} cut")
        if square := self._squares.get(ship.start):
            self.mark([ship.start], hulls=(*square.hulls, hull))

    def draw_ships(self, ships: Mapping[int, Ship], look: str = "") -> None:
        for number, ship in ships.items():
            self.draw_hull(ship, look)
            self.mark(ship.cells, ship=number)

    def draw_totals(self, chart: Chart) -> None:
        for line, figure in chart.totals.by_line.items() if chart.totals else ():
            totals = self.row_totals if line.is_row else self.column_totals
            totals.append(Total(line, figure, chart.lacking[line]))

    def draw_chart(self, chart: Chart) -> None:
        self.draw_totals(chart)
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
