"""What online play adds to the home page."""

from dataclasses import dataclass
from typing import Any

from django import template
from django.conf import settings
from django.utils.translation import gettext as _

from games.http import HtmxRequest
from games.online.models import Match, Side
from games.online.visitors import Visitor

register = template.Library()
MATCHES_LISTED = 10


@dataclass(frozen=True)
class Listing:
    url: str
    title: str
    state: str


@register.simple_tag
def online_home(request: HtmxRequest) -> dict[str, Any] | None:
    """None if the host has switched online play off."""
    if not settings.ONLINE:
        return None
    visitor = Visitor.of(request)
    sides = visitor.live_sides()[:MATCHES_LISTED]
    return {"player": visitor.player, "matches": [_listing(side) for side in sides]}


def _listing(side: Side) -> Listing:
    url = side.match.get_absolute_url()
    if side.match.status == Match.Status.OPEN:
        return Listing(url, _("Your invitation"), _("Nobody has joined yet"))
    view, name = side.view, {"name": side.other}
    if not view.own_fleet:
        state = _("Place your fleet")
    else:
        state = _("Your turn") if view.may_search else _("Waiting for %(name)s.") % name
    return Listing(url, _("Match with %(name)s") % name, state)
