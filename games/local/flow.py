"""What a press does to a local game."""

from dataclasses import replace
from secrets import token_hex

from games.local.local_game import Curtain, LocalGame
from games.local.saves import Saves
from games.local.settings import Setup
from games.play.controls import Controls
from games.play.presses import Press, RefusalError, StalePressError, Verb, one_of
from games.play.respond import respond
from games.review.positions import throttled_odds
from games.review.throttle import BusyError


def start_game(saves: Saves, setup: Setup, now: float, *, hand_over: bool) -> LocalGame:
    """`hand_over` says that Player 2 may be looking, if the device is shared."""
    local = LocalGame.start(setup, previous=saves.game, seed=token_hex())
    if not (hand_over and local.guards_privacy):
        local = local.uncovered(now)
    saves.keep_game(local)
    return local


def apply_press(saves: Saves, local: LocalGame, press: Press, now: float) -> LocalGame:
    """Save and return the game after `press`, or raise a RefusalError or an EngineError."""
    _check_fresh(local, press)
    if press.folds_after != local.controls.folds:
        local = replace(local, controls=replace(local.controls, folds=press.folds_after))
    match press.verb:
        case Verb.AGAIN if local.is_over:
            setup = replace(local.setup, first=local.game.first.other)
            return start_game(saves, setup, now, hand_over=True)
        case Verb.QUICK | Verb.SOUND:
            set_preference(saves, press)
        case Verb.LOOK | Verb.FOLD:
            pass
        case _:
            local = _play(saves, local, press, now)
    saves.keep_game(local)
    return local


def is_from_holder(local: LocalGame, press: Press | None) -> bool:
    """Whether the press was made on a screen shown since the device last changed hands."""
    return press is not None and local.held_since <= press.revision <= local.controls.revision


def _check_fresh(local: LocalGame, press: Press) -> None:
    # Hiding or showing the screen moves nothing, so a move made meanwhile is no reason to refuse.
    if press.verb in {Verb.PAUSE, Verb.RESUME, Verb.REVEAL, Verb.LOOK}:
        if not is_from_holder(local, press):
            raise StalePressError
    elif press.revision != local.controls.revision or local.curtain:
        raise StalePressError


def set_preference(saves: Saves, press: Press) -> None:
    is_on = press.argument == "on"
    if press.verb is Verb.QUICK:
        saves.keep_settings(replace(saves.settings, quick=is_on))
    else:
        saves.keep_settings(replace(saves.settings, sound=is_on))


def _play(saves: Saves, local: LocalGame, press: Press, now: float) -> LocalGame:
    match press.verb:
        case Verb.PAUSE:
            return local.paused(now)
        case Verb.REVEAL:
            return local.uncovered(now)
        case Verb.RESUME if local.curtain is not Curtain.PRIVACY:
            return local.uncovered(now)
        case Verb.HINT if local.opponent and local.view.may_search:
            return _hint(local, shown=one_of(press.argument, ["on", "off"]) == "on")
        case Verb.NEXT if local.awaits_other_side and not local.opponent:
            return local.handed_to(local.holder.other)
        case Verb.CPU if local.awaits_other_side and local.opponent:
            return _computer_turn(saves, local)
    quick, presentation = saves.settings.quick, local.setup.presentation
    result = respond(local.view, local.controls, press, presentation, quick=quick, rng=local.rng)
    if isinstance(result, Controls):
        return replace(local, controls=result)
    local = local.after(result)
    if quick and local.opponent and local.awaits_other_side:
        return _computer_turn(saves, local)
    return local


def _hint(local: LocalGame, *, shown: bool) -> LocalGame:
    if shown:
        # Worked out now and remembered for the screen, so that only a hint that is given counts.
        try:
            throttled_odds(local.view.other_sea, None)
        except BusyError as error:
            raise RefusalError(str(error)) from error
    return local.with_hint(shown)


def _computer_turn(saves: Saves, local: LocalGame) -> LocalGame:
    return local.after_computer_turn(saves.record.past_fleets(local.game.rules))
