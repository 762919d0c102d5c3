"""What a press does to a match."""

from dataclasses import replace
from datetime import datetime

from games.engine.errors import EngineError
from games.online import lobby, naming, referee
from games.online.models import Side
from games.play.controls import Controls
from games.play.presses import Press, RefusalError, StalePressError, Verb
from games.play.screens.base import Feedback
from games.play.steering import steer


def apply_press(side: Side, press: Press, quick: bool, now: datetime) -> Feedback:
    """Under `referee.locked`. A refused press changes nothing, and the feedback says why."""
    # A page sends Look by itself when its countdown ends.
    if press.verb is not Verb.LOOK:
        referee.note_arrival(side)
    try:
        _apply(side, press, quick, now)
    except (RefusalError, EngineError) as error:
        return Feedback.refusing(press, error, side.match.presentation.axes)
    return Feedback()


def _apply(side: Side, press: Press, quick: bool, now: datetime) -> None:
    match, controls = side.match, replace(side.controls, folds=press.folds_after)
    match press.verb:
        case Verb.QUICK if side.quick is not None:
            side.change(quick=press.argument == "on")
        case Verb.LOOK | Verb.FOLD | Verb.QUICK | Verb.SOUND:
            side.keep_controls(controls)
        case Verb.NAME:
            naming.hide_other_name(side, press.argument == "off")
        case Verb.CLAIM:
            referee.claim(side, now)
        case Verb.REMATCH if press.argument == "off":
            side.change(rematch_until=None)
        case Verb.REMATCH if match.game.outcome:
            lobby.offer_rematch(side, now)
        case _ if press.revision != controls.revision:
            raise StalePressError
        case _:
            rng = referee.rng_for(side, controls.revision + 1)
            result = steer(side.view, controls, press, match.presentation, quick=quick, rng=rng)
            if isinstance(result, Controls):
                side.keep_controls(result)
            else:
                referee.play(side, result, now, controls)
