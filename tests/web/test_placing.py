import pytest

from tests.web.fleets import SHORT
from tests.web.player import REVEAL

CROWDED = {"Ship 2": "B5-E5", "Ship 3": "F8-F10", "Ship 4": "F2-H2", "Ship 5": "I5-I6"}


def selected(page):
    return [button.attrs["id"] for button in page.select(".rack [aria-pressed=true]")]


def previewed(page):
    return [face.attrs["aria-label"][:2] for face in page.select("[aria-description=preview]")]


def test_a_preview_moves_nothing_until_it_is_placed(player):
    player.start("preset=short")
    page = player.press("B2")
    assert previewed(page) == ["B2", "C2", "D2", "E2"]
    assert page.cells_that_are("ship", "fleet") == []
    assert previewed(player.press("Down")) == ["B2", "B3", "B4", "B5"]
    page = player.press("Place a ship")
    assert page.cells_that_are("ship 1", "fleet") == ["B2", "B3", "B4", "B5"]
    assert selected(page) == ["ship-2"]


@pytest.mark.parametrize("clear", ["B2", "Cancel", "Ship 1"])
def test_ways_to_clear_the_preview(player, clear):
    player.start()
    assert previewed(player.press("B2", clear)) == []


def test_pressing_a_ship_again_deselects_it(visitor):
    visitor.start()
    assert selected(visitor.press("Ship 3")) == ["ship-3"]
    assert selected(visitor.press("Ship 3")) == []
    assert visitor.press("B2").notice == "Select a ship first."


def test_the_next_unplaced_ship_is_found_round_the_corner(visitor):
    visitor.start("preset=short")
    assert selected(visitor.press("Ship 3", "A1", "Place a ship")) == ["ship-1"]


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("H1", "Ship 1 runs off the sea."),
        ("A3", "Ship 1 overlaps ship 2."),
        ("A6", "Ship 1 is too close to ship 3."),
    ],
)
def test_a_misfit_says_why_and_the_ship_stays(player, cell, reason):
    player.start("preset=short")
    player.place(SHORT)
    assert player.press("Ship 1", cell).notice == reason
    page = player.press("Place a ship")
    assert page.notice == reason
    assert page.cells_that_are("ship 1", "fleet") == ["A1", "B1", "C1", "D1"]


def test_a_ship_moves_over_its_old_place_and_can_be_removed(visitor):
    visitor.start("preset=short")
    visitor.place(SHORT)
    page = visitor.press("C1", "B1", "Place a ship")
    assert page.cells_that_are("ship 1", "fleet") == ["B1", "C1", "D1", "E1"]
    assert page.offers("Confirm fleet")
    page = visitor.press("Ship 1", "Remove")
    assert page.cells_that_are("ship 1", "fleet") == []
    assert not page.offers("Confirm fleet")
    assert visitor.send("confirm").notice == "Place every ship first."


def test_arranging_gives_a_new_fleet_each_time(visitor):
    visitor.start()
    fleets = [
        tuple(visitor.press("Arrange fleet").cells_that_are("ship", "fleet")) for _ in range(3)
    ]
    assert len(set(fleets)) == 3
    assert {len(cells) for cells in fleets} == {17}


def test_the_larger_controls_place_a_ship_and_stay_open(player):
    player.start("preset=short")
    player.press("Select a cell", column="C", row="4")
    page = player.press("Move right", "Move up", "Turn", "Place a ship")
    assert page.cells_that_are("ship", "fleet") == ["D3", "D4", "D5", "D6"]
    assert [fold.attrs["id"] for fold in page.select("details[open]")] == ["picker", "arrangement"]
    assert [fold.attrs["id"] for fold in player.send("fold picker").select("[open]")] == [
        "arrangement"
    ]


def crowd_the_sea(player):
    for ship in ("Ship 1", *CROWDED):
        player.press(ship, "Remove")
    for ship, place in CROWDED.items():
        if player.page.find(ship).attrs["aria-pressed"] == "false":
            player.press(ship)
        player.place(place)


def test_a_crowded_sea_says_so_and_is_rearranged_at_timeout(visitor, clock):
    assert visitor.start("preset=classic").offers("Confirm fleet")
    crowd_the_sea(visitor)
    assert "ship 1 (length 5) no longer fits" in visitor.page.notice
    clock.now += 90
    page = visitor.send("look")
    assert page.notice.startswith("Time ran out")
    assert len(page.cells_that_are("ship", "fleet")) == 17


def test_at_timeout_placed_ships_stay_and_a_late_press_is_refused(player, clock):
    player.start("preset=short&timer=90")
    player.press("A1", "Place a ship")
    clock.now += 89
    assert player.press("C3").text_of("#seconds") == "1"
    clock.now += 1
    seen_on_reload = player.other_tab().reload().cells("fleet")
    page = player.press("Place a ship")
    assert (page.headline, page.notice[:12]) == ("Your turn", "Time ran out")
    assert page.cells_that_are("ship 1", "fleet") == ["A1", "B1", "C1", "D1"]
    assert player.press("H8").cells("fleet") == seen_on_reload


def test_a_pause_made_offline_stops_the_clock_when_it_was_made(player, clock):
    player.start("timer=90")
    clock.now += 30 + 1000
    assert player.send("pause", late=1000).kind == "paused"
    assert player.press("Resume").text_of("#seconds") == "60"


def test_pause_stops_the_clock(player, clock):
    player.start("timer=90")
    clock.now += 30
    player.press("Pause")
    clock.now += 1000
    assert player.reload().kind == "paused"
    assert player.press("Resume").text_of("#seconds") == "60"


def test_the_second_players_clock_starts_when_they_see_the_sea(player, clock):
    player.start("preset=classic&opponent=device")
    clock.now += 1000
    assert player.send("look").headline == "Pass the device to Player 2"
    clock.now += 1000
    assert player.press(REVEAL).text_of("#seconds") == "90"


def test_a_clock_set_back_gives_no_more_than_the_full_time(player, clock):
    player.start("preset=classic")
    clock.now -= 60
    assert player.reload().text_of("#seconds") == "90"
