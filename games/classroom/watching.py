"""A game as the whole room may see it: two charts, and no ship that has not been sunk."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.classroom.models import Classroom, Table
from games.classroom.sittings import name_at
from games.engine.chart import Chart
from games.engine.rules import Seat
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.screens.seas import FleetState
from games.play.wording import describe_finding, found_in, listed, within_sentence


class Side(NamedTuple):
    """What one seat has found, and its latest search in words."""

    grid: Grid
    fleet: FleetState
    latest: str


class Watch:
    def __init__(self, classroom: Classroom, table: Table) -> None:
        self._setup, self._table = classroom.setup, table
        seats = [Seat.ONE] if table.kind == Table.Kind.HUNT else list(Seat)
        self.title = " – ".join(name_at(table, seat) for seat in seats)
        self.sides = [self._side(seat) for seat in seats]
        self.mark = self.mark_of(classroom, table)
        self.may_be_ended = not table.ending and table.kind != Table.Kind.HUNT

    @staticmethod
    def mark_of(classroom: Classroom, table: Table) -> str:
        return f"{table.version}.{classroom.version}"

    @property
    def state(self) -> str:
        table, game = self._table, self._table.game
        if table.kind == Table.Kind.HUNT:
            if table.winner:
                return found_in(table.tally(Seat.ONE).searches)
            return _("Time is up") if table.ending else _("Playing")
        if table.winner:
            return _("%(name)s wins") % {
                "name": within_sentence(name_at(table, Seat(table.winner)))
            }
        if table.ending:
            return _("A draw") if table.has_searches else _("Not played")
        if game is None or game.is_placing:
            return _("Placing the fleets")
        return _("%(name)s’s turn") % {"name": within_sentence(name_at(table, game.turn))}

    def _side(self, seat: Seat) -> Side:
        table, game, axes = self._table, self._table.game, self._setup.presentation.axes
        chart = game.chart_of(seat) if game else Chart(self._setup.rules)
        own = [report for report in game.reports if report.seat is seat] if game else []
        latest = own[-1].findings if own else ()
        grid = Grid(Sea.SEARCH, axes)
        grid.caption = _("%(name)s’s searches") % {"name": within_sentence(name_at(table, seat))}
        grid.draw_chart(chart)
        grid.mark((finding.cell for finding in latest), is_latest=True)
        words = listed(describe_finding(finding, axes) for finding in latest)
        return Side(grid, FleetState(name_at(table, seat.other), chart), words)
