"""Placing a fleet for others to hunt."""

from games.engine.game import Game
from games.engine.rules import HIDER, Rules, Seat
from games.play.presentation import Presentation
from games.play.presses import Press, Verb
from games.play.state import PlayState
from games.play.turns import new_state
from games.play.views import GameView


def empty_sea(rules: Rules, presentation: Presentation, after: PlayState | None) -> PlayState:
    controls = after[HIDER].controls if after else None
    return new_state(Game.start(rules.as_hunt()), presentation, after=controls)


class HidingView(GameView):
    """Confirming empties the sea, so coming back to the page never shows the hidden fleet."""

    leaves_for = ""

    def hide(self, game: Game) -> None:
        """Keep a hunt whose fleet has just been confirmed."""
        raise NotImplementedError

    def hidden_url(self) -> str:
        """Name the page of the fleet that was last hidden, if there is one."""
        raise NotImplementedError

    @property
    def url(self) -> str:
        return self.request.path

    def seat(self, state: PlayState) -> Seat:
        return HIDER

    def press(self, state: PlayState, press: Press) -> PlayState:
        is_sent_again = press.verb is Verb.CONFIRM and press.revision < state.held_since
        if is_sent_again and (url := self.hidden_url()):
            self.leaves_for = url
            return state
        after = super().press(state, press)
        if after.game.is_placing:
            return after
        self.hide(after.game)
        self.leaves_for = self.hidden_url()
        return empty_sea(after.game.rules, after.presentation, after)

    def next_url(self) -> str:
        return self.leaves_for
