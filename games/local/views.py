"""A local game's pages. Reading /play/ shows the screen, and posting to it presses a button."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.analysis.asking import asker_of
from games.engine.rules import Seat
from games.http import HtmxRequest, go_to, no_store
from games.local import flow, hidden_clock
from games.local.local_game import LocalGame
from games.local.record import Record
from games.local.saves import LocalSaves
from games.local.screens import local_screen, seating
from games.local.summary import LocalSummary
from games.play.clock import current_time
from games.play.forms import PressForm
from games.play.responses import handed_feedback, redirect_with_feedback, render_screen
from games.play.screens.base import Feedback
from games.play.screens.reports import latest_turns
from games.sessions import rerun_on_conflict
from games.setup.settings import Settings, Setup
from games.setup.wording import describe_setup


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
@rerun_on_conflict
def play(request: HtmxRequest) -> HttpResponse:
    saves, now = LocalSaves(request.session, request.user), current_time()
    if (saved := saves.game) is None:
        return _leave(request, saves)
    saved = hidden_clock.as_noted(request, saved)
    if request.method != "POST":
        return _page(request, saves, saved, now)
    form = PressForm(request.POST)
    if form.is_valid():
        local, feedback = flow.apply_press(saves, saved, form.to_press(), now, asker_of(request))
    else:
        local, feedback = saved.as_of(now), form.refusal()
    if request.htmx:
        return render_screen(request, local_screen(saves, local, feedback, now, asker_of(request)))
    return redirect_with_feedback(request.path, local.controls.revision, feedback, form.fold)


def _page(request: HtmxRequest, saves: LocalSaves, saved: LocalGame, now: float) -> HttpResponse:
    local = saved.as_of(now)
    timeout = Feedback(notice="" if local is saved else str(flow.TIME_RAN_OUT))
    feedback = handed_feedback(request, local.controls.revision) or timeout
    feedback = replace(feedback, is_full_page=True)
    response = render_screen(request, local_screen(saves, local, feedback, now, asker_of(request)))
    if not feedback.is_for_holder:
        hidden_clock.note_hiding(response, local, now)
    return response


@require_safe
@no_store
def move_log(request: HtmxRequest) -> HttpResponse:
    saves = LocalSaves(request.session)
    if (local := saves.game) is None:
        return _leave(request, saves)
    view = local.view
    turns = latest_turns(view, seating(saves, local, current_time()), view.reports)
    return render(request, "play/log.html", {"turns": turns, "game_url": reverse("play")})


@rerun_on_conflict
def start(request: HtmxRequest, settings: Settings, *, play_now: bool = False) -> HttpResponse:
    saves, setup = LocalSaves(request.session), settings.setup_for(play_now=play_now)
    saves.keep_settings(settings)
    if started := _just_started(request, saves, setup):
        return _to_game(started)
    if not (unfinished := saves.unfinished_game):
        return _start(saves, setup)
    is_alike = unfinished.setup.starts_arranged == play_now
    return redirect(reverse("restart", query=None if is_alike else {"now": int(play_now)}))


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
@rerun_on_conflict
def restart(request: HtmxRequest) -> HttpResponse:
    """Ask before discarding an unfinished game, then start one with the current settings.

    It starts as the unfinished one did, by Play now or by Start game, unless `now` says which.
    """
    saves = LocalSaves(request.session)
    summary, unfinished = LocalSummary(saves), saves.unfinished_game
    now = request.POST.get("now") or request.GET.get("now")
    play_now = now == "1" if now else bool(unfinished and unfinished.setup.starts_arranged)
    setup = saves.settings.setup_for(play_now=play_now)
    new_game = " · ".join(describe_setup(setup))
    if request.method == "POST":
        if started := _just_started(request, saves, setup):
            return _to_game(started)
        # Another tab may have changed either game since the question was asked.
        is_same_old = request.POST.get("after") == str(summary.game_number)
        if not unfinished or (is_same_old and request.POST.get("new", new_game) == new_game):
            return _start(saves, setup)
    elif not unfinished:
        return redirect("home")
    context = {"local": summary, "new_game": new_game, "play_now": play_now}
    return render(request, "local/restart.html", context)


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
    LocalSaves(request.session).keep_record(Record())
    return redirect("home")


def _just_started(request: HtmxRequest, saves: LocalSaves, setup: Setup) -> LocalGame | None:
    """The game that the first half of a double click began, if this is the second half."""
    local = saves.game
    if local and local.is_untouched and request.POST.get("after") == str(local.number - 1):
        return local if local.setup == setup else None
    return None


def _start(saves: LocalSaves, setup: Setup) -> HttpResponse:
    discarded = saves.unfinished_game
    hand_over = discarded is not None and discarded.holder is Seat.TWO
    return _to_game(flow.start_game(saves, setup, current_time(), hand_over=hand_over))


def _to_game(local: LocalGame) -> HttpResponse:
    feedback = Feedback(is_for_holder=True)
    return redirect_with_feedback(reverse("play"), local.controls.revision, feedback)


def _leave(request: HtmxRequest, saves: LocalSaves) -> HttpResponse:
    # The home page itself explains a game that cannot be read.
    if not saves.has_unreadable_game:
        messages.info(
            request,
            _(
                "This browser has no saved game. Its session may have expired, or its cookies "
                "were cleared or blocked. You can start a new game below."
            ),
        )
    return go_to(request, reverse("home"))
