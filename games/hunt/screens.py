"""The screen that ends a hunt."""

from games.engine.rules import HUNTER
from games.hunt.results import HuntResult
from games.play.screens.base import Feedback, ScreenOptions
from games.play.screens.finished import FinishedScreen
from games.play.state import PlayState
from games.play.wording import found_in


class HuntResultScreen(FinishedScreen):
    def __init__(
        self, state: PlayState, options: ScreenOptions, feedback: Feedback, result: HuntResult
    ) -> None:
        super().__init__(state.view(HUNTER), state[HUNTER].controls, options, feedback)
        self.result = result
        self.headline = found_in(result.searches)
        self.hint, self.closeness = result.verdict, ""

    @property
    def template(self) -> str:
        return self.result.template
