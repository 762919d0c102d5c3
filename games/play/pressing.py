"""The one function that applies a press to a game in play."""

from dataclasses import replace

from games.engine.rules import Seat
from games.play import turns
from games.play.answering import TRIES, WrongAnswerError
from games.play.controls import Controls, HintStage, Sea
from games.play.pencil import with_pencil
from games.play.presses import PENCIL, Press, StalePressError, Verb, one_of
from games.play.puzzle_hints import with_puzzle_hint
from games.play.sea_presses import press_on_sea
from games.play.state import Cover, PlayState
from games.play.switches import Switch
from games.play.turns import Context

# These play nothing, so a move made meanwhile is no reason to refuse them.
_PLAYING_NOTHING = {
    *PENCIL,
    Verb.LOOK,
    Verb.FOLD,
    Verb.QUICK,
    Verb.SOUND,
    Verb.PAUSE,
    Verb.RESUME,
    Verb.REVEAL,
}


def apply(state: PlayState, seat: Seat, press: Press, context: Context) -> PlayState:
    """A press that changes nothing raises a RefusalError or an EngineError."""
    check_fresh(state, seat, press)
    state = state.with_controls(seat, folds=press.folds_after)
    # A page sends Look by itself when its countdown ends.
    if state[seat].missed_setup and press.verb is not Verb.LOOK:
        state = state.with_device(seat, missed_setup=False)
    if press.verb in _PLAYING_NOTHING:
        return _without_playing(state, seat, press, context)
    match press.verb:
        case Verb.HINT if state.offers_hints and state.view(seat).may_search:
            return _with_hint(state, seat, press.argument)
        case Verb.NEXT if state.holder and state.has_passed_turn(seat):
            return turns.handed_to(state, seat.other)
        case Verb.CPU if state.computer and state.has_passed_turn(seat):
            return turns.after_computer_turn(state, seat, context)
    quick = context.is_on(Switch.QUICK, state, seat)
    view, controls, rng = state.view(seat), state[seat].controls, state.rng(seat)
    result = press_on_sea(view, controls, press, state.presentation, quick=quick, rng=rng)
    if isinstance(result, Controls):
        return state.with_seat(seat, controls=result)
    return turns.play(state, result, context)


def after_refusal(state: PlayState, seat: Seat, error: Exception) -> PlayState:
    """A wrong answer uses up a try, and any other refusal changes nothing."""
    cell, tries = state[seat].controls.preview, state[seat].controls.wrong_tries
    if isinstance(error, WrongAnswerError) and cell and tries.count(cell) < TRIES:
        return state.with_controls(seat, wrong_tries=(*tries, cell))
    return state


def check_fresh(state: PlayState, seat: Seat, press: Press) -> None:
    if press.verb in _PLAYING_NOTHING:
        is_fresh = state.is_from_holder(seat, press.revision)
    else:
        is_fresh = press.revision == state[seat].controls.revision and not state.cover
    if not is_fresh:
        raise StalePressError


def _without_playing(state: PlayState, seat: Seat, press: Press, context: Context) -> PlayState:
    switches = state[seat].switches
    match press.verb:
        case Verb.QUICK | Verb.SOUND if press.switch and press.switch in switches:
            changed = {**switches, press.switch: press.argument == "on"}
            return state.with_device(seat, switches=changed)
        case Verb.MARK | Verb.UNMARK if not state.cover:
            return with_pencil(state, seat, press)
        case Verb.PAUSE if state.can_pause and not state.is_over:
            return state.covered(Cover.PAUSE, context.now)
        case Verb.RESUME if state.cover is Cover.PRIVACY:
            raise StalePressError
        case Verb.RESUME | Verb.REVEAL:
            return turns.uncovered(state, context.now)
    return state


def _with_hint(state: PlayState, seat: Seat, argument: str) -> PlayState:
    if state.game.rules.is_puzzle:
        return with_puzzle_hint(state, seat, one_of(argument, HintStage))
    is_shown = one_of(argument, ["on", "off"]) == "on"
    is_new = is_shown and not state[seat].controls.shows_hint
    shown = state.with_controls(seat, shows_hint=is_shown, shown=Sea.SEARCH)
    return replace(shown, hints=state.hints + is_new)
