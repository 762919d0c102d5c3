"""Starting a local game, with a question before one is discarded, and resetting the record."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.engine.rules import Seat
from games.http import HtmxRequest, no_store
from games.local.local_game import LocalGame
from games.local.record import Record
from games.local.saves import LocalSaves
from games.local.summary import LocalSummary
from games.play.responses import redirect_with_feedback
from games.play.screens.base import Feedback
from games.play.turns import uncovered
from games.sessions import rerun_on_conflict
from games.setup.settings import Settings, Setup
from games.setup.wording import describe_setup


@rerun_on_conflict
def start(request: HtmxRequest, settings: Settings, *, play_now: bool = False) -> HttpResponse:
    saves, setup = LocalSaves(request.session), settings.setup_for(play_now=play_now)
    saves.keep_settings(settings)
    if started := _just_started(request, saves, setup):
        return _to_game(started)
    if not (unfinished := saves.unfinished_game):
        return _start(saves, setup)
    is_alike = unfinished.state.starts_arranged == play_now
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
    play_now = now == "1" if now else bool(unfinished and unfinished.state.starts_arranged)
    setup = saves.settings.setup_for(play_now=play_now)
    new_game = " · ".join(describe_setup(setup))
    if request.method == "POST":
        if started := _just_started(request, saves, setup):
            return _to_game(started)
        # Another tab may have changed either game since the question was asked.
        is_same_old = request.POST.get("after") == str(summary.game_number)
        if not unfinished or (is_same_old and request.POST.get("new") == new_game):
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
    """The second half of a double click finds the game that the first half began."""
    local = saves.game
    if local and request.POST.get("after") == str(local.number - 1):
        return local if local.is_untouched_start_of(setup) else None
    return None


def _start(saves: LocalSaves, setup: Setup) -> HttpResponse:
    local, discarded = LocalGame.start(setup, saves.game), saves.unfinished_game
    # If Player 2 has the device, Player 1's sea waits behind the privacy screen.
    if not (local.state.holder and discarded and discarded.seat is Seat.TWO):
        local = replace(local, state=uncovered(local.state, timezone.now()))
    saves.keep_game(local)
    return _to_game(local)


def _to_game(local: LocalGame) -> HttpResponse:
    revision = local.state[local.seat].controls.revision
    return redirect_with_feedback(reverse("play"), revision, Feedback(is_for_holder=True))
