"""A player's view plus their controls becomes a screen. Templates get nothing else."""

from games.engine.rules import Seat
from games.engine.view import Phase
from games.play.screens.base import Feedback, GameScreen, Screen, ScreenOptions
from games.play.screens.covers import cover_screen
from games.play.screens.finished import FinishedScreen
from games.play.screens.placing import PlacingScreen
from games.play.screens.puzzle import PuzzleScreen
from games.play.screens.searching import SearchingScreen
from games.play.state import PlayState

_SCREENS: dict[Phase, type[GameScreen]] = {
    Phase.PLACING: PlacingScreen,
    Phase.SEARCHING: SearchingScreen,
    Phase.FINISHED: FinishedScreen,
}


def screen_for(state: PlayState, seat: Seat, options: ScreenOptions, feedback: Feedback) -> Screen:
    if cover := cover_screen(state, seat, options, feedback):
        return cover
    view = state.view(seat)
    is_puzzling = view.rules.is_puzzle and view.phase is Phase.SEARCHING
    screen = PuzzleScreen if is_puzzling else _SCREENS[view.phase]
    return screen(view, state[seat].controls, options, feedback)
