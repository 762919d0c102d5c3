"""What online play adds to the home page, and the order in which matches want a move."""

from dataclasses import dataclass
from datetime import datetime
from math import inf

from django.conf import settings
from django.db.models import prefetch_related_objects
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.http import HtmxRequest
from games.online import referee
from games.online.models import Match, Player, Side
from games.people.owners import Owner
from games.play.countdown import Countdown
from games.play.state import must_place

# Each is replayed to find out whose turn it is.
MATCHES_LISTED = 50


@dataclass(frozen=True)
class Listing:
    url: str
    title: str
    state: str


class OnlineSummary:
    """The matches that are `due` lead the page, and the other `matches` stand further down."""

    def __init__(self, request: HtmxRequest) -> None:
        now = timezone.now()
        sides = list(Side.objects.owned_by(Owner.of(request)).current()[:MATCHES_LISTED])
        prefetch_related_objects(sides, "match__sides__player")
        due = _due_among(sides, now) + [side for side in sides if not side.is_live]
        self.has_strangers = settings.STRANGERS
        self.has_leaders = settings.STRANGERS and Player.objects.on_the_ladder().exists()
        self.player = request.user if request.user.is_authenticated else None
        self.due = [_listing(side, now) for side in due]
        self.matches = [_listing(side, now) for side in sides if side not in due]


def next_match(owner: Owner, side: Side, now: datetime) -> Match | None:
    """Find the owner's match that most wants a move, apart from that of this side."""
    others = Side.objects.owned_by(owner).live().exclude(pk=side.pk)
    return next((due.match for due in _due_among(list(others[:MATCHES_LISTED]), now)), None)


def _due_among(sides: list[Side], now: datetime) -> list[Side]:
    """The least time left comes first, and then the longest wait."""

    def is_due(side: Side) -> bool:
        return side.match.state.is_awaited(Seat(side.seat)) or referee.may_claim(side, now)

    def urgency(side: Side) -> tuple[float, datetime]:
        clock = side.match.clock(now)
        return clock.left(now) if clock else inf, side.match.changed_at

    playing = (side for side in sides if side.match.status == Match.Status.PLAYING)
    return sorted(filter(is_due, playing), key=urgency)


def _listing(side: Side, now: datetime) -> Listing:
    match = side.match
    url = match.get_absolute_url()
    if match.status == Match.Status.OPEN:
        return Listing(url, _("Your invitation"), _("Nobody has joined yet"))
    state, clock = _state_of(side, now), match.clock(now)
    is_timed = match.is_slow and match.state.is_awaited(Seat(side.seat))
    if is_timed and clock and (seconds := clock.whole_seconds_left(now)):
        left = _("%(time)s left") % {"time": Countdown(seconds).words}
        state = f"{state} · {left}"
    return Listing(url, _("Match with %(name)s") % {"name": side.other_name}, state)


def _state_of(side: Side, now: datetime) -> str:
    match, seat, name = side.match, Seat(side.seat), {"name": side.other_name}
    if match.status == Match.Status.VOID:
        return _("This match is void")
    if match.status == Match.Status.FINISHED:
        if side.other.offers_rematch(now):
            return _("%(name)s would like a rematch.") % name
        return _("You win") if side.has_won else _("%(name)s wins") % name
    if referee.may_claim(side, now):
        return _("%(name)s has run out of time.") % name
    if must_place(match.game, seat):
        return _("Place your fleet")
    if match.state.is_awaited(seat):
        return _("Your turn")
    return _("Waiting for %(name)s.") % name
