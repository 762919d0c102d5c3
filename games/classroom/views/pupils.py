"""A pupil's one address, which always shows whatever they should be doing now."""

from dataclasses import replace
from http import HTTPStatus

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from games.classroom import desks, reviews
from games.classroom.desks import Scene, Visit
from games.classroom.models import Classroom, Desk, Table
from games.classroom.sittings import in_class, name_at, seat_of
from games.classroom.views import joining
from games.classroom.views.access import teaches, with_class
from games.engine.view import view_for
from games.http import HtmxRequest, go_to, no_store
from games.online.forms import ToldForm
from games.play.clock import current_datetime
from games.play.forms import PressForm
from games.play.responses import handed_feedback, redirect_with_feedback, render_screen
from games.play.screens.base import Feedback, Poll, Seating
from games.play.screens.reports import latest_turns

# Often enough that a round begins on every screen within two seconds.
POLL_MILLISECONDS_WHILE_WAITING = 1_400
# A pupil with a move to make soon presses, and that brings the news too.
POLL_MILLISECONDS_WHILE_PLAYING = 3_000


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def play(request: HtmxRequest, key: str) -> HttpResponse:
    now = current_datetime()
    if not (desk := desks.find(key, request.session.browser, now)):
        return joining.invitation(request, key)
    if request.method != "POST":
        scene = desks.look(desk, Visit(), Feedback(is_full_page=True), now)
        if handed := handed_feedback(request, scene.screen.revision):
            scene = desks.look(desk, Visit(), replace(handed, is_full_page=True), now)
        return _render(request, desk, scene)
    form, visit = PressForm(request.POST), _visit(request.POST)
    if form.is_valid():
        scene = desks.press(desk, visit, form.to_press(), now)
    else:
        scene = desks.look(desk, visit, form.refusal(), now)
    if request.htmx:
        return _render(request, desk, scene)
    screen = scene.screen
    return redirect_with_feedback(request.path, screen.revision, screen.feedback, form.fold)


@require_safe
@no_store
def poll(request: HtmxRequest, key: str) -> HttpResponse:
    """The new screen, or 204 if the one that asks is up to date."""
    now, visit = current_datetime(), _visit(request.GET)
    token = request.GET.get("desk", "")
    if token.isalnum() and (mark := desks.glance(token, now)) and str(mark) == visit.seen:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    if not (desk := desks.find(key, request.session.browser, now)):
        return go_to(request, reverse("class", args=[key], query={"unseated": ""}))
    return _render(request, desk, desks.look(desk, visit, Feedback(), now))


@require_safe
@no_store
def recall(request: HtmxRequest, key: str) -> HttpResponse:
    """Asked from a review, which gives way to a pause or a new round."""
    desk = desks.find(key, request.session.browser, current_datetime())
    seen = request.GET.get("seen")
    if desk and not desk.classroom.paused_at and seen == str(desk.classroom.round_id):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return go_to(request, reverse("class", args=[key]))


@require_safe
@no_store
def move_log(request: HtmxRequest, key: str) -> HttpResponse:
    desk = desks.find(key, request.session.browser, current_datetime())
    table = desks.table_of(desk) if desk and not desk.classroom.paused_at else None
    if not (desk and table and table.game):
        return redirect("class", key)
    seat = seat_of(desk, table)
    seating = Seating(
        presentation=desk.classroom.setup.presentation,
        own_name=name_at(table, seat) if table.kind == Table.Kind.SHARED else "",
        other_name=name_at(table, seat.other),
        **in_class(desk),
    )
    view = view_for(table.game, seat)
    turns = latest_turns(view, seating, view.reports)
    context = {"turns": turns, "game_url": desk.classroom.get_absolute_url()}
    return render(request, "play/log.html", context)


@require_safe
@with_class
def review(request: HtmxRequest, classroom: Classroom, number: int) -> HttpResponse:
    """For those who played the game, and for the teacher."""
    table = get_object_or_404(Table, round__classroom=classroom, pk=number)
    browser = request.session.browser
    desk = classroom.desks.filter(browser=browser, pupils__in=table.seats.values()).first()
    if not (desk or teaches(request, classroom)):
        raise Http404
    seat = seat_of(desk, table) if desk and table.kind != Table.Kind.SHARED else None
    if not (url := reviews.open_for(browser, classroom, table, seat)):
        raise Http404
    return redirect(url)


def _visit(fields: QueryDict) -> Visit:
    form = ToldForm(fields)
    return Visit(fields.get("seen", ""), form.cleaned_data["told"] if form.is_valid() else None)


def _render(request: HtmxRequest, desk: Desk, scene: Scene) -> HttpResponse:
    every = POLL_MILLISECONDS_WHILE_WAITING if scene.is_waiting else POLL_MILLISECONDS_WHILE_PLAYING
    news = Poll(
        url=reverse("class-poll", args=[desk.classroom.key], query={"desk": desk.token}),
        seen=str(scene.mark),
        told=scene.screen.told,
        is_waiting=scene.is_waiting,
        away_url="",
        every=every,
    )
    return render_screen(request, scene.screen, news)
