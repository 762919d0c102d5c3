"""Which screen a local game shows, and the two curtains that only local games have."""

from math import ceil

from django.utils.translation import gettext as _

from games.engine.chart import Chart
from games.engine.rules import Seat
from games.local.local_game import Curtain, LocalGame
from games.local.record import Record
from games.local.saves import Saves
from games.local.settings import Setup
from games.play.grids import GridBuilder
from games.play.presses import Verb
from games.play.review_keys import review_key
from games.play.screens import screen_for
from games.play.screens.base import Feedback, Link, Screen, Seating, as_sentence, sentences
from games.play.screens.parts import Button, Route
from games.play.wording import LEVEL_NAMES
from games.review.heat import draw_heat
from games.review.throttle import BusyError


class CurtainScreen(Screen):
    @property
    def look(self) -> str:
        return f"{self.kind} curtain"


class PrivacyScreen(CurtainScreen):
    kind = "privacy"


class PausedScreen(CurtainScreen):
    kind = "paused"


def local_screen(saves: Saves, local: LocalGame, feedback: Feedback, now: float) -> Screen:
    if local.curtain is Curtain.PRIVACY or (local.guards_privacy and not feedback.is_for_holder):
        name = {"name": local.setup.name_of(local.holder)}
        headline = _("Pass the device to %(name)s") % name
        hint = _("Only %(name)s should see what comes next.") % name
        hint = sentences(hint, pair_score(local.setup, saves.record))
        return _curtain(PrivacyScreen, local, feedback, headline, hint)
    if local.curtain is Curtain.PAUSE:
        hint = _("The game is saved.")
        if local.guards_privacy:
            hint = _("%(name)s holds the device.") % {"name": local.setup.name_of(local.holder)}
        return _curtain(PausedScreen, local, feedback, _("Paused"), hint)
    return screen_for(local.view, local.controls, seating(saves, local, now), feedback)


def pair_score(setup: Setup, record: Record) -> str:
    one, two = record.pair_wins(setup.names)
    if not one + two:
        return ""
    return _("Games won by %(first)s: %(one)d. By %(second)s: %(two)d.") % {
        "first": setup.name_of(Seat.ONE),
        "one": one,
        "second": setup.name_of(Seat.TWO),
        "two": two,
    }


def seating(saves: Saves, local: LocalGame, now: float) -> Seating:
    go_on, go_on_hint = _way_on(saves, local)
    return Seating(
        presentation=local.setup.presentation,
        own_name="" if local.opponent else local.setup.name_of(local.holder),
        other_name=_("Computer") if local.opponent else local.setup.name_of(local.holder.other),
        sends_both_grids=not local.guards_privacy,
        hides_fleet=local.setup.table and not local.is_over,
        go_on=go_on,
        go_on_hint=go_on_hint,
        quick=saves.settings.quick,
        sound=saves.settings.sound,
        draw_hint=_draw_hint if local.opponent else None,
        can_pause=True,
        way_out=Link(_("Restart"), Route("restart")),
        log=Route("log"),
        review=Route("review", (review_key(local.seed),)) if local.is_over else None,
        seconds_left=ceil(local.clock.left(now)) if local.clock else None,
    )


def _draw_hint(grid: GridBuilder, chart: Chart) -> str:
    try:
        return draw_heat(grid, chart)
    except BusyError as error:
        return str(error)


def _way_on(saves: Saves, local: LocalGame) -> tuple[Button | None, str]:
    if local.is_over:
        return Button("again", _("Play again"), Verb.AGAIN), _standing(saves, local)
    if not local.awaits_other_side:
        return None, ""
    hint = _("Go on, then pass the device.") if local.guards_privacy else _("Go on when ready.")
    if local.opponent:
        return Button("main", _("CPU turn"), Verb.CPU), hint
    return Button("main", _("Next turn"), Verb.NEXT), hint


def _standing(saves: Saves, local: LocalGame) -> str:
    if not local.opponent:
        return pair_score(local.setup, saves.record)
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
