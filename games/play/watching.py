"""A game as anybody may see it: two charts, and no ship that has not been sunk."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views import View

from games.engine.axes import Axes
from games.engine.chart import Chart
from games.engine.game import Game
from games.engine.rules import Seat
from games.http import HtmxRequest, no_store
from games.news.polling import Wait, answer_poll
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.screens.seas import FleetState
from games.play.wording import describe_finding, listed, within_sentence

Names = Mapping[Seat, str]


class WatchedSea(NamedTuple):
    """A watcher sees what one seat has found, and its latest search in words."""

    chart: Chart
    grid: Grid
    fleet: FleetState
    latest: str


@dataclass(frozen=True, kw_only=True)
class Watch:
    """`state` says in words how the game stands."""

    title: str
    state: str
    seas: list[WatchedSea]
    review_url: str = ""


class WatchView(View):
    """It shows a game live to somebody who has no seat. A mode fills in the first four methods."""

    request: HtmxRequest
    controls_template: str

    def find(self, *args: Any, **parts: Any) -> HttpResponse | None:
        """Read the game's row, or give the answer for a game that cannot be watched."""
        raise NotImplementedError

    def fingerprint(self) -> str:
        raise NotImplementedError

    def wait(self) -> Wait:
        raise NotImplementedError

    def watch(self) -> Watch:
        raise NotImplementedError

    def more_context(self) -> dict[str, Any]:
        return {}

    @classmethod
    def as_view(cls, **attributes: Any) -> Callable[..., HttpResponseBase]:
        return no_store(super().as_view(**attributes))

    def get(self, request: HtmxRequest, **parts: Any) -> HttpResponse:
        self.now = timezone.now()
        refusal = self.find(**parts)
        return refusal or answer_poll(request, self.fingerprint(), self._show, self.wait)

    def _show(self) -> HttpResponse:
        context = {
            "watch": self.watch(),
            "fingerprint": self.fingerprint(),
            "controls_template": self.controls_template,
        }
        template = "play/watch_live.html" if self.request.htmx else "play/watch.html"
        return render(self.request, template, context | self.more_context())


def watched_sea(game: Game, seat: Seat, names: Names, axes: Axes) -> WatchedSea:
    chart, own = game.chart_of(seat), [report for report in game.reports if report.seat is seat]
    latest = own[-1].findings if own else ()
    grid = Grid(Sea.SEARCH, axes)
    grid.caption = _("%(name)s’s searches") % {"name": within_sentence(names[seat])}
    grid.draw_chart(chart)
    grid.mark((finding.cell for finding in latest), is_latest=True)
    words = listed(describe_finding(finding, axes) for finding in latest)
    return WatchedSea(chart, grid, FleetState(names[seat.other], chart), words)


def describe_win(winner: str) -> str:
    return _("%(name)s wins") % {"name": within_sentence(winner)}


def describe_turn(game: Game, names: Names) -> str:
    if game.is_placing:
        return _("Placing the fleets")
    return _("%(name)s’s turn") % {"name": within_sentence(names[game.turn])}
