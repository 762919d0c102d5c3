"""What the picker shows is what is searched."""

import pytest

CALLS = "size=5&fleet=3-2&axes=quadrants&call=on"


def searched(page):
    return [cell for cell, state in page.cells().items() if state in {"water", "hit"}]


@pytest.fixture
def caller(player):
    player.start(CALLS)
    player.deploy()
    return player


@pytest.mark.parametrize("entered", [[], ["2,2"]])
@pytest.mark.parametrize("shown", [{"typed": "2,-2"}, {"column": "E", "row": "5"}])
def test_search_takes_what_is_shown(caller, entered, shown):
    for typed in entered:
        caller.send("pick enter", typed=typed)
    assert searched(caller.press("Search", **shown)) == ["(2, −2)"]


def test_unreadable_text_spends_no_turn_on_the_cell_before(caller):
    caller.send("pick enter", typed="2,2")
    page = caller.press("Search", typed="2,9")
    assert "“2,9” is not a cell" in page.notice
    assert searched(page) == []


def test_a_second_enter_keeps_the_choice_and_the_button_takes_it_back(caller):
    caller.send("pick enter", typed="2,2")
    assert caller.send("pick enter").cells()["(2, 2)"] == "queued 1"
    assert caller.press("Select a cell").cells()["(2, 2)"] == "unknown"


def test_a_salvo_goes_once_the_typed_cell_fills_it(player):
    player.start(f"{CALLS}&turn=salvo")
    player.deploy()
    assert player.press("Search", typed="0,0").cells()["(0, 0)"] == "queued 1"
    assert searched(player.press("Search", typed="1,1")) == ["(1, 1)", "(0, 0)"]


def test_a_ship_is_placed_where_the_box_says(player):
    player.start(CALLS)
    player.send("pick enter", typed="-2,2")
    cells = player.press("Place a ship", typed="0,0").cells("fleet")
    assert (cells["(0, 0)"], cells["(−2, 2)"]) == ("ship 1", "empty")
