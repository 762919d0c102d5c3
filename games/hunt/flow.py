"""Beginning a hunt, and what a press does to it."""

from dataclasses import replace
from random import Random

from games.engine.actions import Action
from games.engine.errors import EngineError
from games.engine.notation import format_action
from games.engine.rules import HUNTER
from games.hunt.hunters import Hunter
from games.hunt.models import HiddenFleet, Hunt
from games.hunt.occasions import Occasion
from games.play import codec
from games.play.controls import Controls
from games.play.presses import Press, RefusalError, StalePressError, Verb
from games.play.screens.base import Feedback
from games.play.steering import steer
from games.review import history


def begin(hunter: Hunter, target: HiddenFleet, *, name: str = "", is_listed: bool = True) -> Hunt:
    """The hunter's one try at the fleet, which they may have begun already."""
    if hunt := hunter.hunt_for(target):
        return hunt
    hunt = Hunt(
        target=target,
        browser=hunter.browser,
        player_id=hunter.player_id,
        name=name,
        is_listed=is_listed,
        is_first=not hunter.tries.exists(),
    )
    # The other half of a double tap may get there first.
    Hunt.objects.bulk_create([hunt], ignore_conflicts=True)
    return hunter.tries.get(target=target)


def apply_press(occasion: Occasion, hunt: Hunt, press: Press) -> Feedback:
    """With the hunt's row locked. A refused press changes nothing, and the feedback says why."""
    told = len(hunt.game.reports)
    try:
        _apply(hunt, press)
    except (RefusalError, EngineError) as error:
        return Feedback.refusing(press, error, hunt.target.presentation.axes)
    hunt.save(update_fields=["actions", "stored_controls", "is_quick", "searches", "is_finished"])
    if len(hunt.game.reports) == told:
        return Feedback()
    if hunt.is_finished:
        _remember(occasion, hunt)
    return Feedback(told=told)


def _apply(hunt: Hunt, press: Press) -> None:
    controls = replace(hunt.controls, folds=press.folds_after)
    match press.verb:
        case Verb.LOOK | Verb.FOLD | Verb.SOUND:
            pass
        case Verb.QUICK:
            hunt.is_quick = press.argument == "on"
        case _ if press.revision != controls.revision:
            raise StalePressError
        case _:
            shown = hunt.target.presentation
            result = steer(hunt.view, controls, press, shown, quick=hunt.is_quick, rng=Random())
            if isinstance(result, Controls):
                controls = result
            else:
                _play(hunt, result)
                controls = controls.cleared()
    hunt.stored_controls = codec.encode_controls(controls)


def _play(hunt: Hunt, action: Action) -> None:
    hunt.game = game = hunt.game.play(action)
    hunt.actions.append(format_action(action))
    hunt.searches = len(game.chart_of(HUNTER).searched)
    hunt.is_finished = game.outcome is not None


def _remember(occasion: Occasion, hunt: Hunt) -> None:
    history.remember(
        key=hunt.review_key,
        browser=hunt.browser,
        player_id=hunt.player_id,
        game=hunt.game,
        seat=HUNTER,
        opponent=occasion.kind,
        names=("", ""),
        presentation=hunt.target.presentation,
        private_until=occasion.private_until,
    )
