"""A match's one URL: the invitation while a seat is free, and then the game."""

from datetime import timedelta
from functools import cached_property
from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from games.engine.rules import Seat
from games.http import HtmxRequest, go_to, no_store
from games.news.announcing import announce
from games.news.polling import LONGEST_HOLD, Wait
from games.online import audience, lobby, nicknames, ratings, referee, wording
from games.online.models import Match, Side
from games.online.screens import match_options
from games.online.views.invitations import fingerprint_of_match, invitation_page, with_match
from games.people.owners import Owner
from games.play.feedback import Fingerprint
from games.play.presses import Press, Verb
from games.play.screens.base import Poll, Screen, ScreenOptions
from games.play.state import PlayState
from games.play.views import GameView

# A page that closes may only be reloading.
AWAY_AFTER_CLOSING = timedelta(seconds=3)
# Without scripts, while the other side of a slow match is away.
SLOW_RELOAD_SECONDS = 60


class MatchView(GameView):
    match: Match | None
    side: Side
    follows_rematch = False

    @property
    def url(self) -> str:
        return reverse("match", args=[self.kwargs["key"]])

    def load(self, *, lock: bool) -> PlayState | None:
        self.match = match = referee.find(self.kwargs["key"], self.now, lock=lock)
        if not (match and (side := match.side_of(self.owner))):
            return None
        self.side, query = side, self.request.GET
        side.note_sighting(self.now, self.hold)
        # A tab follows an invitation or a rematch by itself, so there only a press is arriving.
        is_opened = self.part == "page" and self.request.method != "POST" and "unseen" not in query
        if is_opened and match.origin == Match.Origin.QUEUE:
            referee.note_arrival(side)
        self.follows_rematch = self.part == "news" or "waiting" in query
        return match.state if match.is_in_play else None

    def save(self, state: PlayState) -> None:
        referee.store(self.side.match, state, self.now)

    def seat(self, state: PlayState) -> Seat:
        return Seat(self.side.seat)

    def without_game(self) -> HttpResponse:
        if self.part == "news":
            return HttpResponseClientRefresh()
        if self.request.method == "POST":
            return go_to(self.request, self.url)
        return invitation_page(self.request, self.match)

    def finished(self, state: PlayState) -> None:
        referee.finish(self.side.match, self.now)

    def press(self, state: PlayState, press: Press) -> PlayState:
        side = self.side
        # A page sends Look by itself when its countdown ends.
        if press.verb is not Verb.LOOK:
            referee.note_arrival(side)
            if side.match.is_slow:
                # It can outlast the year for which a session is kept.
                self.request.session.renew()
        match press.verb:
            case Verb.NAME:
                nicknames.hide_other_name(side, press.argument == "off")
            case Verb.CLAIM:
                referee.claim(side, self.now)
                return side.match.state
            case Verb.REMATCH if press.argument == "off":
                side.change(rematch_until=None)
                announce(side.topic)
            case Verb.REMATCH if state.is_over:
                lobby.offer_rematch(side, self.now)
                self.follows_rematch = True
            case _:
                return super().press(state, press)
        return state

    def next_url(self) -> str:
        match = self.side.match
        if self.follows_rematch and match.rematch:
            return match.rematch.get_absolute_url()
        return "" if match.is_in_play else self.url

    def names(self) -> tuple[str, str]:
        return self.side.other_name, self.side.other_name

    @cached_property
    def watchers(self) -> int | None:
        return audience.size_of(self.match, self.now) if self.match else None

    def render(self, screen: Screen, state: PlayState | None = None) -> HttpResponse:
        self.side.note_news_seen()
        return super().render(screen, state)

    def options_for(self, state: PlayState) -> ScreenOptions:
        usual = super().options_for(state)
        return match_options(usual, self.request, self.side, self.watchers, self.now)

    def poll(self, state: PlayState | None) -> Poll:
        side, match = self.side, self.side.match
        if match.game.outcome:
            is_waiting = side.offers_rematch(self.now) and not match.rematch_id
        else:
            is_waiting = not match.state.is_awaited(Seat(side.seat))
        url, away_url = (reverse(name, args=[match.key]) for name in ("poll", "away"))
        poll = Poll(url, is_waiting, away_url)
        is_idle = match.is_slow and side.other.is_away(self.now)
        return poll._replace(reload_seconds=SLOW_RELOAD_SECONDS) if is_idle else poll

    def fingerprint(self) -> Fingerprint:
        if self.match is None:
            return Fingerprint()
        return fingerprint_of_match(self.match, self.now, self.watchers)

    def peek(self) -> Fingerprint:
        """The session is read only when it is time to note who is still there."""
        self.match = referee.find(self.kwargs["key"], self.now)
        for side in self.match.seats.values() if self.match else ():
            if side.is_due_a_sighting(self.now, self.hold) and self.owner.includes(side.owner):
                side.note_sighting(self.now, self.hold)
        return self.fingerprint()

    def wait(self) -> Wait:
        """Time alone makes a side away, ends an offer of a rematch, and runs a clock out."""
        if self.match is None:
            return Wait()
        sides, clock = self.match.seats.values(), self.match.clock(self.now)
        ends = [side.seen_at + side.AWAY_AFTER for side in sides if side.seen_at]
        ends += [side.rematch_until for side in sides if side.rematch_until]
        seconds = [(end - self.now).total_seconds() for end in ends]
        seconds += [clock.left(self.now)] if clock else []
        topics = [self.match.topic, self.match.audience_topic]
        return Wait(topics, min((s for s in seconds if s > 0), default=LONGEST_HOLD))


@require_POST
def away(request: HtmxRequest, key: str) -> HttpResponse:
    """A page says so as it closes, so the other side need not wait for its silence."""
    aged = timezone.now() - Side.AWAY_AFTER + AWAY_AFTER_CLOSING
    own = Side.objects.owned_by(Owner.of(request))
    for side in own.filter(match__key=key, seen_at__gt=aged):
        side.change(seen_at=aged)
        announce(side.topic)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
@with_match
def resign(request: HtmxRequest, key: str) -> HttpResponse:
    now = timezone.now()
    with referee.locked(key, now) as match:
        if (side := match.side_of(Owner.of(request))) is None:
            return redirect(match)
        # If the question promised a void match and it has got going since, ask again.
        is_void = match.status == Match.Status.OPEN or not referee.has_got_going(side)
        if request.method == "POST" and (is_void or "void" not in request.POST):
            referee.resign(side, now)
        if match.status != Match.Status.PLAYING:
            return redirect(match)
        referee.note_arrival(side)
    context = {
        "is_void": is_void,
        "has_searches": bool(match.game.reports),
        "moves_ratings": match.moves_ratings,
        "match_url": match.get_absolute_url(),
        "kind": wording.kind_of(match),
    }
    if side.player and is_void and referee.leaving_is_dodging(side, now):
        wait = ratings.next_wait(side.player, now)
        context |= {"is_dodge": True, "wait": wording.in_minutes(wait)}
    return render(request, "online/resign.html", context)
