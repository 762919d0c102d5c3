"""Playing a hunt that has begun, whatever it is for."""

from dataclasses import replace

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.http import HtmxRequest, go_to
from games.hunt import flow
from games.hunt.hunters import Hunter
from games.hunt.models import Hunt
from games.hunt.occasions import Occasion
from games.hunt.screens import HuntingScreen, ResultScreen, seating
from games.limits import Limit
from games.play.forms import PressForm
from games.play.presses import Press, Verb
from games.play.responses import handed_feedback, redirect_with_feedback, render_screen
from games.play.screens.base import Feedback, Screen
from games.play.screens.reports import latest_turns
from games.sessions import rerun_on_conflict
from games.setup.saves import Saves

# A whole school may share one address.
NEW_HUNTS = Limit("hunts", 1_000)


def show(request: HtmxRequest, occasion: Occasion, hunt: Hunt) -> HttpResponse:
    feedback = handed_feedback(request, hunt.controls.revision) or Feedback()
    return _render(request, occasion, hunt, replace(feedback, is_full_page=True))


def press(request: HtmxRequest, occasion: Occasion) -> HttpResponse:
    form, hunter = PressForm(request.POST), Hunter.of(request)
    pressed = form.to_press() if form.is_valid() else None
    with transaction.atomic():
        if not (hunt := hunter.hunt_for(occasion.target, lock=True)):
            return go_to(request, occasion.url)
        feedback = flow.apply_press(occasion, hunt, pressed) if pressed else form.refusal()
    if pressed and pressed.verb is Verb.SOUND:
        _keep_preference(request, pressed)
    if request.htmx:
        return _render(request, occasion, hunt, feedback)
    return redirect_with_feedback(occasion.url, hunt.controls.revision, feedback, form.fold)


@require_safe
def move_log(request: HtmxRequest, occasion: Occasion) -> HttpResponse:
    if not (hunt := Hunter.of(request).hunt_for(occasion.target)):
        return go_to(request, occasion.url)
    turns = latest_turns(hunt.view, seating(occasion, hunt, sound=False), hunt.view.reports)
    return render(request, "play/log.html", {"turns": turns, "game_url": occasion.url})


@require_safe
def result(request: HtmxRequest, occasion: Occasion) -> HttpResponse:
    """Each request takes in what the queue has done, until the result is whole."""
    hunt = Hunter.of(request).hunt_for(occasion.target)
    if not (hunt and hunt.is_finished and request.htmx):
        return go_to(request, occasion.url)
    figures = occasion.result(request, hunt, occasion.url)
    figures.work()
    return render(request, "hunt/worked_out.html", {"result": figures})


def may_begin(request: HtmxRequest) -> bool:
    return NEW_HUNTS.allows(request)


def too_many(request: HtmxRequest) -> HttpResponse:
    response = render(request, "online/too_many.html", status=429)
    response["Retry-After"] = NEW_HUNTS.window.seconds
    return response


@rerun_on_conflict
def claim_browser(request: HtmxRequest, ticket: str) -> Hunter:
    request.session.claim_browser(ticket)
    # No search writes the session, so this is what keeps a daily player's from expiring.
    request.session.modified = True
    return Hunter.of(request)


@rerun_on_conflict
def _keep_preference(request: HtmxRequest, press: Press) -> None:
    Saves(request.session).keep_preference(press)


def _render(
    request: HtmxRequest, occasion: Occasion, hunt: Hunt, feedback: Feedback
) -> HttpResponse:
    seated = seating(occasion, hunt, sound=Saves(request.session).settings.sound)
    if hunt.is_finished:
        figures = occasion.result(request, hunt, occasion.url)
        if feedback.is_full_page:
            figures.work()
        screen: Screen = ResultScreen(hunt, seated, feedback, figures)
    else:
        screen = HuntingScreen(hunt.view, hunt.controls, seated, feedback)
    return render_screen(request, screen, page="hunt/page.html")
