"""The links that a player takes from a match: to watch it, to move their seat, and to nudge."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from http import HTTPStatus

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.http import HtmxRequest, go_to, no_store, shareable_url
from games.online import audience, referee, wording
from games.online.models import Match, Side
from games.online.views.invitations import MatchPage, with_match
from games.people.keys import new_secret
from games.people.owners import Owner, claim_owner
from games.play.nudging import nudge_page


def for_player(view: Callable[[HtmxRequest, Side], HttpResponse]) -> MatchPage:
    """Hand the view the side of whoever asks, with the match locked for a POST."""

    @require_http_methods(["GET", "HEAD", "POST"])
    @no_store
    @wraps(view)
    def wrapper(request: HtmxRequest, key: str) -> HttpResponse:
        owner, is_post = Owner.of(request), request.method == "POST"
        with transaction.atomic() if is_post else nullcontext():
            match = referee.find(key, timezone.now(), lock=is_post)
            if match and (side := match.side_of(owner)):
                return view(request, side)
        return go_to(request, reverse("match", args=[key]))

    return wrapper


@for_player
def watchers(request: HtmxRequest, side: Side) -> HttpResponse:
    """A POST makes the link, and a GET shows it."""
    match = side.match
    if request.method == "POST":
        if match.status == Match.Status.PLAYING:
            audience.let_in(match)
        return go_to(request, request.path)
    if not match.watch_key:
        return _back_to(request, match)
    context = {
        "key": match.key,
        "game_url": match.get_absolute_url(),
        "link": shareable_url(request, reverse("watch", args=[match.watch_key])),
        "audience": wording.describe_audience(audience.size_of(match, timezone.now())),
        "hides_odds": match.moves_ratings,
    }
    return render(request, "online/watchers.html", context)


@require_POST
@for_player
def end_watching(request: HtmxRequest, side: Side) -> HttpResponse:
    audience.shut_out(side.match)
    return _back_to(request, side.match)


@for_player
def nudge(request: HtmxRequest, side: Side) -> HttpResponse:
    return nudge_page(request, side.match.get_absolute_url())


@for_player
def seat(request: HtmxRequest, side: Side) -> HttpResponse:
    """A POST makes a guest's private link or replaces it, and a GET shows it."""
    key = side.match.key
    if request.method == "POST":
        if side.is_live and not side.player_id:
            if "renew" in request.POST:
                messages.success(request, _("This is a new link. The old one no longer works."))
            if "renew" in request.POST or not side.secret:
                side.change(secret=new_secret())
        return go_to(request, request.path)
    if not side.secret:
        return _back_to(request, side.match)
    link = shareable_url(request, reverse("take-seat", args=[key, side.secret]))
    context = {"game_url": side.match.get_absolute_url(), "link": link}
    return render(request, "online/seat.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
@with_match
def take_seat(request: HtmxRequest, key: str, secret: str) -> HttpResponse:
    """Opening the private link moves nothing, and using it does not spend it."""
    now = timezone.now()
    match = referee.find(key, now)
    if match is None or match.side_of(Owner.of(request)):
        return redirect("match", key)
    if _side_with(match, secret):
        if request.method != "POST":
            return render(request, "online/take_seat.html")
        owner = claim_owner(request)
        with referee.locked(key, now) as match:
            if not match.side_of(owner) and (side := _side_with(match, secret)):
                is_guest = owner.player_id is None
                side.change(**(owner.columns if is_guest else side.columns_under(request.user)))
                referee.publish(match, now)
        return redirect(match)
    return render(request, "online/seat_gone.html", status=HTTPStatus.NOT_FOUND)


def _side_with(match: Match, secret: str) -> Side | None:
    sides = (side for side in match.seats.values() if side.secret)
    return next((side for side in sides if constant_time_compare(side.secret, secret)), None)


def _back_to(request: HtmxRequest, match: Match) -> HttpResponse:
    return go_to(request, match.get_absolute_url())
