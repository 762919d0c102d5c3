"""A captain is plainly the computer, and says only what is true of the game."""

import pytest

from games.engine.computer import Level
from games.engine.rules import Seat
from games.engine.view import view_for
from games.play.captains import captain_of
from tests.review.games import FLEETS, scripted
from tests.web.fleets import SHORT, start_against

SINKS_THE_TUG = "1 search E4; 2 search E1; 1 search E5; 2 search E2"


@pytest.mark.parametrize(
    ("searches", "line"),
    [
        ("1 search A5; 2 search E1", "When I find a ship, I follow its line."),
        ("1 search B2; 2 search E1", "You have found one of mine."),
        ("1 search A5; 2 search A1", "I have a hit, and I will stay close to it."),
        (SINKS_THE_TUG, "There goes my Tug!"),
        (f"{SINKS_THE_TUG}; 1 search A5", "I am down to my last ship."),
        ("1 search A5; 2 search A3; 1 search B5; 2 search A4", "I am ahead on ships, for now."),
    ],
)
def test_the_line_follows_the_game(searches, line):
    view = view_for(scripted(f"{FLEETS}; {searches}"), Seat.ONE)
    assert captain_of(Level.NORMAL, view).line == line


def test_only_the_computer_has_a_captain(visitor):
    page = start_against(visitor, SHORT, "preset=short&opponent=hard")
    assert page.text_of(".captain") == "I search by the odds. Captain Sonar, the computer"
    visitor.start("opponent=device")
    visitor.press("Discard and start")
    visitor.deploy()
    assert not visitor.step().select(".captain")
