"""A match's one address: the invitation while a seat is free, and then the game."""

from dataclasses import replace
from datetime import datetime

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.engine.errors import EngineError
from games.http import HtmxRequest, go_to, no_store
from games.local.flow import set_preference
from games.local.saves import Saves
from games.local.settings import Settings
from games.online import flow, referee
from games.online.models import Match, Side
from games.online.screens import poll_for, seating
from games.online.views.invitations import invitation_page
from games.online.visitors import Visitor
from games.play.clock import current_datetime
from games.play.presses import (
    Press,
    RefusalError,
    UnreadablePressError,
    Verb,
    read_count,
    read_press,
)
from games.play.respond import refusal_feedback
from games.play.responses import handed_feedback, redirect_with_feedback, render_screen
from games.play.screens import screen_for
from games.play.screens.base import Feedback
from games.play.screens.reports import latest_turns
from games.sessions import rerun_on_conflict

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
    """The news. A poll that has seen the match as it stands gets 204 from `answer_quiet_polls`."""
    now = current_datetime()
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
    return _render(request, side, Feedback(told=told, is_silent=not side.view.own_fleet), now)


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
    press, settings = read_press(request.POST), Saves(request.session).settings
    with referee.locked(key, now) as match:
        side = visitor.side_in(match)
        if side is None or match.status not in IN_PLAY:
            return go_to(request, match.get_absolute_url())
        told = _told(request.POST, match)
        try:
            if press is None:
                raise UnreadablePressError
            flow.apply_press(side, press, settings.quick, now)
            feedback = Feedback()
        except (RefusalError, EngineError) as error:
            feedback = refusal_feedback(error, request.POST, match.presentation.axes)
    if press and press.verb in {Verb.QUICK, Verb.SOUND}:
        settings = _set_preference(request, press)
    if match.status not in IN_PLAY or (match.rematch and press and press.verb is Verb.REMATCH):
        return go_to(request, (match.rematch or match).get_absolute_url())
    if match.mark(now) != request.POST.get("seen") and side.view.own_fleet:
        feedback = replace(feedback, told=told)
    if request.htmx:
        return _render(request, side, feedback, now, settings)
    fold = press.source_fold if press else None
    return redirect_with_feedback(request.path, side.controls.revision, feedback, fold)


@rerun_on_conflict
def _set_preference(request: HtmxRequest, press: Press) -> Settings:
    saves = Saves(request.session)
    set_preference(saves, press)
    return saves.settings


def _told(fields: QueryDict, match: Match) -> int:
    """How many reports the screen that sent a request has shown."""
    told = read_count(fields, "told")
    return len(match.game.reports) if told is None else told


def _render(
    request: HtmxRequest,
    side: Side,
    feedback: Feedback,
    now: datetime,
    settings: Settings | None = None,
) -> HttpResponse:
    seated = seating(side, settings or Saves(request.session).settings, now)
    referee.note_arrival(side)
    screen = screen_for(side.view, side.controls, seated, feedback)
    return render_screen(request, screen, poll=poll_for(side, now))
