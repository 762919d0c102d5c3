"""A game as the whole room may see it: two charts, and no ship that has not been sunk."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.classroom.models import Classroom
from games.classroom.screens import name_in
from games.engine.chart import Chart
from games.engine.rules import Seat
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.screens.seas import FleetState
from games.play.wording import describe_finding, found_in, listed, within_sentence
from games.rounds.models import RoundGame


class WatchedSea(NamedTuple):
    """A watcher sees what one seat has found, and its latest search in words."""

    grid: Grid
    fleet: FleetState
    latest: str


class Watch:
    def __init__(self, classroom: Classroom, played: RoundGame) -> None:
        self._setup, self._played = played.round.setup, played
        self._game = played.game if played.stored_state else None
        seats = played.searchers
        self.title = " – ".join(name_in(played, seat) for seat in seats)
        self.sides = [self._side(seat) for seat in seats]
        self.fingerprint = self.fingerprint_of(classroom, played)
        self.may_be_ended = not played.ending and not played.is_hunt

    @staticmethod
    def fingerprint_of(classroom: Classroom, played: RoundGame) -> str:
        return f"{played.version}.{classroom.contest.version}"

    @property
    def state(self) -> str:
        played, game = self._played, self._game
        if played.is_hunt:
            if played.winner:
                return found_in(played.progress(Seat.ONE).searches)
            return _("Time is up") if played.ending else _("Playing")
        if played.winner:
            return _("%(name)s wins") % {
                "name": within_sentence(name_in(played, Seat(played.winner)))
            }
        if played.ending:
            return _("A draw") if played.has_searches else _("Not played")
        if game is None or game.is_placing:
            return _("Placing the fleets")
        return _("%(name)s’s turn") % {"name": within_sentence(name_in(played, game.turn))}

    def _side(self, seat: Seat) -> WatchedSea:
        played, game, axes = self._played, self._game, self._setup.presentation.axes
        chart = game.chart_of(seat) if game else Chart(self._setup.rules)
        own = [report for report in game.reports if report.seat is seat] if game else []
        latest = own[-1].findings if own else ()
        grid = Grid(Sea.SEARCH, axes)
        grid.caption = _("%(name)s’s searches") % {"name": within_sentence(name_in(played, seat))}
        grid.draw_chart(chart)
        grid.mark((finding.cell for finding in latest), is_latest=True)
        words = listed(describe_finding(finding, axes) for finding in latest)
        return WatchedSea(grid, FleetState(name_in(played, seat.other), chart), words)
