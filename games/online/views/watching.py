"""A match as a watcher sees it."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.engine.rules import Seat
from games.http import HtmxRequest
from games.news.polling import Wait, fingerprint_of
from games.online import audience, wording
from games.online.models import Match, Side
from games.play.countdown import Countdown
from games.play.watching import (
    Names,
    Watch,
    WatchView,
    describe_turn,
    describe_win,
    link_has_ended,
    watched_sea,
)
from games.play.wording import describe_rules


class MatchWatchView(WatchView):
    """Nothing on its page leads to the match's own URL."""

    template_name = "online/watch.html"

    def find(self, key: str) -> HttpResponse | None:
        if (match := Side.objects.filter(match__watch_key=key).their_match()) is None:
            return link_has_ended(self.request)
        self.match, self.clock = match, match.clock(self.now)
        # The first answer sets this cookie. A link's preview does not send it back.
        if cookie := self.request.COOKIES.get(settings.CSRF_COOKIE_NAME):
            audience.note_sighting(match, cookie, self.now)
        return None

    def fingerprint(self) -> str:
        left = Countdown(self._seconds_left or 0)
        names = [side.name for side in self.match.seats.values()]
        return fingerprint_of(self.match.version, names, self.clock, left.is_long and left.words)

    def wait(self) -> Wait:
        return Wait([self.match.topic])

    def watch(self) -> Watch:
        match, state = self.match, self.match.state
        names = {seat: str(side) for seat, side in match.seats.items()}
        has_review = match.status == Match.Status.FINISHED and match.reviews.exists()
        return Watch(
            title=" – ".join(names.values()),
            state=self._state(names),
            seas=[watched_sea(state.game, seat, names, state.presentation.axes) for seat in Seat],
            review_url=reverse("review", args=[state.review_key]) if has_review else "",
            seconds_left=self._seconds_left,
            facts=[
                wording.kind_of(match),
                wording.describe_turn_time(state.turn_seconds),
                *describe_rules(state.game.rules),
            ],
        )

    def offers_odds(self) -> bool:
        return not (self.match.moves_ratings and self.match.status == Match.Status.PLAYING)

    def more_context(self) -> dict[str, Any]:
        return {"away_url": f"{self.request.path}away/"}

    @property
    def _seconds_left(self) -> int | None:
        return self.clock.whole_seconds_left(self.now) if self.clock else None

    def _state(self, names: Names) -> str:
        game = self.match.game
        if self.match.status == Match.Status.VOID:
            return _("This match is void")
        return (
            describe_win(names[game.outcome.winner]) if game.outcome else describe_turn(game, names)
        )


@require_POST
def away(request: HtmxRequest, key: str) -> HttpResponse:
    """A page says so as it closes, so that the count need not wait for its silence."""
    if match := Match.objects.filter(watch_key=key).only("watch_key").first():
        audience.note_leaving(match, request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
