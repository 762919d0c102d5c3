"""Playing a hunt that has begun, whatever it is for."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.rules import HUNTER, Seat
from games.http import go_to
from games.hunt.models import HiddenFleet, Hunt
from games.hunt.results import HuntResult
from games.hunt.screens import HuntResultScreen
from games.play.screens.base import Feedback, Link, Screen, ScreenOptions
from games.play.state import PlayState
from games.play.views import GameView
from games.review import history


class HuntView(GameView):
    """`kind` is the opponent in a game file."""

    template_name = "hunt/page.html"
    kind: str
    result_class: type[HuntResult]
    hunt: Hunt

    def find_target(self) -> HiddenFleet | None:
        raise NotImplementedError

    def start_page(self) -> HttpResponse:
        """Answer somebody who has not begun this hunt."""
        raise NotImplementedError

    def review_columns(self) -> dict[str, Any]:
        """Give what the review has to know beyond the game."""
        return {}

    @cached_property
    def target(self) -> HiddenFleet | None:
        return self.find_target()

    def load(self, *, lock: bool) -> PlayState | None:
        if self.target is None:
            return None
        tries = Hunt.objects.tries_of(self.owner).filter(target=self.target)
        if (hunt := (tries.select_for_update() if lock else tries).first()) is None:
            return None
        self.hunt, hunt.target = hunt, self.target
        return hunt.state

    def save(self, state: PlayState) -> None:
        hunt = self.hunt
        hunt.hold(state)
        searches = state.game.chart_of(HUNTER).search_count
        hunt.change(
            stored_state=hunt.stored_state,
            searches=searches,
            is_finished=state.is_over,
            moved_at=self.now if searches > hunt.searches else hunt.moved_at,
        )

    def seat(self, state: PlayState) -> Seat:
        return HUNTER

    def without_game(self) -> HttpResponse:
        is_press = self.request.method == "POST"
        return go_to(self.request, self.url) if is_press else self.start_page()

    def finished(self, state: PlayState) -> None:
        key, readers = self.hunt.review_key, {self.hunt.owner: HUNTER}
        history.keep(
            key,
            state.game,
            state.presentation,
            readers,
            opponent=self.kind,
            source=self.hunt,
            **self.review_columns(),
        )

    def options_for(self, state: PlayState) -> ScreenOptions:
        return replace(super().options_for(state), way_out=Link(_("Finish later"), reverse("home")))

    def screen(self, state: PlayState, feedback: Feedback) -> Screen:
        if not state.is_over:
            return super().screen(state, feedback)
        result = self.result_class(self.request, self.hunt, self.url)
        if feedback.is_full_page:
            result.work()
        return HuntResultScreen(state, self.options_for(state), feedback, result)

    def result(self) -> HttpResponse:
        """Each request takes in what the queue has done, until the result is whole."""
        if not (self.request.htmx and self.load(lock=False) and self.hunt.is_finished):
            return go_to(self.request, self.url)
        result = self.result_class(self.request, self.hunt, self.url)
        result.work()
        return render(self.request, "hunt/worked_out.html", {"result": result})
