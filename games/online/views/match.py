"""A match's one address: the invitation while a seat is free, and then the game."""

from dataclasses import replace
from datetime import datetime
from http import HTTPStatus

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.engine.view import Phase
from games.http import HtmxRequest, go_to, no_store
from games.online import flow, referee
from games.online.forms import ToldForm
from games.online.models import Match, Side
from games.online.screens import poll_for, seating
from games.online.views.invitations import invitation_page
from games.online.visitors import Visitor
from games.play.clock import current_datetime
from games.play.forms import PressForm
from games.play.presses import (
    Press,
    Verb,
)
from games.play.responses import handed_feedback, redirect_with_feedback, render_screen
from games.play.screens import SCREENS
from games.play.screens.base import Feedback
from games.play.screens.reports import latest_turns
from games.sessions import rerun_on_conflict
from games.setup.saves import Saves

IN_PLAY = {Match.Status.PLAYING, Match.Status.FINISHED}


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def play(request: HtmxRequest, key: str) -> HttpResponse:
    now, visitor = current_datetime(), Visitor.of(request)
    if request.method == "POST":
        return _press(request, key, visitor, now)
    match = referee.current(key, now)
    side = visitor.side_in(match)
    if side is None or match.status not in IN_PLAY:
        return invitation_page(request, match, side)
    if match.rematch and "waiting" in request.GET:
        return redirect(match.rematch)
    feedback = handed_feedback(request, side.controls.revision) or Feedback()
    return _render(request, side, replace(feedback, is_full_page=True), now)


@require_safe
@no_store
def poll(request: HtmxRequest, key: str) -> HttpResponse:
    """The news, or 204 if the screen that asks has seen the match as it stands."""
    now = current_datetime()
    stored = Match.objects.filter(key=key).only("version", "setup_deadline", "idle_deadline")
    if any(match.mark(now) == request.GET.get("seen") for match in stored):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    try:
        match = referee.current(key, now)
    except Http404:
        return HttpResponseClientRefresh()
    side = Visitor.of(request).side_in(match)
    if side is None or match.status not in IN_PLAY or "told" not in request.GET:
        return HttpResponseClientRefresh()
    if match.rematch:
        return go_to(request, match.rematch.get_absolute_url())
    told = _told(request.GET, match)
    # News of the other fleet must not interrupt somebody who is still placing their own.
    feedback = Feedback(told=told, is_silent=side.view.phase is Phase.PLACING)
    return _render(request, side, feedback, now)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def resign(request: HtmxRequest, key: str) -> HttpResponse:
    now, visitor = current_datetime(), Visitor.of(request)
    with referee.locked(key, now) as match:
        side = visitor.side_in(match)
        # If the question promised a void match and a search has come since, ask again.
        is_agreed = request.method == "POST" and not ("void" in request.POST and match.game.reports)
        if side and is_agreed:
            referee.resign(side, now)
    if not side or not side.is_live or is_agreed:
        return redirect("match", key)
    context = {"is_void": not match.game.reports, "is_ranked": match.ranked, "key": key}
    return render(request, "online/resign.html", context)


@require_safe
@no_store
def move_log(request: HtmxRequest, key: str) -> HttpResponse:
    now = current_datetime()
    match = referee.current(key, now)
    side = Visitor.of(request).side_in(match)
    if side is None or match.status not in IN_PLAY:
        return redirect("match", key)
    seated = seating(side, Saves(request.session).settings, now)
    turns = latest_turns(side.view, seated, side.view.reports)
    return render(request, "play/log.html", {"turns": turns, "game_url": match.get_absolute_url()})


def _press(request: HtmxRequest, key: str, visitor: Visitor, now: datetime) -> HttpResponse:
    form, quick = PressForm(request.POST), Saves(request.session).settings.quick
    press = form.to_press() if form.is_valid() else None
    with referee.locked(key, now) as match:
        side = visitor.side_in(match)
        if side is None or match.status not in IN_PLAY:
            return go_to(request, match.get_absolute_url())
        told = _told(request.POST, match)
        feedback = flow.apply_press(side, press, quick, now) if press else form.refusal()
    if press and press.verb in {Verb.QUICK, Verb.SOUND}:
        _keep_preference(request, press)
    if match.status not in IN_PLAY or (match.rematch and press and press.verb is Verb.REMATCH):
        return go_to(request, (match.rematch or match).get_absolute_url())
    if match.mark(now) != request.POST.get("seen") and side.view.phase is not Phase.PLACING:
        feedback = replace(feedback, told=told)
    if request.htmx:
        return _render(request, side, feedback, now)
    return redirect_with_feedback(request.path, side.controls.revision, feedback, form.fold)


@rerun_on_conflict
def _keep_preference(request: HtmxRequest, press: Press) -> None:
    Saves(request.session).keep_preference(press)


def _told(fields: QueryDict, match: Match) -> int:
    """How many reports the screen that sent a request has shown."""
    form = ToldForm(fields)
    return form.cleaned_data["told"] if form.is_valid() else len(match.game.reports)


def _render(request: HtmxRequest, side: Side, feedback: Feedback, now: datetime) -> HttpResponse:
    view, seated = side.view, seating(side, Saves(request.session).settings, now)
    referee.note_arrival(side)
    screen = SCREENS[view.phase](view, side.controls, seated, feedback)
    return render_screen(request, screen, poll=poll_for(side, now))
