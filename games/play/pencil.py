"""Pencil marks: a player's own notes on the search grid, which are no part of the game."""

from games.engine.errors import GameOverError, StillPlacingError
from games.engine.notation import parse_cell
from games.engine.rules import Seat
from games.engine.view import Phase
from games.play.presses import Press, Verb
from games.play.state import PlayState


def with_pencil(state: PlayState, seat: Seat, press: Press) -> PlayState:
    """Put a mark on a cell or rub it out, whoever's turn it is."""
    view = state.view(seat)
    if view.phase is not Phase.SEARCHING:
        raise GameOverError if state.is_over else StillPlacingError
    is_typed = press.is_from_picker and press.typed
    cell = state.presentation.axes.parse(press.typed) if is_typed else parse_cell(press.argument)
    view.other_sea.check_searchable(cell)
    marks = state[seat].marks - view.other_sea.searched - {cell}
    return state.with_seat(seat, marks=marks | {cell} if press.verb is Verb.MARK else marks)
