"""A press on a sea becomes new controls or an action, in every mode alike."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.engine.actions import Action
from games.engine.axes import Axes
from games.engine.errors import EngineError, GameOverError
from games.engine.view import PlayerView
from games.play import placing, searching, wording
from games.play.controls import Controls
from games.play.presentation import Presentation
from games.play.presses import LONGEST_TYPED, Press, RefusalError, Verb
from games.play.screens.base import Feedback


def respond(
    view: PlayerView,
    controls: Controls,
    press: Press,
    presentation: Presentation,
    *,
    quick: bool,
    rng: Callable[[], Random],
) -> Controls | Action:
    """Raises a RefusalError or an EngineError if the press changes nothing."""
    if view.outcome:
        raise GameOverError
    if press.verb is Verb.CHOOSE and presentation.calls:
        raise RefusalError(_("Type or pick the coordinate."))
    if press.verb is Verb.PICK and press.typed:
        press = replace(press, argument=str(presentation.axes.parse(press.typed)))
    if view.own_fleet:
        return searching.respond(view, controls, press, quick)
    return placing.respond(view, controls, press, rng())


def refusal_feedback(error: RefusalError | EngineError, fields: QueryDict, axes: Axes) -> Feedback:
    """Say why, and leave what was typed in its field."""
    reason = wording.explain(error, axes) if isinstance(error, EngineError) else str(error)
    return Feedback(notice=reason, typed=fields.get("typed", "")[:LONGEST_TYPED])
