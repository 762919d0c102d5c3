"""Hide a fleet: the placing screen, which ends in a challenge. Its draft is in the session."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.axes import axes_for
from games.engine.game import Game
from games.http import HtmxRequest
from games.hunt import challenges
from games.hunt.models import Challenge
from games.people.limits import NEW_CHALLENGES
from games.people.owners import Owner
from games.play import codec, old_formats
from games.play.hiding import HidingView, empty_sea
from games.play.presentation import Presentation
from games.play.presses import RefusalError
from games.play.screens.base import Link, ScreenOptions
from games.play.state import PlayState
from games.sessions import rerun_on_conflict
from games.setup.saves import Saves
from games.setup.settings import Settings


class Draft(NamedTuple):
    """`made` is the key of the challenge that the draft before this one became."""

    state: PlayState
    made: str = ""


class DraftSaves(Saves):
    @cached_property
    def hiding(self) -> Draft | None:
        return self._read("hiding", {1: _decode_old_draft, codec.STATE_VERSION: _decode_draft})

    def keep_hiding(self, draft: Draft) -> None:
        self._write("hiding", {**codec.encode_state(draft.state), "made": draft.made})


class NewChallengeView(HidingView):
    """It takes the saved rules or, in return for the challenge in the URL, that one's."""

    is_in_session = True
    made = ""

    @cached_property
    def saves(self) -> DraftSaves:
        return DraftSaves(self.request.session)

    def load(self, *, lock: bool) -> PlayState:
        answered = challenges.find(self.kwargs["key"]) if self.kwargs else None
        rules = (answered.rules if answered else self.saves.settings.setup.rules).as_hunt()
        draft = self.saves.hiding
        self.made = draft.made if draft else ""
        if draft and draft.state.game.rules == rules:
            return draft.state
        return empty_sea(rules, Presentation(axes_for(rules.size)), draft.state if draft else None)

    def save(self, state: PlayState) -> None:
        self.saves.keep_hiding(Draft(state, self.made if self.leaves_for else ""))

    def hide(self, game: Game) -> None:
        challenges.check_room(self.owner)
        if not NEW_CHALLENGES.allows(self.request):
            raise RefusalError(
                _(
                    "There have been too many tries from this network. "
                    "Wait ten minutes, then try again."
                )
            )
        self.request.session.claim_browser()
        challenge = Challenge(record=codec.encode_game(game), **Owner.of(self.request).columns)
        self.request.session.with_commit(challenge.save)
        self.made = challenge.key

    def hidden_url(self) -> str:
        return reverse("challenge", args=[self.made]) if self.made else ""

    def options_for(self, state: PlayState) -> ScreenOptions:
        way_out = Link(_("Your challenges"), reverse("challenges"))
        return replace(super().options_for(state), way_out=way_out)


@rerun_on_conflict
def hide(request: HtmxRequest, settings: Settings) -> HttpResponse:
    """The home page posts here, with the rules that its form shows."""
    Saves(request.session).keep_settings(settings)
    return redirect("new-challenge")


def _decode_draft(stored: codec.Json) -> Draft:
    return Draft(codec.decode_state(stored), str(stored["made"]))


def _decode_old_draft(stored: codec.Json) -> Draft:
    plain = old_formats.PLAIN_PRESENTATION
    state = codec.decode_state(old_formats.from_draft(stored["rules"], stored["controls"], plain))
    if stored["made"]:
        state = empty_sea(state.game.rules, state.presentation, state)
    return Draft(state, str(stored["made"]))
