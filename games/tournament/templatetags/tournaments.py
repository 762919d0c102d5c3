"""The way back to a tournament from the review of one of its games."""

from typing import Any

from django import template
from django.conf import settings

from games.http import HtmxRequest
from games.people.owners import Owner
from games.play.paces import Pace
from games.tournament.listings import may_have_any
from games.tournament.models import Entry

register = template.Library()


@register.inclusion_tag("tournament/way_back.html")
def way_back_to_tournament(request: HtmxRequest, review_key: str) -> dict[str, Any]:
    """With a quick clock, the review also gives way to the player's next game."""
    if not (settings.ONLINE and may_have_any(request)):
        return {}
    own = Entry.objects.played_by(Owner.of(request)).select_related("tournament__contest__round")
    if not (entry := own.filter(tournament__contest__rounds__games__review_key=review_key).first()):
        return {}
    tournament = entry.tournament
    is_hurried = not (Pace(tournament.pace).is_slow or tournament.is_over)
    return {"key": tournament.key, "game": is_hurried and entry.entrant.device.game_id}
