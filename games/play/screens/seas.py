"""The two seas and their fleets, as the searching and finished screens show them."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from games.engine.chart import Chart
from games.engine.fleet import placed_ships
from games.engine.rules import Seat
from games.engine.view import PlayerView
from games.play import wording
from games.play.controls import Side
from games.play.grids import SIDE_NAMES, Grid, GridBuilder
from games.play.screens.base import Feedback, Seating
from games.play.screens.reports import findings_of, untold_reports


@dataclass(frozen=True)
class FleetState:
    """Which of one side's ships are afloat."""

    name: str
    chart: Chart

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
        FleetState(seating.own_name or _("Yours"), Chart(view.rules, wrecks=view.own_sea.wrecks)),
    )


def draw_other_sea(view: PlayerView, seating: Seating, feedback: Feedback) -> GridBuilder:
    grid = GridBuilder(Side.SEARCH, seating.axes)
    for number, ship in placed_ships(view.other_fleet).items():
        if unfound := [cell for cell in ship.cells if cell not in view.other_sea.searched]:
            grid.draw_hull(ship, "unfound")
            grid.mark(unfound, ship=number)
    grid.draw_chart(view.other_sea)
    if seating.presentation.shades:
        grid.mark(view.other_sea.ruled_out(), ruled_out=True)
    _highlight(grid, view, view.seat, feedback)
    return grid


def own_sea(view: PlayerView, seating: Seating, feedback: Feedback) -> Grid:
    """With the fleet hidden, one's own sea is just the other side's search grid."""
    grid = GridBuilder(Side.SEARCH if seating.hides_fleet else Side.FLEET, seating.axes)
    if not seating.hides_fleet:
        grid.draw_ships(placed_ships(view.own_fleet))
    grid.draw_chart(view.own_sea)
    _highlight(grid, view, view.seat.other, feedback)
    return replace(grid.build(caption=own_caption(seating)), side=Side.FLEET)


def own_caption(seating: Seating) -> str:
    if seating.hides_fleet:
        return _("%(name)s’s searches") % {"name": seating.other_name}
    return str(SIDE_NAMES[Side.FLEET])


def _highlight(grid: GridBuilder, view: PlayerView, searcher: Seat, feedback: Feedback) -> None:
    latest = next((report for report in reversed(view.reports) if report.seat is searcher), None)
    if latest:
        grid.mark((finding.cell for finding in latest.findings), recency="latest")
    fresh = findings_of(r for r in untold_reports(view, feedback) if r.seat is searcher)
    grid.mark((finding.cell for finding in fresh), recency="latest fresh")
