"""Pencil marks are the player's own, are saved, and never search."""

import pytest

from tests.news.waiting import poll
from tests.online.people import Pair
from tests.web.fleets import SHORT, start_against
from tests.web.player import REVEAL, Player


def marked(page):
    return [face.attrs["aria-label"].split(",")[0] for face in page.select(".pencilled .face")]


def test_a_mark_outlasts_turns_and_reloads_until_it_is_rubbed_out_or_searched(player):
    start_against(player, SHORT, "preset=short&quick=on")
    for press in ("mark C4", "mark C4", "mark D4", "mark H8"):
        page = player.send(press)
    assert (page.speech, set(page.cells().values())) == ("Marked in pencil.", {"unknown"})
    player.press("H8")
    assert marked(player.reload()) == ["C4", "D4"]
    assert marked(player.send("unmark C4")) == ["D4"]


def test_larger_controls_mark_the_cell_that_they_show(player):
    start_against(player, SHORT, "preset=short&quick=on")
    player.press("Pencil mark", typed="4 c")
    assert marked(player.press("Pencil mark", typed="", column="A", row="2")) == ["A2", "C4"]
    assert marked(player.press("Rub out", typed="c4")) == ["A2"]


@pytest.mark.parametrize(
    ("cell", "reason"), [("J9", "off the sea"), ("H8", "already"), ("north", "not a cell")]
)
def test_a_cell_that_cannot_be_marked_is_refused(visitor, cell, reason):
    start_against(visitor, SHORT, "preset=short&quick=on")
    visitor.press("H8")
    assert reason in visitor.send(f"mark {cell}").notice


def test_on_a_shared_device_each_player_has_their_own(player):
    player.start_shared()
    player.send("mark C4")
    old_tab = player.other_tab()
    assert marked(player.press("A1", "Search", "Next turn", REVEAL)) == []
    assert old_tab.send("mark D4").kind == "privacy"
    assert marked(player.press("A1", "Search", "Next turn", REVEAL)) == ["C4"]


def test_in_a_match_a_mark_can_be_made_out_of_turn_and_the_other_side_never_sees_it(db):
    pair = Pair(Player(htmx=True), Player(htmx=True))
    pair.join()
    pair.deploy()
    mover, waiter = pair.in_turn()
    assert marked(waiter.send("mark C4")) == ["C4"]
    assert marked(mover.press("H8", "Search")) == []
    poll(waiter)
    assert marked(waiter.page) == ["C4"]
