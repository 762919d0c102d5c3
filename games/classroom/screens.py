"""A pupil's screens outside a game that is under way: waiting, the pause, and the result."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.play.presses import Verb
from games.play.puzzle_wording import describe_solving
from games.play.screens.base import Button, Feedback, ScreenOptions, sentences
from games.play.screens.covers import NoticeScreen
from games.play.screens.finished import FinishedScreen
from games.play.state import PlayState
from games.play.wording import found_in, isolated, listed
from games.rounds.models import Device, Round, RoundGame


class ClassNoticeScreen(NoticeScreen):
    def __init__(
        self, kind: str, headline: str, hint: str, feedback: Feedback, go_on: Button | None = None
    ) -> None:
        super().__init__(kind, headline, hint, feedback)
        self.go_on = go_on

    @property
    def template(self) -> str:
        return "classroom/screens/notice.html"


class ClassResultScreen(FinishedScreen):
    def __init__(
        self,
        game: RoundGame,
        state: PlayState,
        seat: Seat,
        options: ScreenOptions,
        feedback: Feedback,
    ) -> None:
        super().__init__(state.view(seat), state[seat].controls, options, feedback)
        own, other = game.progress(seat), game.progress(seat.other)
        if game.is_hunt and game.winner:
            self.headline, self.hint, self.closeness = found_in(own.searches), "", ""
            if state.game.rules.is_puzzle:
                self.headline = describe_solving(own.misses)
        elif game.is_hunt:
            message = _("You found %(hits)d of %(cells)d ship cells.")
            self.headline = _("Time is up")
            self.hint = message % {"hits": own.hits, "cells": own.hits + state.game.fewest_searches}
        elif game.ending == RoundGame.Ending.LEFT:
            self.hint = _("The other player has left the class.")
        elif game.ending == RoundGame.Ending.BELL:
            message = _("Time is up, so the hits decide: %(own)d to %(other)d.")
            self.hint = message % {"own": own.hits, "other": other.hits}
            if game.winner is None:
                self.headline, self.has_won = _("A draw"), False

    @property
    def template(self) -> str:
        return "classroom/screens/result.html"


def name_in(game: RoundGame, seat: Seat) -> str:
    if pupil := game.entrant_in(seat):
        return isolated(pupil.name)
    if game.is_hunt:
        return _("Hidden fleet")
    return _("Computer") if game.kind == RoundGame.Kind.COMPUTER else _("Removed pupil")


def review_url(key: str, game: RoundGame) -> str:
    return reverse("class-review", args=[key, game.pk]) if game.has_review else ""


def way_on(game: RoundGame, running: Round | None) -> tuple[Button | None, str]:
    if running is None:
        return None, _("The round is over. The next one begins here.")
    has_partner = game.kind == RoundGame.Kind.SHARED and len(game.entrant_ids) == 2
    button = Button(_("Play again") if has_partner else _("Play the computer"), Verb.AGAIN)
    if running.open_until:
        return button, _("Your homework is done. Another game would not count.")
    return button, _("While the others finish, you can play a game that does not count.")


def notice(device: Device, game: RoundGame | None, feedback: Feedback) -> ClassNoticeScreen:
    if device.contest.paused_at:
        hint = _("Your game is saved, and goes on when your teacher is ready.")
        return ClassNoticeScreen("held", _("Eyes on the teacher"), hint, feedback)
    if game is None:
        names = listed(isolated(pupil.name) for pupil in device.entrants.all())
        hint = _("You are in the class. The game begins here when your teacher starts the round.")
        hint = sentences(hint, _("Press your name at the top, and write down your personal code."))
        return ClassNoticeScreen("lobby", names, hint, feedback)
    button, what_next = way_on(game, device.contest.running_round)
    hint = sentences(_("The game ended before the first search."), what_next)
    return ClassNoticeScreen("unplayed", _("Time is up"), hint, feedback, button)
