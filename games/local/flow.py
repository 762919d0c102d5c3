"""What a press does to a local game."""

from contextlib import suppress
from dataclasses import replace
from secrets import token_hex

from django.utils.translation import gettext_lazy

from games.analysis.asking import BusyError, QueueFullError, result_of
from games.analysis.jobs import odds_job
from games.analysis.orders import Asker
from games.engine.computer import Level
from games.engine.errors import EngineError
from games.local.local_game import Curtain, LocalGame
from games.local.saves import LocalSaves
from games.play.controls import Controls
from games.play.presses import Press, RefusalError, StalePressError, Verb, one_of
from games.play.screens.base import Feedback
from games.play.steering import steer
from games.setup.settings import Setup

TIME_RAN_OUT = gettext_lazy("Time ran out, so the fleet was completed and confirmed.")
# These only hide or show the screen, so a move made meanwhile is no reason to refuse them.
_MOVING_NOTHING = {Verb.PAUSE, Verb.RESUME, Verb.REVEAL, Verb.LOOK}


def start_game(saves: LocalSaves, setup: Setup, now: float, *, hand_over: bool) -> LocalGame:
    """`hand_over` says that Player 2 may be looking, if the device is shared."""
    local = LocalGame.start(setup, previous=saves.game, seed=token_hex())
    if not (hand_over and local.guards_privacy):
        local = local.uncovered(now)
    saves.keep_game(local)
    return local


def apply_press(
    saves: LocalSaves, saved: LocalGame, press: Press, now: float, asker: Asker
) -> tuple[LocalGame, Feedback]:
    """The game after `press`, and what to say of it. A refused press saves nothing."""
    before = saved.as_of(now)
    is_from_holder = before.held_since <= press.revision <= before.controls.revision
    try:
        is_fresh = press.revision == before.controls.revision and not before.curtain
        if not (is_from_holder if press.verb in _MOVING_NOTHING else is_fresh):
            raise StalePressError
        after = _after(saves, before.with_folds(press.folds_after), press, now, asker)
    except (RefusalError, EngineError) as error:
        after, feedback = before, Feedback.refusing(press, error, before.setup.presentation.axes)
    else:
        saves.keep_game(after)
        feedback = Feedback(told=_told(before, after, press))
    if before is not saved and press.revision < before.controls.revision:
        feedback = replace(feedback, notice=str(TIME_RAN_OUT), fold="")
    return after, replace(feedback, is_for_holder=is_from_holder)


def _after(  # noqa: C901 (one flat case a button)
    saves: LocalSaves, local: LocalGame, press: Press, now: float, asker: Asker
) -> LocalGame:
    match press.verb:
        case Verb.LOOK | Verb.FOLD:
            return local
        case Verb.QUICK | Verb.SOUND:
            saves.keep_preference(press)
            return local.following_the_quick_preference() if press.verb is Verb.QUICK else local
        case Verb.AGAIN if local.is_over:
            setup = replace(local.setup, first=local.game.first.other)
            if press.argument:
                setup = replace(setup, opponent=_move_up(saves, press.argument))
            return start_game(saves, setup, now, hand_over=True)
        case Verb.PAUSE:
            return local.paused(now)
        case Verb.REVEAL:
            return local.uncovered(now)
        case Verb.RESUME if local.curtain is not Curtain.PRIVACY:
            return local.uncovered(now)
        case Verb.HINT if local.opponent and local.view.may_search:
            return _hint(local, asker, shown=one_of(press.argument, ["on", "off"]) == "on")
        case Verb.NEXT if local.awaits_other_side and not local.opponent:
            return local.handed_to(local.holder.other)
        case Verb.CPU if local.awaits_other_side and local.opponent:
            return _computer_turn(saves, local)
    quick, presentation = saves.is_quick(local), local.setup.presentation
    result = steer(local.view, local.controls, press, presentation, quick=quick, rng=local.rng())
    if isinstance(result, Controls):
        return replace(local, controls=result)
    local = local.after(result)
    if quick and local.opponent and local.awaits_other_side:
        return _computer_turn(saves, local)
    return local


def _move_up(saves: LocalSaves, name: str) -> Level:
    """It becomes the player's level on the home page too."""
    level, settings = one_of(name, Level), saves.settings
    saves.keep_settings(replace(settings, setup=replace(settings.setup, opponent=level)))
    return level


def _told(before: LocalGame, after: LocalGame, press: Press) -> int | None:
    """How many reports the holder had heard before the press. None if the scene is unchanged."""
    reports = before.game.reports
    if press.verb is Verb.REVEAL:
        # Whoever takes the device has yet to hear the other side's turn.
        own = [count for count, report in enumerate(reports, 1) if report.seat is after.holder]
        return max(own, default=0)
    has_changed_hands = after.holder is not before.holder or after.curtain is not before.curtain
    return len(reports) if has_changed_hands or after.game is not before.game else None


def _hint(local: LocalGame, asker: Asker, *, shown: bool) -> LocalGame:
    if shown:
        # Queued now and collected by the screen, so that only a hint that will be given counts.
        with suppress(BusyError):
            try:
                result_of(odds_job(local.view.other_sea), asker, wait=False)
            except QueueFullError as error:
                raise RefusalError(str(error)) from error
    return local.with_hint(shown)


def _computer_turn(saves: LocalSaves, local: LocalGame) -> LocalGame:
    return local.after_computer_turn(saves.record.past_fleets(local.game.rules))
