"""The way back to a class, from pages that know nothing of classes."""

from typing import Any

from django import template
from django.conf import settings

from games.classroom import classes, rounds
from games.classroom.models import Table
from games.http import HtmxRequest
from games.play.clock import current_datetime

register = template.Library()


@register.inclusion_tag("classroom/way_back.html")
def way_back_to_class(request: HtmxRequest, review_key: str = "") -> dict[str, Any]:
    """To the browser's latest class or, from a review, to the one where the game was played."""
    if not (settings.ONLINE and request.session.get("has_class")):
        return {}
    browser, now = request.session.browser, current_datetime()
    taught, joined = classes.taught_by(browser, now), rounds.live(now).order_by("-pk")
    if review_key:
        owners = Table.objects.filter(review_key=review_key).values("round__classroom")
        taught, joined = taught.filter(pk__in=owners), joined.filter(pk__in=owners)
    board, own = taught.first(), joined.filter(desks__browser=browser).first()
    return {
        "board_url": board and board.board_url,
        "key": own and own.key,
        "round": own and review_key and own.round_id,
    }
