"""The two seas and their fleets, as the searching and finished screens show them."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.chart import Chart
from games.engine.fleet import placed_ships
from games.engine.geometry import all_cells
from games.engine.rules import Seat
from games.engine.view import PlayerView
from games.play import wording
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.screens.base import Feedback, ScreenOptions, looks
from games.play.screens.reports import findings_of
from games.play.screens.rhythm import beats_of


class FleetState(NamedTuple):
    """It says which ships are afloat, and with no `owner` they are the player's."""

    owner: str
    chart: Chart

    @property
    def name(self) -> str:
        return self.owner or _("Yours")

    @property
    def ships(self) -> list[tuple[str, str]]:
        """List each ship's number if it is public, and its CSS classes."""
        rules, afloat = self.chart.rules, self.chart.afloat
        return [
            (str(number) if rules.identify else "", looks(f"n{length}", gone=number not in afloat))
            for number, length in enumerate(rules.fleet, 1)
        ]

    @property
    def description(self) -> str:
        return wording.describe_fleet(self.name, self.chart)


class Panel(NamedTuple):
    """A panel is one sea's place on the screen, and has no `grid` while it is covered."""

    sea: Sea
    caption: str
    grid: Grid | None
    fleet: FleetState


def panels(
    view: PlayerView, options: ScreenOptions, feedback: Feedback, search_grid: Grid, shown: Sea
) -> list[Panel]:
    """List the search grid and then the player's own sea, which a hunter does not have."""
    seas = [(search_grid, FleetState(options.other_name, view.other_sea))]
    if not view.rules.hunt:
        seas.append((own_sea(view, options, feedback), FleetState(options.own_name, view.own_sea)))
    return [
        Panel(
            grid.sea,
            grid.caption,
            grid if options.sends_both_grids or grid.sea is shown else None,
            fleet,
        )
        for grid, fleet in seas
    ]


def draw_other_sea(
    grid: Grid, view: PlayerView, options: ScreenOptions, feedback: Feedback
) -> None:
    for number, ship in placed_ships(view.other_fleet).items():
        if unfound := [cell for cell in ship.cells if cell not in view.other_sea.searched]:
            grid.draw_hull(ship, "unfound")
            grid.mark(unfound, ship=number)
    grid.draw_chart(view.other_sea)
    if options.presentation.shades:
        grid.mark(view.other_sea.ruled_out(), ruled_out=True)
    _highlight(grid, view, view.seat, feedback)


def own_sea(view: PlayerView, options: ScreenOptions, feedback: Feedback) -> Grid:
    grid = Grid(Sea.FLEET, options.axes)
    if options.hides_fleet:
        # With no fleet to show, one's own sea is just the other side's search grid.
        grid.caption = _("%(name)s’s searches") % {
            "name": wording.within_sentence(options.other_name)
        }
        grid.mark(all_cells(view.rules.size), sea=Sea.SEARCH)
    else:
        grid.draw_ships(placed_ships(view.own_fleet))
    grid.draw_chart(view.own_sea)
    _highlight(grid, view, view.seat.other, feedback)
    return grid


def _highlight(grid: Grid, view: PlayerView, searcher: Seat, feedback: Feedback) -> None:
    """Mark that side's last search, and those that the player has yet to hear of."""
    latest = [report for report in view.reports if report.seat is searcher][-1:]
    grid.mark((finding.cell for finding in findings_of(latest)), is_latest=True)
    for at, seat, finding in beats_of(view, feedback.reports_seen):
        if seat is searcher:
            grid.mark([finding.cell], is_latest=True, lands_at=at)
            grid.mark(finding.ship.cells if finding.ship else (), sinks_at=at)
