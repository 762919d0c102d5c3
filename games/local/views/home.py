"""Choosing settings, starting a game and resetting the record."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.engine.rules import Seat
from games.http import HtmxRequest, no_store
from games.local import flow
from games.local.forms import SettingsForm, Submission
from games.local.home_page import HomePage
from games.local.local_game import LocalGame
from games.local.record import Record
from games.local.saves import Saves
from games.play.clock import current_time
from games.play.responses import redirect_with_feedback
from games.play.screens.base import Feedback
from games.sessions import rerun_on_conflict


@require_safe
@no_store
def home(request: HtmxRequest) -> HttpResponse:
    saves = Saves(request.session)
    address = Submission(SettingsForm.from_address(request.GET), saves.settings)
    return render_home(request, saves, address)


@require_POST
@no_store
@rerun_on_conflict
def save_settings(request: HtmxRequest) -> HttpResponse:
    saves = Saves(request.session)
    submission = Submission(SettingsForm(request.POST), saves.settings)
    # A change can be sent in the same instant as Start game. If each made a session, the browser
    # might keep the one without the game.
    may_save = not request.htmx or request.session.session_key
    if (settings := submission.accepted) and may_save:
        saves.keep_settings(settings)
        if not request.htmx:
            return redirect(reverse("home", fragment="summary"))
    return render_home(request, saves, submission)


@require_POST
@no_store
@rerun_on_conflict
def start(request: HtmxRequest) -> HttpResponse:
    saves = Saves(request.session)
    submission = Submission(SettingsForm(request.POST), saves.settings)
    if not (settings := submission.accepted):
        return render_home(request, saves, submission)
    if settings == saves.settings and (started := _just_started(request, saves)):
        return _to_game(started)
    saves.keep_settings(settings)
    if saves.unfinished_game:
        return redirect("restart")
    return _start(saves)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
@rerun_on_conflict
def restart(request: HtmxRequest) -> HttpResponse:
    """Ask before discarding an unfinished game, then start one with the current settings."""
    saves = Saves(request.session)
    page = HomePage(saves, saves.settings)
    if request.method == "POST":
        if started := _just_started(request, saves):
            return _to_game(started)
        if not saves.unfinished_game or request.POST.get("after") == str(page.game_number):
            return _start(saves)
    elif not saves.unfinished_game:
        return redirect("home")
    return render(request, "local/restart.html", {"page": page})


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def reset_record(request: HtmxRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "local/reset_record.html")
    response = _forget_record(request)
    messages.success(request, _("The record is reset, and Expert has forgotten your fleets."))
    return response


@rerun_on_conflict
def _forget_record(request: HtmxRequest) -> HttpResponse:
    Saves(request.session).keep_record(Record())
    return redirect("home")


def render_home(request: HtmxRequest, saves: Saves, submission: Submission) -> HttpResponse:
    context = {
        "page": HomePage(saves, submission.settings),
        "form": SettingsForm.showing(submission.values),
        "problems": submission.problems,
    }
    return render(request, "local/home.html", context)


def _just_started(request: HtmxRequest, saves: Saves) -> LocalGame | None:
    """The game that the first half of a double click began, if this is the second half."""
    local = saves.game
    if local and local.is_untouched and request.POST.get("after") == str(local.number - 1):
        return local
    return None


def _start(saves: Saves) -> HttpResponse:
    discarded, setup = saves.unfinished_game, saves.settings.setup
    hand_over = discarded is not None and discarded.holder is Seat.TWO
    return _to_game(flow.start_game(saves, setup, current_time(), hand_over=hand_over))


def _to_game(local: LocalGame) -> HttpResponse:
    feedback = Feedback(is_for_holder=True)
    return redirect_with_feedback(reverse("play"), local.controls.revision, feedback)
