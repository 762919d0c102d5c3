"""The way back to a class, from pages that know nothing of classes, and a pupil's way out."""

from typing import Any

from django import template
from django.conf import settings
from django.utils import timezone

from games.classroom import classes
from games.classroom.models import Classroom
from games.http import HtmxRequest
from games.people.owners import Owner
from games.rounds.models import Device, Entrant, RoundGame

register = template.Library()


@register.inclusion_tag("classroom/way_back.html")
def way_back_to_class(request: HtmxRequest, review_key: str = "") -> dict[str, Any]:
    """It leads to the latest class or, from a review, to the one where the game was played."""
    if not (settings.ONLINE and (request.session.get("has_class") or request.user.pk)):
        return {}
    owner, now = Owner.of(request), timezone.now()
    taught, joined = classes.taught_by(owner, now), Classroom.objects.live(now).order_by("-pk")
    if review_key:
        contests = RoundGame.objects.filter(review_key=review_key).values("round__contest")
        taught, joined = taught.filter(contest__in=contests), joined.filter(contest__in=contests)
    board = taught.first()
    own = joined.filter(contest__in=Device.objects.owned_by(owner).values("contest")).first()
    return {
        "board_url": board and board.board_url,
        "key": own and own.key,
        "round": own and review_key and own.contest.round_id,
    }


@register.inclusion_tag("classroom/pupil_strip.html", takes_context=True)
def pupil_strip(context: template.RequestContext) -> dict[str, Any]:
    """It says whose place this device has, on a pupil's own page."""
    request: Any = context.request
    key = request.resolver_match.kwargs["key"]
    own = Device.objects.owned_by(Owner.of(request)).filter(contest__classroom__key=key)
    pupils = Entrant.objects.filter(device__in=own).select_related("personal_code")
    return {"key": key, "pupils": pupils}
