"""Waiting for a ranked match, and the standings."""

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.http import HtmxRequest, go_to, no_store
from games.online import lobby, queue
from games.online.graph import RatingGraph
from games.online.models import Player, name_key
from games.online.views.accounts import SignedInRequest
from games.online.views.invitations import claim_browser
from games.play import wording
from games.play.clock import current_datetime

LEADERS = 100
MATCHES_A_PAGE = 25
MATCHES_GRAPHED = 100


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def find(request: SignedInRequest) -> HttpResponse:
    # With `login_required`, a poll would swap the sign-in page into this one.
    if not request.user.is_authenticated:
        return go_to(request, redirect_to_login(request.path).url)
    now = current_datetime()
    if request.method == "POST":
        claim_browser(request)
        queue.enter(request.user, request.session.browser, now)
        return redirect("ranked")
    others = queue.wait(request.user, now)
    if others is None and (match := queue.ranked_match_of(request.user)):
        return go_to(request, match.get_absolute_url())
    if request.htmx and others is None:
        return HttpResponseClientRefresh()
    if request.htmx and request.GET.get("seen") == str(others):
        return HttpResponse(status=204)
    template = "online/others.html" if request.htmx else "online/ranked.html"
    rules = wording.describe_rules(lobby.RANKED_RULES)
    return render(request, template, {"others": others, "rules": rules})


@require_POST
@login_required
def cancel(request: SignedInRequest) -> HttpResponse:
    queue.leave(request.user)
    # If the pairing came first, this page leads on to the match.
    return redirect("ranked" if queue.ranked_match_of(request.user) else "home")


@require_safe
def leaderboard(request: HtmxRequest) -> HttpResponse:
    leaders = Player.objects.filter(games__gt=0, is_active=True).order_by("-rating", "id")
    return render(request, "online/leaderboard.html", {"leaders": leaders[:LEADERS]})


@require_safe
def player_page(request: HtmxRequest, name: str) -> HttpResponse:
    if "\0" in name:
        raise Http404
    player = get_object_or_404(Player, name_key=name_key(name), is_active=True)
    rated = player.sides.filter(rating__isnull=False).order_by("-pk")
    with_opponents = rated.select_related("match").prefetch_related("match__sides")
    page = Paginator(with_opponents, MATCHES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "player": player,
        "graph": RatingGraph.of(rated.values_list("rating", "rating_change")[:MATCHES_GRAPHED]),
        "page": page,
        "results": [
            {
                "date": side.match.changed_at,
                "opponent": side.other.name,
                "has_won": side.has_won,
                "rating": side.rating,
                "change": f"{side.rating_change:+d}",
            }
            for side in page
        ],
    }
    return render(request, "online/player.html", context)
