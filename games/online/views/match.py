"""A match's one address: the invitation while a seat is free, and then the game."""

from dataclasses import replace
from datetime import datetime
from http import HTTPStatus

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.engine.rules import Seat
from games.engine.view import Phase
from games.http import HtmxRequest, go_to, no_store
from games.online import flow, ratings, referee, wording
from games.online.forms import ToldForm
from games.online.models import Match, Side
from games.online.models.matches import AWAY_AFTER, AWAY_AFTER_CLOSING
from games.online.screens import is_quick, poll_for, seating
from games.online.views.invitations import invitation_page
from games.online.visitors import Visitor
from games.play.clock import current_datetime
from games.play.forms import PressForm
from games.play.presses import Press, StalePressError, Verb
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
    if side := visitor.side_in(match):
        side.note_sighting(now)
    if side is None or match.status not in IN_PLAY:
        return invitation_page(request, match, side)
    if match.rematch and "waiting" in request.GET:
        return redirect(match.rematch)
    # A tab follows an invitation or a rematch by itself, so there only a press is arriving.
    if match.origin == Match.Origin.QUEUE and "unseen" not in request.GET:
        referee.note_arrival(side)
    feedback = handed_feedback(request, side.controls.revision) or Feedback()
    return _render(request, side, replace(feedback, is_full_page=True), now)


@require_safe
@no_store
def poll(request: HtmxRequest, key: str) -> HttpResponse:
    """The news, or 204 if the screen that asks has seen the match as it stands."""
    now, seen = current_datetime(), request.GET.get("seen", "")
    if _glance(request, key, now) == seen:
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
    # News of the other fleet must not interrupt somebody who is still placing their own.
    if side.view.phase is Phase.PLACING or not match.has_news_since(seen, now):
        return _render(request, side, Feedback(is_silent=True), now)
    return _render(request, side, Feedback(told=_told(request.GET, match)), now)


@require_POST
def away(request: HtmxRequest, key: str) -> HttpResponse:
    """A page says so as it closes, so the other side need not wait for its silence."""
    aged = current_datetime() - AWAY_AFTER + AWAY_AFTER_CLOSING
    present = Side.objects.filter(match__key=key, seen_at__gt=aged)
    Visitor.of(request).among(present).update(seen_at=aged)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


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
        elif side and match.status == Match.Status.PLAYING:
            referee.note_arrival(side)
    if not side or is_agreed or match.status != Match.Status.PLAYING:
        return redirect("match", key)
    context = {"is_void": not match.game.reports, "match": match, "kind": wording.kind_of(match)}
    if side.player and not match.game.reports and referee.leaving_is_dodging(side, now):
        wait = ratings.next_wait(side.player, now)
        context |= {"is_dodge": True, "wait": wording.in_minutes(wait)}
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
    context = {
        "turns": latest_turns(side.view, seated, side.view.reports),
        "game_url": match.get_absolute_url(),
        "meeting": seated.meeting,
    }
    return render(request, "play/log.html", context)


def _glance(request: HtmxRequest, key: str, now: datetime) -> str | None:
    """The match's mark. It takes one query, unless it is time to note who is still there."""
    stored = Side.objects.filter(match__key=key).select_related("match")
    sides = list(stored.defer("stored_controls", "match__state"))
    if not sides:
        return None
    match = sides[0].match
    match.seats = {Seat(side.seat): side for side in sides}
    for side in sides:
        if side.is_due_a_sighting(now) and Visitor.of(request).owns(side):
            side.note_sighting(now)
    return match.mark(now)


def _press(request: HtmxRequest, key: str, visitor: Visitor, now: datetime) -> HttpResponse:
    form, settings = PressForm(request.POST), Saves(request.session).settings
    press = form.to_press() if form.is_valid() else None
    with referee.locked(key, now) as match:
        side = visitor.side_in(match)
        if side is None or match.status not in IN_PLAY:
            return go_to(request, match.get_absolute_url())
        side.note_sighting(now)
        told, quick = _told(request.POST, match), is_quick(side, settings)
        feedback = flow.apply_press(side, press, quick, now) if press else form.refusal()
    if press and (press.verb is Verb.SOUND or (press.verb is Verb.QUICK and side.quick is None)):
        _keep_preference(request, press)
    if match.status not in IN_PLAY or (match.rematch and press and press.verb is Verb.REMATCH):
        return go_to(request, (match.rematch or match).get_absolute_url())
    has_news = match.has_news_since(request.POST.get("seen", ""), now)
    if has_news and side.view.phase is not Phase.PLACING:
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
    # A press that came too late is out of date for this very reason.
    if _has_just_missed_setup(side, now) and feedback.notice in {"", str(StalePressError())}:
        notice = _("Time ran out, so the fleet was completed and confirmed.")
        feedback = replace(feedback, notice=notice)
    screen = SCREENS[view.phase](view, side.controls, seated, feedback)
    return render_screen(request, screen, poll=poll_for(side, now))


def _has_just_missed_setup(side: Side, now: datetime) -> bool:
    """From the timeout until this side first chooses a cell."""
    game = side.match.game
    has_begun = side.controls.queue or game.chart_of(Seat(side.seat)).searched
    return side.missed_setup and not (has_begun or side.match.is_late(now) or game.outcome)
