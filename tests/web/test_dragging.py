"""What the server offers to a dragged ship, and does with a drop or a tap that turns."""

import pytest

from games.engine.geometry import all_cells


def ship(page, number):
    return page.cells_that_are(f"ship {number}", "fleet")


@pytest.fixture
def placer(player):
    player.start("preset=short")
    player.place("A1-D1 C4-E4 G7-H7")
    return player


def test_a_drop_moves_the_ship_and_keeps_it_in_hand(placer):
    page = placer.send("drop 2 3 3 across")
    assert ship(page, 2) == ["D4", "E4", "F4"]
    assert page.first("#ship-2").attrs["aria-pressed"] == "true"


def test_a_drop_goes_on_to_the_next_unplaced_ship(player):
    player.start("preset=short")
    assert player.send("drop 1 0 0 down").first("#ship-2").attrs["aria-pressed"] == "true"


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ("-1 5", "Ship 2 runs off the sea."),
        ("6 3", "Ship 2 runs off the sea."),
        ("400 -400", "Ship 2 runs off the sea."),
        ("2 0", "Ship 2 overlaps ship 1."),
        ("2 1", "Ship 2 is too close to ship 1."),
        ("x 1", "That request could not be read, so nothing changed."),
        ("1", "That request could not be read, so nothing changed."),
    ],
)
def test_a_bad_drop_leaves_the_ship_where_it_was_and_says_why(placer, place, reason):
    page = placer.send(f"drop 2 {place} across")
    assert (page.notice, ship(page, 2)) == (reason, ["C4", "D4", "E4"])


def test_the_places_offered_to_a_dragged_ship_are_exactly_those_that_a_drop_accepts(visitor):
    visitor.start("size=5&fleet=2-2&spacing=corners")
    visitor.place("A1-B1 C3-C4")
    *_ship, fits = visitor.page.first("#ship-1").attrs["data-ship"].split()
    drops = (visitor.send(f"drop 1 {column} {row} across") for column, row in all_cells(5))
    assert "".join("0" if page.notice else "1" for page in drops) == fits


def test_a_tap_on_the_selected_ship_turns_it_about_that_cell_and_back(placer):
    tap = placer.press("Ship 2").find("D4").attrs["data-tap"]
    assert ship(placer.send(tap), 2) == ["D3", "D4", "D5"]
    assert ship(placer.send(tap), 2) == ["C4", "D4", "E4"]


def test_a_turned_ship_slides_along_to_fit(placer):
    placer.send("drop 1 4 0 across")
    assert ship(placer.send("turn 1 H1"), 1) == ["H1", "H2", "H3", "H4"]


def test_a_ship_with_no_room_to_turn_stays_and_says_why(placer):
    page = placer.send("turn 1 C1")
    assert (ship(page, 1), page.notice) == (["A1", "B1", "C1", "D1"], "Ship 1 runs off the sea.")


def test_a_key_on_the_selected_ship_still_previews(placer):
    assert placer.press("Ship 2", "D4").offers("Place a ship")
