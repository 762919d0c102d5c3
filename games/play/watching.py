"""A game as anybody may see it: two charts, and no ship that has not been sunk."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views import View
from django_htmx.http import HttpResponseClientRefresh

from games.analysis.asking import BusyError, asker_of, odds_for
from games.engine.axes import Axes, AxisStyle
from games.engine.chart import Chart, Finding
from games.engine.game import Game
from games.engine.odds import Odds
from games.engine.rules import Seat
from games.http import HtmxRequest, no_store
from games.news.polling import Wait, answer_poll, fingerprint_of
from games.play.controls import Sea
from games.play.countdown import Countdown
from games.play.grids import Grid
from games.play.heat import draw_odds
from games.play.screens.seas import FleetState
from games.play.wording import describe_finding, listed, within_sentence

Names = Mapping[Seat, str]


@dataclass(frozen=True, kw_only=True)
class WatchedSea:
    """A watcher sees what one seat has found. It is drawn once, for all who watch it."""

    searcher: str
    fleet: FleetState
    axes: Axes
    findings: tuple[Finding, ...]
    group_size: int
    odds: Odds | None = None

    @property
    def chart(self) -> Chart:
        return self.fleet.chart

    @property
    def fingerprint(self) -> str:
        facts = (self.searcher, self.fleet, self.axes, self.findings, self.group_size)
        return fingerprint_of(*facts, self.odds is None)

    @property
    def latest(self) -> str:
        return listed(describe_finding(finding, self.axes) for finding in self.findings)

    @property
    def grid(self) -> Grid:
        return self._drawing[0]

    @property
    def likeliest(self) -> str:
        return self._drawing[1]

    @cached_property
    def _drawing(self) -> tuple[Grid, str]:
        grid = Grid(Sea.SEARCH, self.axes)
        grid.caption = _("%(name)s’s searches") % {"name": within_sentence(self.searcher)}
        grid.draw_chart(self.chart)
        grid.mark((finding.cell for finding in self.findings), is_latest=True)
        return grid, draw_odds(grid, self.chart, self.odds, self.group_size) if self.odds else ""


@dataclass(frozen=True, kw_only=True)
class Watch:
    """`state` says in words how the game stands, and `facts` under which rules it is played."""

    title: str
    state: str
    seas: list[WatchedSea]
    review_url: str = ""
    seconds_left: int | None = None
    facts: Sequence[str] = ()

    @property
    def countdown(self) -> Countdown | None:
        return Countdown(self.seconds_left) if self.seconds_left else None

    @property
    def is_compact(self) -> bool:
        """Two seas can share a phone's screen, unless they have a lesson's labels."""
        return [sea.axes.style for sea in self.seas] == [AxisStyle.LETTERS] * 2


class WatchView(View):
    """It shows a game live to somebody who has no seat, with the odds if the URL has `odds=on`.

    A mode fills in the first four methods.
    """

    request: HtmxRequest
    template_name = "play/watch.html"
    controls_template = ""
    _busy: BusyError | None = None

    def find(self, *args: Any, **parts: Any) -> HttpResponse | None:
        """Read the game's row, or give the answer for a game that cannot be watched."""
        raise NotImplementedError

    def fingerprint(self) -> str:
        raise NotImplementedError

    def wait(self) -> Wait:
        raise NotImplementedError

    def watch(self) -> Watch:
        raise NotImplementedError

    def offers_odds(self) -> bool:
        """A player can open this page too, so a game with a stake says no until it is over."""
        return True

    def more_context(self) -> dict[str, Any]:
        return {}

    @classmethod
    def as_view(cls, **attributes: Any) -> Callable[..., HttpResponseBase]:
        return no_store(super().as_view(**attributes))

    def get(self, request: HtmxRequest, **parts: Any) -> HttpResponse:
        self.now = timezone.now()
        refusal = self.find(**parts)
        return refusal or answer_poll(request, self.fingerprint(), self._show, self._wait)

    def _wait(self) -> Wait:
        wait = self.wait()
        return wait._replace(seconds=self._busy.seconds) if self._busy else wait

    def _show(self) -> HttpResponse:
        watch, offers_odds = self.watch(), self.offers_odds()
        if shows_odds := offers_odds and self.request.GET.get("odds") == "on":
            watch = replace(watch, seas=list(map(self._with_odds, watch.seas)))
        context = {
            "watch": watch,
            # With no fingerprint, the page asks again for the odds that are still in the queue.
            "fingerprint": "" if self._busy else self.fingerprint(),
            "controls_template": self.controls_template,
            "offers_odds": offers_odds,
            "shows_odds": shows_odds,
            "busy": self._busy,
        }
        template = "play/watch_live.html" if self.request.htmx else self.template_name
        return render(self.request, template, context | self.more_context())

    def _with_odds(self, sea: WatchedSea) -> WatchedSea:
        if sea.chart.is_cleared:
            return sea
        try:
            return replace(sea, odds=odds_for(sea.chart, asker_of(self.request)))
        except BusyError as busy:
            self._busy = busy
            return sea


def link_has_ended(request: HtmxRequest) -> HttpResponse:
    """A page that is open gives way to the message too."""
    if request.htmx:
        return HttpResponseClientRefresh()
    return render(request, "play/watch_ended.html", status=HTTPStatus.NOT_FOUND)


def watched_sea(game: Game, seat: Seat, names: Names, axes: Axes) -> WatchedSea:
    own = (report.findings for report in reversed(game.reports) if report.seat is seat)
    return WatchedSea(
        searcher=names[seat],
        fleet=FleetState(names[seat.other], game.chart_of(seat)),
        axes=axes,
        findings=next(own, ()),
        group_size=game.group_size(seat),
    )


def describe_win(winner: str) -> str:
    return _("%(name)s wins") % {"name": within_sentence(winner)}


def describe_turn(game: Game, names: Names) -> str:
    if game.is_placing:
        return _("Placing the fleets")
    return _("%(name)s’s turn") % {"name": within_sentence(names[game.turn])}
