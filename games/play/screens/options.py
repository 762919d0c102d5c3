"""The options of a screen, as far as the state alone decides them."""

from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.play.presses import Verb
from games.play.screens.base import Button, ScreenOptions
from games.play.state import PlayState
from games.play.switches import Switch
from games.play.turns import Context


def usual_options(
    state: PlayState, seat: Seat, names: tuple[str, str], context: Context
) -> ScreenOptions:
    other_name = _("Computer") if state.computer else names[seat.other - 1]
    go_on, go_on_hint = _way_on(state, seat, other_name)
    return ScreenOptions(
        presentation=state.presentation,
        own_name=names[seat - 1] if state.holder else "",
        other_name=other_name,
        computer=state.computer,
        marks=state[seat].marks,
        shaded=state[seat].shaded,
        lesson=state.lesson,
        sends_both_grids=not state.guards_privacy,
        hides_fleet=state.hides_fleets and not state.is_over,
        go_on=go_on,
        go_on_hint=go_on_hint,
        tips=state.tips,
        quick=context.is_on(Switch.QUICK, state, seat),
        sound=context.is_on(Switch.SOUND, state, seat),
        seconds_left=state.clock.whole_seconds_left(context.now) if state.clock else None,
        offers_hints=state.offers_hints,
        can_pause=state.can_pause,
    )


def _way_on(state: PlayState, seat: Seat, other_name: str) -> tuple[Button | None, str]:
    if state.is_over or state.is_awaited(seat):
        return None, ""
    if state.computer:
        return Button(_("CPU turn"), Verb.CPU), _("Go on when ready.")
    if state.holder:
        hint = _("Go on, then pass the device.") if state.guards_privacy else _("Go on when ready.")
        return Button(_("Next turn"), Verb.NEXT), hint
    return Button(_("Waiting…"), Verb.LOOK), _("Waiting for %(name)s.") % {"name": other_name}
