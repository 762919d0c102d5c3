"""A player's view plus their controls becomes a screen. Templates get nothing else."""

from games.engine.view import Phase
from games.play.screens.base import GameScreen
from games.play.screens.finished import FinishedScreen
from games.play.screens.placing import PlacingScreen
from games.play.screens.searching import SearchingScreen

SCREENS: dict[Phase, type[GameScreen]] = {
    Phase.PLACING: PlacingScreen,
    Phase.SEARCHING: SearchingScreen,
    Phase.FINISHED: FinishedScreen,
}
