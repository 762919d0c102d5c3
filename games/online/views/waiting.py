"""Waiting for a stranger: on a page of its own, or in a strip over a game against the computer."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.http import HtmxRequest, go_to, no_store
from games.news.polling import Wait, answer_poll
from games.online import lobby, queue, ratings, wording
from games.people import limits
from games.people.owners import Owner, claim_owner
from games.play.wording import describe_rules
from games.sessions import rerun_on_conflict

# The session names the queue that its browser last entered, so that other games cost no query.
QUEUE_KEY = "queue"
# A poll is what keeps a place and widens the range of ratings, so these pages wait only briefly.
WHILE_READY, WHILE_BUSY = Wait([queue.TOPIC], 3), Wait([queue.TOPIC], 10)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def find(request: HtmxRequest, ranked: bool) -> HttpResponse:
    # With `login_required`, a poll would swap the sign-in page into this one.
    if ranked and not request.user.is_authenticated:
        return go_to(request, redirect_to_login(request.path).url)
    if request.method == "POST":
        return _enter(request, ranked)
    now, owner = timezone.now(), Owner.of(request)
    status = queue.wait(owner, ranked, now)
    if status is None and (side := queue.seat_of(owner, ranked)):
        # Somebody who left this tab open behind others may be long gone.
        query = {"unseen": ""} if "hidden" in request.GET else None
        return go_to(request, reverse("match", args=[side.match.key], query=query))
    context = {"status": status, **_urls(ranked)}
    if request.htmx:
        if status is None:
            return HttpResponseClientRefresh()
        news = partial(render, request, "online/others.html", context)
        return answer_poll(request, status.fingerprint, news, lambda: WHILE_READY)
    context["rules"] = describe_rules(lobby.PUBLIC_SETUP.rules)
    if ranked and request.user.is_authenticated and status is None:
        context["penalty"] = wording.ranked_wait(ratings.wait_left(request.user, now))
    return render(request, "online/waiting.html", context)


@require_POST
def cancel(request: HtmxRequest, ranked: bool) -> HttpResponse:
    owner = Owner.of(request)
    queue.leave(owner)
    _forget_queue(request)
    # If the pairing came first, the queue's page leads on to the match.
    if queue.seat_of(owner, ranked):
        return redirect(_urls(ranked)["queue_url"])
    return redirect("play" if "playing" in request.POST else "home")


@require_safe
@no_store
def strip(request: HtmxRequest) -> HttpResponse:
    # The page may have sent this just as its player pressed Play the match.
    context = keep_place(request, age=queue.READY_WITHIN)
    news = partial(render, request, "online/strip_news.html", context)
    return answer_poll(request, context.get("fingerprint", "gone"), news, lambda: WHILE_BUSY)


def keep_place(request: HtmxRequest, age: timedelta = timedelta()) -> dict[str, Any]:
    """From now on the owner is asked before any match. The strip shows what it returns."""
    if QUEUE_KEY not in request.session:
        return {}
    ranked, owner = request.session[QUEUE_KEY] == "ranked", Owner.of(request)
    now = timezone.now()
    if status := queue.wait(owner, ranked, now, busy_since=now - age):
        fingerprint = "asked" if status.is_asked else f"{status.others}-{status.playing}"
        return {
            **_urls(ranked),
            "status": status,
            "is_asked": status.is_asked,
            "fingerprint": fingerprint,
        }
    # They were paired in the instant in which they chose the computer.
    side = queue.seat_of(owner, ranked)
    if side and not side.has_arrived:
        return {**_urls(ranked), "is_asked": True, "fingerprint": "paired"}
    return {}


def _enter(request: HtmxRequest, ranked: bool) -> HttpResponse:
    if not limits.QUEUE_ENTRIES.allows(request):
        return limits.too_many(request)
    now, owner = (
        timezone.now(),
        claim_owner(request, **{QUEUE_KEY: "ranked" if ranked else "someone"}),
    )
    if not ranked and (ended := queue.end_overdue_match(owner, now)):
        messages.info(request, wording.how_it_ran_out(ended, owner))
    user = request.user
    if not (ranked and user.is_authenticated and ratings.wait_left(user, now)):
        queue.enter(owner, ranked, now)
    return go_to(request, request.path)


def _urls(ranked: bool) -> dict[str, Any]:
    name = "ranked" if ranked else "someone"
    return {"ranked": ranked, "queue_url": reverse(name), "cancel_url": reverse(f"{name}-cancel")}


@rerun_on_conflict
def _forget_queue(request: HtmxRequest) -> None:
    request.session.pop(QUEUE_KEY, None)
