"""Which screen a local game shows, and the two curtains that only local games have."""

from dataclasses import replace
from math import ceil

from django.urls import reverse
from django.utils.translation import gettext as _

from games.analysis.asking import BusyError
from games.analysis.orders import Asker
from games.engine.rules import Seat
from games.local import endings
from games.local.local_game import Curtain, LocalGame
from games.local.record import Record
from games.local.saves import LocalSaves
from games.play.presses import Verb
from games.play.review_keys import review_key
from games.play.screens import SCREENS
from games.play.screens.base import Button, Feedback, Link, Screen, Seating, sentences
from games.play.screens.searching import SearchingScreen
from games.play.wording import LEVEL_NAMES
from games.review.heat import draw_heat
from games.setup.settings import Setup


class CurtainScreen(Screen):
    """It holds nothing of the grids."""

    def __init__(
        self, curtain: Curtain, local: LocalGame, feedback: Feedback, headline: str, hint: str
    ) -> None:
        # What somebody typed may be where they meant to put a ship.
        super().__init__(local.controls, replace(feedback, typed=""))
        self.kind = "privacy" if curtain is Curtain.PRIVACY else "paused"
        self.headline, self.hint = headline, hint

    @property
    def look(self) -> str:
        return f"{self.kind} curtain"


def local_screen(
    saves: LocalSaves,
    local: LocalGame,
    feedback: Feedback,
    now: float,
    asker: Asker,
    seated: Seating | None = None,
) -> Screen:
    """A class has its own way to seat the players."""
    name = {"name": local.setup.name_of(local.holder)}
    if local.curtain is Curtain.PRIVACY or (local.guards_privacy and not feedback.is_for_holder):
        headline = _("Pass the device to %(name)s") % name
        hint = _("Only %(name)s should see what comes next.") % name
        hint = sentences(hint, pair_score(local.setup, saves.record))
        return CurtainScreen(Curtain.PRIVACY, local, feedback, headline, hint)
    if local.curtain is Curtain.PAUSE:
        hint = _("The game is saved.")
        if local.guards_privacy:
            hint = _("%(name)s holds the device.") % name
        return CurtainScreen(Curtain.PAUSE, local, feedback, _("Paused"), hint)
    view, controls = local.view, local.controls
    screen = SCREENS[view.phase](view, controls, seated or seating(saves, local, now), feedback)
    if isinstance(screen, SearchingScreen) and controls.shows_hint:
        try:
            likeliest = draw_heat(screen.search_grid, view.other_sea, asker, view.group_size)
        except BusyError as busy:
            likeliest, screen.hint_due_in = str(busy), round(1000 * busy.seconds)
        screen.hint, screen.tip = screen.hint if controls.queue else likeliest, ""
    return screen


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


def seating(saves: LocalSaves, local: LocalGame, now: float) -> Seating:
    go_on, go_on_hint = _way_on(saves, local)
    return Seating(
        presentation=local.setup.presentation,
        own_name="" if local.opponent else local.setup.name_of(local.holder),
        other_name=_("Computer") if local.opponent else local.setup.name_of(local.holder.other),
        sends_both_grids=not local.guards_privacy,
        hides_fleet=local.setup.table and not local.is_over,
        go_on=go_on,
        go_on_hint=go_on_hint,
        remarks=endings.remarks(local, saves.record) if local.is_over else (),
        offer=endings.offer(local, saves.record) if local.is_over else None,
        tips=local.tips,
        quick=saves.is_quick(local),
        sound=saves.settings.sound,
        offers_hints=local.opponent is not None,
        can_pause=True,
        way_out=Link(_("Restart"), reverse("restart")),
        log_url=reverse("log"),
        review_url=reverse("review", args=[review_key(local.seed)]) if local.is_over else "",
        seconds_left=ceil(local.clock.left(now)) if local.clock else None,
    )


def _way_on(saves: LocalSaves, local: LocalGame) -> tuple[Button | None, str]:
    if local.is_over:
        return Button(_("Play again"), Verb.AGAIN), _standing(saves, local)
    if not local.awaits_other_side:
        return None, ""
    hint = _("Go on, then pass the device.") if local.guards_privacy else _("Go on when ready.")
    if local.opponent:
        return Button(_("CPU turn"), Verb.CPU), hint
    return Button(_("Next turn"), Verb.NEXT), hint


def _standing(saves: LocalSaves, local: LocalGame) -> str:
    if not local.opponent:
        return pair_score(local.setup, saves.record)
    wins, losses = saves.record.score(local.opponent)
    message = _("Your record against %(level)s: won %(wins)d, lost %(losses)d.")
    return message % {"level": LEVEL_NAMES[local.opponent], "wins": wins, "losses": losses}
