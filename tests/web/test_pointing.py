"""Tap, then name it: a search counts only once the tapped point is rightly named."""

import pytest

from games.engine.axes import AxisStyle, axes_for
from games.play.miscalls import MisnamedError, check_name
from tests.web.fleets import SHORT, start_against

PLANE = axes_for(10, AxisStyle.QUADRANTS)
LESSON = "preset=short&axes=quadrants&point=on"


@pytest.mark.parametrize(
    ("tapped", "typed", "miscall", "words"),
    [
        ("3,-2", "-2,3", "swapped", "x and y swapped"),
        ("2,-2", "-2,2", "swapped", "x and y swapped"),
        ("3,-2", "3,2", "sign", "sign of y"),
        ("-3,0", "3 0", "sign", "sign of x"),
        ("0,-3", "0 3", "sign", "sign of y"),
        ("-5,1", "5,1", "sign", "sign of x"),  # The sea ends at 4.
        ("-3,-1", "(3; 1)", "sign", "both signs"),
        ("3,-2", "2,-2", "elsewhere", "y is right but x is not"),
        ("3,-2", "3,-1", "elsewhere", "x is right but y is not"),
        ("3,-2", "0,0", "elsewhere", "not the point that you tapped"),
    ],
)
def test_each_kind_of_mistake_is_told_apart(tapped, typed, miscall, words):
    with pytest.raises(MisnamedError, match=words) as refusal:
        check_name(typed, PLANE.parse(tapped), PLANE)
    assert refusal.value.miscall == miscall
    assert refusal.value.meant not in str(refusal.value)


@pytest.mark.parametrize("extra", ["", "&call=on"])
def test_a_wrong_name_keeps_the_turn_and_the_right_one_searches(player, extra):
    start_against(player, SHORT, LESSON + extra)
    assert player.press("Search", typed="-4,3").notice == "Tap a point, then type its name."
    page = player.press("(−4, 3)")
    assert "−4" not in page.text_of("#status") + page.speech
    assert not page.select("select")
    assert "x and y swapped" in player.press("Search", typed="3,-4").notice
    assert player.page.cells()["(−4, 3)"] == "queued 1"
    assert player.press("Search", typed=" -4 ; 3").cells()["(−4, 3)"] == "hit"


def test_a_tap_alone_never_searches(visitor):
    start_against(visitor, SHORT, "preset=short&point=on&quick=on")
    visitor.press("A1")
    for press in ("search A1", "search", "pick"):
        assert visitor.send(press).notice == "Tap a point, then type its name."
    assert "another column" in visitor.send("pick enter", typed="b1").notice
    assert visitor.send("pick enter", typed="a1").cells()["A1"] == "hit"


def test_each_point_of_a_salvo_is_named(visitor):
    start_against(visitor, SHORT, "preset=short&turn=salvo&point=on")
    for cell in ("A1", "B1"):
        visitor.press(cell)
        visitor.press("Search", typed=cell)
    assert "takes 3 cells, not 2" in visitor.send("search A1 B1 C1").notice
    visitor.press("C1")
    assert visitor.press("Search", typed="C1").cells_that_are("hit") == ["A1", "B1", "C1"]


def test_an_older_lesson_link_switches_it_off(visitor):
    visitor.start(LESSON)
    assert "Tap, then name it" not in visitor.open("/?axes=xy&call=on").text_of("#summary")
    assert "Tap, then name it" in visitor.open("/").text_of("#summary")
