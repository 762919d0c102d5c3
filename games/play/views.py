"""The one view that serves a game in play, whichever mode holds it."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property
from typing import Any

from django.db import transaction
from django.http import HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.views import View
from django_htmx.http import HttpResponseClientRefresh

from games.engine.errors import EngineError
from games.engine.rules import Seat
from games.http import HtmxRequest, go_to, no_store
from games.news.polling import Wait, answer_poll, hold_of
from games.people.owners import Owner
from games.play import feedback as feedback_on
from games.play import pressing, reload_cookie, turns
from games.play.clock import Stop
from games.play.feedback import Fingerprint
from games.play.forms import PollForm, PressForm
from games.play.outages import outages
from games.play.presses import Press, RefusalError
from games.play.responses import handed_feedback, redirect_with_feedback, render_screen
from games.play.screens import screen_for
from games.play.screens.base import Feedback, Poll, Screen, ScreenOptions
from games.play.screens.options import usual_options
from games.play.screens.reports import latest_turns
from games.play.state import Cover, PlayState
from games.play.switches import browser_switches, keep_browser_switches
from games.play.turns import Context
from games.sessions import rerun_on_conflict


class GameView(View):
    """GET shows the game and POST presses a button. `part` routes to `news` and `log` instead.

    A mode fills in the first five methods, and any of those after them that it needs.
    """

    request: HtmxRequest
    part = "page"
    template_name = "play/page.html"
    log_template_name = "play/log.html"
    # A session settles races by its conditional save, and a row by its lock.
    is_in_session = False

    @property
    def url(self) -> str:
        raise NotImplementedError

    def load(self, *, lock: bool) -> PlayState | None:
        raise NotImplementedError

    def save(self, state: PlayState) -> None:
        raise NotImplementedError

    def seat(self, state: PlayState) -> Seat:
        raise NotImplementedError

    def without_game(self) -> HttpResponse:
        """Answer a request for which `load` found nothing to play."""
        raise NotImplementedError

    def finished(self, state: PlayState) -> None:
        """Do what follows the end of the game, in the transaction that saves it."""

    def press(self, state: PlayState, press: Press) -> PlayState:
        """A mode handles its own buttons here, and hands the others on."""
        seat = self.seat(state)
        after = pressing.apply(state, seat, press, self.context(state))
        if press.switch and press.switch not in state[seat].switches:
            keep_browser_switches(self.request.session, {press.switch: press.argument == "on"})
        return after

    def refused(self, state: PlayState, press: Press, feedback: Feedback) -> None:
        """Take note of a press that changed nothing."""

    def next_url(self) -> str:
        """Name another page to go to, in place of showing the game."""
        return ""

    def context(self, state: PlayState) -> Context:
        return Context(self.now, browser_switches(self.request.session))

    def stops(self) -> list[Stop]:
        return outages(self.now)

    def names(self) -> tuple[str, str]:
        return "", ""

    def options_for(self, state: PlayState) -> ScreenOptions:
        usual = usual_options(state, self.seat(state), self.names(), self.context(state))
        return replace(usual, log_url=f"{self.url}log/")

    def screen(self, state: PlayState, feedback: Feedback) -> Screen:
        return screen_for(state, self.seat(state), self.options_for(state), feedback)

    def poll(self, state: PlayState | None) -> Poll | None:
        """A game that can change on another device says how its page asks for news."""
        return None

    def fingerprint(self) -> Fingerprint:
        return Fingerprint()

    def peek(self) -> Fingerprint:
        """Find the fingerprint for a poll, with less work than `load`."""
        return Fingerprint()

    def wait(self) -> Wait:
        """Say what the page is to wait for, once its poll is answered."""
        return Wait()

    @classmethod
    def as_view(cls, **attributes: Any) -> Callable[..., HttpResponseBase]:
        if attributes.get("part", "page") != "page":
            attributes["http_method_names"] = ["get", "head"]
        return no_store(rerun_on_conflict(super().as_view(**attributes)))

    def setup(self, *args: Any, **kwargs: Any) -> None:
        super().setup(*args, **kwargs)
        self.now, self.hold = timezone.now(), hold_of(self.request)

    @cached_property
    def owner(self) -> Owner:
        return Owner.of(self.request)

    def get(self, request: HtmxRequest, **parts: Any) -> HttpResponse:
        response: HttpResponse = getattr(self, self.part)()
        return response

    def page(self) -> HttpResponse:
        if (state := self._read()) is None:
            return self.without_game()
        revision = state[self.seat(state)].controls.revision
        feedback = handed_feedback(self.request, revision) or Feedback()
        response = self._show(state, replace(feedback, is_full_page=True))
        if not (feedback.is_for_holder or state.cover) and self._stored:
            reload_cookie.note_reload(response, self._stored, self.now)
        return response

    def news(self) -> HttpResponse:
        return answer_poll(self.request, str(self.peek()), self._changed_screen, self.wait)

    def log(self) -> HttpResponse:
        if (state := self._read()) is None:
            return go_to(self.request, self.url)
        view, options = state.view(self.seat(state)), self.options_for(state)
        turns = latest_turns(view, options, view.reports)
        context = {"turns": turns, "game_url": self.url, "meeting": options.meeting}
        return render(self.request, self.log_template_name, context)

    def post(self, request: HtmxRequest, **parts: Any) -> HttpResponse:
        self.form = PressForm(request.POST)
        self.form.is_valid()
        with self._transaction():
            if (state := self._load_to_change()) is not None:
                state, feedback = self._answer(state)
        if state is None:
            return self.without_game()
        feedback = self._with_news(feedback, state, request.POST)
        if request.htmx or self.next_url():
            return self._show(state, feedback)
        revision = state[self.seat(state)].controls.revision
        return redirect_with_feedback(self.url, revision, feedback, self.form.fold)

    def render(self, screen: Screen, state: PlayState | None = None) -> HttpResponse:
        poll, fingerprint = self.poll(state), str(self.fingerprint())
        return render_screen(self.request, screen, self.template_name, poll, fingerprint)

    def _answer(self, state: PlayState) -> tuple[PlayState, Feedback]:
        if not self.form.is_valid():
            return state, self.form.refusal()
        # Revisions can start afresh with each game, so another game's screen must not press here.
        seen = Fingerprint.parse(self.request.POST.get("seen", ""))
        if seen.game and seen.game != self.fingerprint().game:
            return state, Feedback()
        press, seat = self.form.to_press(), self.seat(state)
        try:
            after = self.press(state, press)
        except (RefusalError, EngineError) as error:
            feedback = Feedback.refusing(press, error, state.presentation.axes)
            if (after := pressing.after_refusal(state, seat, error)) is not state:
                self.save(after)
            self.refused(state, press, feedback)
        else:
            self._keep(state, after)
            feedback = feedback_on.of_press(state, after, seat, press)
        if self._stored and len(self._stored.game.reports) < len(state.game.reports):
            # The computer has moved since the setup timer ran out.
            feedback = replace(feedback, reports_seen=len(self._stored.game.reports))
        return after, replace(feedback, is_for_holder=state.is_from_holder(seat, press.revision))

    def _changed_screen(self) -> HttpResponse:
        if not PollForm(self.request.GET).is_valid():
            return HttpResponseClientRefresh()  # The page that asks shows no game yet.
        if (state := self._read()) is None:
            return self.without_game()
        feedback = self._with_news(Feedback(), state, self.request.GET)
        return self._show(state, replace(feedback, is_silent=feedback.reports_seen is None))

    def _with_news(self, feedback: Feedback, state: PlayState, fields: QueryDict) -> Feedback:
        form, seen = PollForm(fields), Fingerprint.parse(fields.get("seen", ""))
        count = form.cleaned_data["reports"] if form.is_valid() else len(state.game.reports)
        seat = self.seat(state)
        return feedback_on.with_news(feedback, state, seat, seen, self.fingerprint(), count)

    def _show(self, state: PlayState, feedback: Feedback) -> HttpResponse:
        if url := self.next_url():
            return go_to(self.request, url)
        feedback = feedback_on.with_timeout(feedback, state, self.seat(state))
        return self.render(self.screen(state, feedback), state)

    def _read(self) -> PlayState | None:
        """Reading takes the lock only if the setup timer has moved the game on."""
        state = self._load_as_of_now(lock=False)
        if state is None or self._stored is None or state.game is self._stored.game:
            return state
        # Each reading of a session finds the same timeout, so the next press can save it.
        if self.is_in_session and not state.is_over:
            return state
        with self._transaction():
            return self._load_to_change()

    def _load_to_change(self) -> PlayState | None:
        state = self._load_as_of_now(lock=True)
        if state and self._stored and state.game is not self._stored.game:
            self._keep(self._stored, state)
        return state

    def _load_as_of_now(self, *, lock: bool) -> PlayState | None:
        self._stored = stored = self.load(lock=lock)
        if stored is None or not (stored.clock and stored.clock.running_since):
            return stored
        reloaded_at = reload_cookie.reloaded_at(self.request, stored)
        stops = [*self.stops(), Stop(reloaded_at)] if reloaded_at else self.stops()
        state = replace(stored, cover=Cover.PRIVACY) if reloaded_at else stored
        return turns.as_of(state, self.context(state), stops)

    def _keep(self, before: PlayState, after: PlayState) -> None:
        self.save(after)
        if after.is_over and not before.is_over:
            self.finished(after)

    def _transaction(self) -> Any:
        return nullcontext() if self.is_in_session else transaction.atomic()
