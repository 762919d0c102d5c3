"""What a press does to a match."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from games.online import lobby, referee
from games.online.models import Side
from games.play.controls import Controls
from games.play.presses import Press, StalePressError, Verb
from games.play.respond import respond


def apply_press(side: Side, press: Press, quick: bool, now: datetime) -> None:
    """Under `referee.locked`. Raises a RefusalError or an EngineError if it changes nothing."""
    referee.note_arrival(side)
    match, controls = side.match, replace(side.controls, folds=press.folds_after)
    match press.verb:
        case Verb.LOOK | Verb.FOLD | Verb.QUICK | Verb.SOUND:
            side.keep_controls(controls)
        case Verb.CLAIM:
            referee.claim(side, now)
        case Verb.REMATCH if match.game.outcome:
            lobby.agree_to_rematch(side, now)
        case _ if press.revision != controls.revision:
            raise StalePressError
        case _:
            rng = partial(referee.rng_for, side, controls.revision + 1)
            result = respond(side.view, controls, press, match.presentation, quick=quick, rng=rng)
            if isinstance(result, Controls):
                side.keep_controls(result)
            else:
                referee.play(side, result, now, controls)
