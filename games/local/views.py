"""The local game, which is kept in the session."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from games.analysis.asking import BusyError, QueueFullError, asker_of, result_of
from games.analysis.jobs import odds_job
from games.engine.computer import Level
from games.engine.rules import Seat
from games.http import go_to
from games.local import endings
from games.local.local_game import LocalGame
from games.local.saves import LocalSaves
from games.people.owners import Owner
from games.play.clock import Stop
from games.play.heat import draw_heat
from games.play.presses import Press, RefusalError, Verb, one_of
from games.play.pressing import check_fresh
from games.play.screens.base import Button, Feedback, Link, Screen, ScreenOptions
from games.play.screens.searching import SearchingScreen
from games.play.state import PlayState
from games.play.turns import Context
from games.play.views import GameView
from games.review import history


class LocalGameView(GameView):
    is_in_session = True
    local: LocalGame

    @property
    def url(self) -> str:
        return reverse("play")

    @cached_property
    def saves(self) -> LocalSaves:
        return LocalSaves(self.request.session)

    def stops(self) -> list[Stop]:
        """Nobody else waits for this timer, so it gives back the time that a press was held up."""
        delay = self.form.delay if self.request.method == "POST" else None
        return [*super().stops(), *([Stop(self.now - delay, self.now)] if delay else [])]

    def load(self, *, lock: bool) -> PlayState | None:
        if self.saves.game is None:
            return None
        self.local = self.saves.game
        return self.local.state

    def save(self, state: PlayState) -> None:
        self.local = replace(self.local, state=state)
        self.saves.keep_game(self.local)
        self.saves.note_playing()

    def seat(self, state: PlayState) -> Seat:
        return state.holder or Seat.ONE

    def without_game(self) -> HttpResponse:
        # The home page itself explains a game that cannot be read.
        if not self.saves.has_unreadable_game:
            message = _(
                "This browser has no saved game. Its session may have expired, or its cookies "
                "were cleared or blocked. You can start a new game below."
            )
            messages.info(self.request, message)
        return go_to(self.request, reverse("home"))

    def finished(self, state: PlayState) -> None:
        local, session = self.local, self.request.session
        assert state.game.outcome
        self.saves.keep_record(self.saves.record.after(local, state.game.outcome.winner))
        session.claim_browser()
        readers = {Owner.of(self.request): local.seat if local.opponent else None}
        review = partial(history.keep, state.review_key, state.game, state.presentation, readers)
        opponent, names = (local.opponent, ("", "")) if local.opponent else ("device", local.names)
        session.with_commit(
            partial(review, opponent=opponent, typed_names=names, hints=state.hints)
        )

    def press(self, state: PlayState, press: Press) -> PlayState:
        if press.verb is Verb.AGAIN and state.is_over:
            check_fresh(state, self.seat(state), press)
            return self._play_again(state, press.argument)
        after = super().press(state, press)
        if press.verb is Verb.HINT and after[Seat.ONE].controls.shows_hint:
            self._queue_hint(after)
        return after

    def context(self, state: PlayState) -> Context:
        context = super().context(state)
        if state.computer is not Level.EXPERT:
            return context
        return replace(context, past_fleets=self.saves.record.past_fleets(state.game.rules))

    def names(self) -> tuple[str, str]:
        return self.local.setup.name_of(Seat.ONE), self.local.setup.name_of(Seat.TWO)

    def options_for(self, state: PlayState) -> ScreenOptions:
        local = self.local
        options = replace(
            super().options_for(state),
            way_out=Link(_("Restart"), reverse("restart")),
            log_url=reverse("log"),
            cover_note=endings.pair_score(local.names, self.saves.record) if state.holder else "",
        )
        if not state.is_over:
            return options
        return replace(
            options,
            go_on=Button(_("Play again"), Verb.AGAIN),
            go_on_hint=endings.standing(local, self.saves.record),
            remarks=endings.remarks(local, self.saves.record),
            offer=endings.offer(local, self.saves.record),
            review_url=reverse("review", args=[state.review_key]),
        )

    def screen(self, state: PlayState, feedback: Feedback) -> Screen:
        screen, view = super().screen(state, feedback), state.view(self.seat(state))
        if isinstance(screen, SearchingScreen) and screen.shows_hint:
            asker = asker_of(self.request)
            try:
                likeliest = draw_heat(screen.search_grid, view.other_sea, asker, view.group_size)
            except BusyError as busy:
                likeliest, screen.hint_due_in = str(busy), round(1000 * busy.seconds)
            screen.hint, screen.tip = screen.hint if screen.can_cancel else likeliest, ""
        return screen

    def _play_again(self, state: PlayState, level_name: str) -> PlayState:
        setup = replace(self.local.setup, first=state.game.first.other)
        if level_name:
            # Moving up makes it the player's level on the home page too.
            level, settings = one_of(level_name, Level), self.saves.settings
            chosen = replace(settings.setup, opponent=level)
            self.saves.keep_settings(replace(settings, setup=chosen))
            setup = replace(setup, opponent=level)
        self.local = LocalGame.start(setup, self.local, state[Seat.ONE].switches)
        again = self.local.state
        return again if again.cover else again.with_clock_started(self.now)

    def _queue_hint(self, state: PlayState) -> None:
        # Queued now and collected by the screen, so that only a hint that will be given counts.
        with suppress(BusyError):
            try:
                job = odds_job(state.game.chart_of(Seat.ONE))
                result_of(job, asker_of(self.request), wait=False)
            except QueueFullError as error:
                raise RefusalError(str(error)) from error
