"""The two seas and their fleets, as the searching and finished screens show them."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.actions import Report
from games.engine.axes import Axes
from games.engine.chart import Chart
from games.engine.fleet import Fleet, placed_ships
from games.engine.geometry import Cell
from games.engine.rules import Seat
from games.engine.view import PlayerView
from games.play import wording
from games.play.controls import Side
from games.play.grids import Frame, Grid, GridBuilder
from games.play.screens.base import Feedback, Seating
from games.play.screens.reports import findings_of, untold_reports


class Recent(NamedTuple):
    """The cells of one side's last search, and of those that the player has yet to hear of."""

    latest: tuple[Cell, ...]
    fresh: tuple[Cell, ...]

    @classmethod
    def of(cls, view: PlayerView, searcher: Seat, feedback: Feedback) -> "Recent":
        latest = islice((r for r in reversed(view.reports) if r.seat is searcher), 1)
        fresh = (r for r in untold_reports(view, feedback) if r.seat is searcher)
        return cls(_cells_of(latest), _cells_of(fresh))

    def highlight(self, grid: GridBuilder) -> None:
        grid.mark(self.latest, recency="latest")
        grid.mark(self.fresh, recency="latest fresh")


class FleetState(NamedTuple):
    """Which of one side's ships are afloat. With no `owner` they are the player's."""

    owner: str
    chart: Chart

    @property
    def name(self) -> str:
        return self.owner or _("Yours")

    @property
    def ships(self) -> list[tuple[int | None, int, bool]]:
        """Each ship's number if it is public, its length, and whether it is afloat."""
        rules, afloat = self.chart.rules, self.chart.afloat
        return [
            (number if rules.identify else None, rules.length_of(number), number in afloat)
            for number in rules.ship_numbers
        ]

    @property
    def description(self) -> str:
        return wording.describe_fleet(self.name, self.chart)


def fleet_states(view: PlayerView, seating: Seating) -> tuple[FleetState, FleetState]:
    # Only the wrecks, so that the state is equal, and rendered once, until a ship sinks.
    return (
        FleetState(seating.other_name, Chart(view.rules, wrecks=view.other_sea.wrecks)),
        FleetState(seating.own_name, Chart(view.rules, wrecks=view.own_sea.wrecks)),
    )


def draw_other_sea(
    grid: GridBuilder, view: PlayerView, seating: Seating, feedback: Feedback
) -> None:
    for number, ship in placed_ships(view.other_fleet).items():
        if unfound := [cell for cell in ship.cells if cell not in view.other_sea.searched]:
            grid.draw_hull(ship, "unfound")
            grid.mark(unfound, ship=number)
    grid.draw_chart(view.other_sea)
    if seating.presentation.shades:
        grid.mark(view.other_sea.ruled_out(), ruled_out=True)
    Recent.of(view, view.seat, feedback).highlight(grid)


def own_sea(view: PlayerView, seating: Seating, feedback: Feedback) -> Grid:
    fleet = () if seating.hides_fleet else view.own_fleet
    recent = Recent.of(view, view.seat.other, feedback)
    return _own_sea(fleet, view.own_sea, recent, seating.axes, own_caption(seating))


# It stays the same all through the player's own turn.
@lru_cache(maxsize=256)
def _own_sea(fleet: Fleet, chart: Chart, recent: Recent, axes: Axes, caption: str) -> Grid:
    """With no fleet to show, one's own sea is just the other side's search grid."""
    grid = GridBuilder(Side.FLEET if fleet else Side.SEARCH, axes)
    grid.draw_ships(placed_ships(fleet))
    grid.draw_chart(chart)
    recent.highlight(grid)
    return Grid(Frame(Side.FLEET, caption, axes, None), grid.build().squares)


def own_caption(seating: Seating) -> str:
    """Empty for the usual one."""
    return _("%(name)s’s searches") % {"name": seating.other_name} if seating.hides_fleet else ""


def _cells_of(reports: Iterable[Report]) -> tuple[Cell, ...]:
    return tuple(finding.cell for finding in findings_of(reports))
