"""The leaderboard, and each player's public page."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.http import HtmxRequest, no_store
from games.online.graph import RatingGraph
from games.online.models import Match, Player, Side

LEADERS = 100
MATCHES_A_PAGE = 25
MATCHES_GRAPHED = 100


@require_safe
def leaderboard(request: HtmxRequest) -> HttpResponse:
    leaders = Player.objects.on_the_ladder()
    return render(request, "online/leaderboard.html", {"leaders": leaders[:LEADERS]})


@require_safe
@no_store
def player_page(request: HtmxRequest, name: str) -> HttpResponse:
    player = _active_player(name)
    rated = player.sides.filter(rating__isnull=False).order_by("-pk")
    with_opponents = rated.prefetch_related(Prefetch("match", Match.with_names()))
    page = Paginator(with_opponents, MATCHES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "player": player,
        "graph": RatingGraph.of(rated.values_list("rating", "rating_change")[:MATCHES_GRAPHED]),
        "page": page,
        "results": [_result(side, is_own=player == request.user) for side in page],
    }
    return render(request, "online/player.html", context)


def _active_player(name: str) -> Player:
    if "\0" in name:
        raise Http404
    try:
        player = Player.objects.get_by_natural_key(name)
    except Player.DoesNotExist:
        raise Http404 from None
    if not player.is_active:
        raise Http404
    return player


def _result(side: Side, is_own: bool) -> dict[str, Any]:
    opponent = side.other.player
    return {
        "date": side.match.ended_at,
        "opponent": opponent if opponent and opponent.is_active else None,
        "is_hidden": is_own and side.hides_other_name,
        "has_won": side.has_won,
        "rating": side.rating,
        "change": f"{side.rating_change:+d}",
    }
