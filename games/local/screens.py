"""Which screen a local game shows, and the two curtains that only local games have."""

from dataclasses import dataclass
from math import ceil

from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.local.local_game import Curtain, LocalGame
from games.local.saves import Saves
from games.local.settings import LEVEL_NAMES
from games.play.presses import Verb
from games.play.screens import screen_for
from games.play.screens.base import Button, Feedback, Screen, Seating, as_sentence, sentences


@dataclass(frozen=True, kw_only=True)
class PrivacyScreen(Screen):
    kind = "privacy"


@dataclass(frozen=True, kw_only=True)
class PausedScreen(Screen):
    kind = "paused"


def local_screen(saves: Saves, local: LocalGame, feedback: Feedback, now: float) -> Screen:
    if local.curtain is Curtain.PRIVACY or (local.guards_privacy and not feedback.is_for_holder):
        name = {"name": player_name(local.holder)}
        headline = _("Pass the device to %(name)s") % name
        hint = _("Only %(name)s should see what comes next.") % name
        return _curtain(PrivacyScreen, local, feedback, headline, hint)
    if local.curtain is Curtain.PAUSE:
        hint = _("The game is saved.")
        if local.guards_privacy:
            hint = _("%(name)s holds the device.") % {"name": player_name(local.holder)}
        return _curtain(PausedScreen, local, feedback, _("Paused"), hint)
    return screen_for(local.view, local.controls, seating(saves, local, now), feedback)


def player_name(seat: Seat) -> str:
    return _("Player %(number)d") % {"number": seat}


def seating(saves: Saves, local: LocalGame, now: float) -> Seating:
    go_on, go_on_hint = _way_on(saves, local)
    return Seating(
        own_name="" if local.opponent else player_name(local.holder),
        other_name=_("Computer") if local.opponent else player_name(local.holder.other),
        sends_both_grids=local.opponent is not None,
        go_on=go_on,
        go_on_hint=go_on_hint,
        quick=saves.settings.quick,
        sound=saves.settings.sound,
        seconds_left=ceil(local.clock.left(now)) if local.clock else None,
    )


def _way_on(saves: Saves, local: LocalGame) -> tuple[Button, str]:
    if local.is_over:
        return Button("again", _("Play again"), Verb.AGAIN), _standing(saves, local)
    if local.opponent:
        return Button("main", _("CPU turn"), Verb.CPU), _("Go on when you are ready.")
    return Button("main", _("Next turn"), Verb.NEXT), _("Go on, then pass the device.")


def _standing(saves: Saves, local: LocalGame) -> str:
    if not local.opponent:
        return ""
    wins, losses = saves.record.score(local.opponent)
    message = _("Your record against %(level)s: won %(wins)d, lost %(losses)d.")
    return message % {"level": LEVEL_NAMES[local.opponent], "wins": wins, "losses": losses}


def _curtain(
    screen: type[Screen], local: LocalGame, feedback: Feedback, headline: str, hint: str
) -> Screen:
    return screen(
        revision=local.controls.revision,
        # What somebody typed may be where they meant to put a ship.
        feedback=Feedback(notice=feedback.notice, is_full_page=feedback.is_full_page),
        headline=headline,
        hint=hint,
        speech=sentences(feedback.notice, as_sentence(headline)),
        folds=local.controls.folds,
    )
