"""A player's view plus their controls becomes a screen. Templates get nothing else."""

from games.engine.view import PlayerView
from games.play.controls import Controls
from games.play.screens.base import Feedback, Screen, Seating
from games.play.screens.finished import finished_screen
from games.play.screens.placing import placing_screen
from games.play.screens.searching import searching_screen


def screen_for(
    view: PlayerView, controls: Controls, seating: Seating, feedback: Feedback
) -> Screen:
    if view.outcome:
        return finished_screen(view, controls, seating, feedback)
    if view.own_fleet:
        return searching_screen(view, controls, seating, feedback)
    return placing_screen(view, controls, seating, feedback)
