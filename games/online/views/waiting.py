"""Waiting for a stranger: on a page of its own, or in a strip over a game against the computer."""

from http import HTTPStatus
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.http import HtmxRequest, go_to, no_store
from games.online import limits, lobby, queue, ratings, wording
from games.online.visitors import Visitor, ticket_of
from games.play.clock import current_datetime
from games.play.wording import describe_rules
from games.sessions import rerun_on_conflict

# The session names the queue that its browser last entered, so that other games cost no query.
QUEUE_KEY = "queue"


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def find(request: HtmxRequest, ranked: bool) -> HttpResponse:
    # With `login_required`, a poll would swap the sign-in page into this one.
    if ranked and not request.user.is_authenticated:
        return go_to(request, redirect_to_login(request.path).url)
    if request.method == "POST":
        return _enter(request, ranked)
    now, visitor = current_datetime(), Visitor.of(request)
    place = queue.wait(visitor, ranked, now)
    if place is None and (side := queue.seat_of(visitor, ranked)):
        # Somebody who left this tab open behind others may be long gone.
        query = {"unseen": ""} if "hidden" in request.GET else None
        return go_to(request, reverse("match", args=[side.match.key], query=query))
    context = {"place": place, **_addresses(ranked)}
    if request.htmx:
        if place is None:
            return HttpResponseClientRefresh()
        return _news(request, "online/others.html", context, place.mark)
    context["rules"] = describe_rules(lobby.PUBLIC_RULES)
    if ranked and visitor.player and place is None:
        context["penalty"] = wording.ranked_wait(ratings.wait_left(visitor.player, now))
    return render(request, "online/waiting.html", context)


@require_POST
def cancel(request: HtmxRequest, ranked: bool) -> HttpResponse:
    visitor = Visitor.of(request)
    queue.leave(visitor)
    _forget_queue(request)
    # If the pairing came first, the queue's page leads on to the match.
    if queue.seat_of(visitor, ranked):
        return redirect(_addresses(ranked)["queue_url"])
    return redirect("play" if "playing" in request.POST else "home")


@require_safe
@no_store
def strip(request: HtmxRequest) -> HttpResponse:
    context = keep_place(request)
    return _news(request, "online/strip_news.html", context, context.get("mark", "gone"))


def keep_place(request: HtmxRequest) -> dict[str, Any]:
    """From now on the visitor is asked before any match. Returns what the strip shows."""
    if QUEUE_KEY not in request.session:
        return {}
    ranked, visitor = request.session[QUEUE_KEY] == "ranked", Visitor.of(request)
    if place := queue.wait(visitor, ranked, current_datetime(), is_busy=True):
        mark = "asked" if place.is_asked else f"{place.others}-{place.playing}"
        return {**_addresses(ranked), "place": place, "is_asked": place.is_asked, "mark": mark}
    # They were paired in the instant in which they chose the computer.
    side = queue.seat_of(visitor, ranked)
    if side and not side.has_arrived:
        return {**_addresses(ranked), "is_asked": True, "mark": "paired"}
    return {}


def _enter(request: HtmxRequest, ranked: bool) -> HttpResponse:
    if not limits.QUEUE_ENTRIES.allows(request):
        return limits.too_many(request)
    _remember_queue(request, ranked)
    now, visitor = current_datetime(), Visitor.of(request)
    if not (ranked and visitor.player and ratings.wait_left(visitor.player, now)):
        queue.enter(visitor, ranked, now)
    return go_to(request, request.path)


def _news(request: HtmxRequest, template: str, context: dict[str, Any], mark: str) -> HttpResponse:
    if request.GET.get("seen") == mark:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, template, context)


def _addresses(ranked: bool) -> dict[str, Any]:
    name = "ranked" if ranked else "someone"
    return {"ranked": ranked, "queue_url": reverse(name), "cancel_url": reverse(f"{name}-cancel")}


@rerun_on_conflict
def _remember_queue(request: HtmxRequest, ranked: bool) -> None:
    request.session.claim_browser(ticket_of(request))
    request.session[QUEUE_KEY] = "ranked" if ranked else "someone"


@rerun_on_conflict
def _forget_queue(request: HtmxRequest) -> None:
    request.session.pop(QUEUE_KEY, None)
