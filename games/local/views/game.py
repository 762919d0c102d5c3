"""The game's one address: reading it shows the screen, and posting to it presses a button."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.errors import EngineError
from games.http import HtmxRequest, go_to, no_store
from games.local import flow
from games.local.local_game import LocalGame
from games.local.saves import Saves
from games.local.screens import local_screen, seating
from games.play.clock import current_time
from games.play.presses import Press, RefusalError, UnreadablePressError, Verb, read_press
from games.play.respond import refusal_feedback
from games.play.responses import handed_feedback, redirect_with_feedback, render_screen
from games.play.screens.base import Feedback
from games.play.screens.reports import latest_turns
from games.sessions import rerun_on_conflict


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
@rerun_on_conflict
def play(request: HtmxRequest) -> HttpResponse:
    saves = Saves(request.session)
    if saves.game is None:
        return _leave(request, saves)
    if request.method == "POST":
        return _press(request, saves, saves.game, current_time())
    return _show(request, saves, saves.game, current_time())


@require_safe
@no_store
def move_log(request: HtmxRequest) -> HttpResponse:
    saves = Saves(request.session)
    if (local := saves.game) is None:
        return _leave(request, saves)
    view = local.view
    turns = latest_turns(view, seating(saves, local, current_time()), view.reports)
    return render(request, "play/log.html", {"turns": turns, "game_url": reverse("play")})


def _show(request: HtmxRequest, saves: Saves, saved: LocalGame, now: float) -> HttpResponse:
    local = saved.as_of(now)
    feedback = handed_feedback(request, local.controls.revision)
    feedback = feedback or Feedback(notice=_timeout_notice(saved, local))
    return _render(request, saves, local, replace(feedback, is_full_page=True), now)


def _press(request: HtmxRequest, saves: Saves, saved: LocalGame, now: float) -> HttpResponse:
    press, before = read_press(request.POST), saved.as_of(now)
    try:
        if press is None:
            raise UnreadablePressError
        local = flow.apply_press(saves, before, press, now)
        feedback = Feedback(told=_told(before, local, press))
    except (RefusalError, EngineError) as error:
        local = before
        feedback = refusal_feedback(error, request.POST, local.setup.presentation.axes)
    request.session.commit()  # A conflict shows here, before any time is spent on the screen.
    if press and press.revision < before.controls.revision and saved is not before:
        feedback = replace(feedback, notice=_timeout_notice(saved, before))
    feedback = replace(feedback, is_for_holder=flow.is_from_holder(before, press))
    if request.htmx:
        return _render(request, saves, local, feedback, now)
    return redirect_with_feedback(
        request.path, local.controls.revision, feedback, press.source_fold if press else None
    )


def _render(
    request: HtmxRequest, saves: Saves, local: LocalGame, feedback: Feedback, now: float
) -> HttpResponse:
    return render_screen(request, local_screen(saves, local, feedback, now))


def _told(before: LocalGame, after: LocalGame, press: Press) -> int | None:
    """How many reports the holder had heard before the press. None if the scene is unchanged."""
    reports = before.game.reports
    if press.verb is Verb.REVEAL:
        # Whoever takes the device has yet to hear the other side's turn.
        own = [count for count, report in enumerate(reports, 1) if report.seat is after.holder]
        return max(own, default=0)
    has_changed_hands = after.holder is not before.holder or after.curtain is not before.curtain
    return len(reports) if has_changed_hands or after.game is not before.game else None


def _timeout_notice(saved: LocalGame, current: LocalGame) -> str:
    return "" if current is saved else _("Time ran out, so the fleet was completed and confirmed.")


def _leave(request: HtmxRequest, saves: Saves) -> HttpResponse:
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
