"""What online play adds to the home page."""

from dataclasses import dataclass

from django.conf import settings
from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.engine.view import Phase
from games.http import HtmxRequest
from games.online.models import Match, Player, Side
from games.people.owners import Owner

MATCHES_LISTED = 10


@dataclass(frozen=True)
class Listing:
    url: str
    title: str
    state: str


class OnlineSummary:
    def __init__(self, request: HtmxRequest) -> None:
        sides = Side.objects.owned_by(Owner.of(request)).live()
        self.has_strangers = settings.STRANGERS
        self.has_leaders = settings.STRANGERS and Player.objects.on_the_ladder().exists()
        self.player = request.user if request.user.is_authenticated else None
        self.matches = [_listing(side) for side in sides[:MATCHES_LISTED]]


def _listing(side: Side) -> Listing:
    url = side.match.get_absolute_url()
    if side.match.status == Match.Status.OPEN:
        return Listing(url, _("Your invitation"), _("Nobody has joined yet"))
    view, name = side.match.state.view(Seat(side.seat)), {"name": side.other_name}
    if view.phase is Phase.PLACING:
        state = _("Place your fleet")
    else:
        state = _("Your turn") if view.may_search else _("Waiting for %(name)s.") % name
    return Listing(url, _("Match with %(name)s") % name, state)
