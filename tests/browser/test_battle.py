"""Both seas in view, the rhythm of a turn, and the end of a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.web.fleets import STANDARD

pytestmark = pytest.mark.slow
# In the window, and not under the bar of buttons.
IS_IN_VIEW = """element => {
  const box = element.getBoundingClientRect();
  const bar = document.querySelector(".actions").getBoundingClientRect();
  const floor = bar.height && bar.left <= box.left ? Math.min(bar.top, innerHeight) : innerHeight;
  return box.height > 0 && box.top >= 0 && box.bottom <= floor + 0.5 && box.right <= innerWidth;
}"""
NOTE_LANDINGS = """() => {
  window.landings = [];
  addEventListener("animationstart", ({ animationName, target }) => {
    if (animationName === "ripple") landings.push(target.closest(".board").id);
  });
}"""


def assert_in_view(player, selector, count):
    elements = player.page.locator(selector).all()
    assert [element.evaluate(IS_IN_VIEW) for element in elements] == [True] * count
    assert player.page.evaluate("scrollY") == 0


def test_a_phone_shows_both_seas_and_a_tap_enlarges_the_small_one(new_player):
    player = new_player(phone=True)
    player.start("quick=on")
    player.deploy()
    player.choose("E5")
    assert_in_view(player, ".sea, .turn, .afloat", 6)
    own, other = (player.page.locator(f".{sea} .sea") for sea in ("fleet", "search"))
    large, small = other.bounding_box(), own.bounding_box()
    assert small["width"] < large["width"] / 2
    player.page.touchscreen.tap(*player.centre(own))
    player.settle()
    assert own.bounding_box() == pytest.approx(large, abs=1)
    # Any sooner, a tap on the same place would be the second half of a double tap.
    expect(player.page.locator(".shield")).to_have_count(0)
    player.page.touchscreen.tap(*player.centre(player.button("Search grid")))
    player.settle()
    assert other.bounding_box() == pytest.approx(large, abs=1)


@pytest.mark.parametrize(
    ("query", "presses", "results"),
    [
        ("turn=hit-again", "A1 B1 C1 D1 E1 A3 B3 J10", 8),
        ("turn=salvo", "A9 B9 A1 A3 A5 Search", 5),
    ],
)
def test_every_result_of_the_last_turn_can_be_read_on_a_phone(
    new_player, face_known_fleet, query, presses, results
):
    player = new_player(phone=True, reduced_motion="reduce")
    face_known_fleet(player, f"{query}&identify=on&quick=on&opponent=easy", STANDARD)
    for name in presses.split():
        player.press(name) if name == "Search" else player.choose(name)
    own_results = player.page.locator(".turn", has_text="You:").locator("> span")
    expect(own_results).to_have_count(results)
    assert_in_view(player, ".turn", 2)


def test_the_computers_searches_land_after_the_players(new_player):
    player = new_player()
    player.start("preset=short&turn=salvo&quick=on")
    player.deploy()
    player.choose("A1", "C3", "E5")
    player.page.evaluate(NOTE_LANDINGS)
    player.press("Search")
    player.page.wait_for_function("() => landings.length === 6")
    assert player.page.evaluate("landings") == ["search-grid"] * 3 + ["fleet-grid"] * 3


def test_a_sinking_is_proclaimed_without_holding_up_the_next_tap(new_player, face_known_fleet):
    player = new_player(phone=True)
    face_known_fleet(player, "quick=on", STANDARD)
    player.page.clock.install()
    player.choose("A9")
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 5)
    player.cell("B9").tap()
    expect(player.button("B9, sunk")).to_be_visible()
    player.page.clock.run_for(100)
    player.cell("A1").tap()
    expect(player.button("A1, hit")).to_be_visible()
    banner = player.page.locator(".banner")
    expect(banner).to_have_text("You sank a Tug! Ship 5, length 2. 4 ships left to find.")
    player.page.clock.run_for(1000)
    for name in ("A7", "B7", "C7"):
        player.cell(name).tap()
    expect(player.button("C7, sunk")).to_be_visible()
    player.page.clock.run_for(100)
    expect(banner).to_have_text("You sank a Cutter! Length 3. 3 ships left to find.")
    player.page.clock.run_for(6000)
    expect(banner).to_have_count(0)


def test_tapping_on_at_the_end_leaves_the_result_and_both_seas_in_view(
    new_player, face_known_fleet
):
    player = new_player(phone=True)
    face_known_fleet(player, "size=5&fleet=2&turn=hit-again&quick=on", "A1-B1")
    player.choose("A1")
    sea = player.page.locator(".search .sea").bounding_box()
    where_play_again_comes = (270, 610)
    player.choose("B1")
    for point in (where_play_again_comes, (180, 200), (180, 300)):
        player.page.touchscreen.tap(*point)
    expect(player.button("Play again")).to_be_visible()
    player.expect_headline("You win")
    assert player.page.locator(".search .sea").bounding_box() == sea
    assert_in_view(player, ".sea, #hint", 3)
    assert_accessible(player.page)


@pytest.mark.parametrize(("motion", "is_stamped"), [("no-preference", True), ("reduce", False)])
def test_after_a_long_run_of_hits_the_verdict_is_in_view_and_f_plays_again(
    new_player, face_known_fleet, motion, is_stamped
):
    player = new_player(phone=True, reduced_motion=motion)
    face_known_fleet(player, "size=7&fleet=7-7&turn=hit-again&quick=on", "A1-G1 A3-G3")
    player.choose(*(f"{column}{row}" for row in (1, 3) for column in "ABCDEFG"))
    assert player.page.locator(".cheer").is_visible() is is_stamped
    assert_in_view(player, "h1, .verdict", 2)
    expect(player.button("Play again")).to_be_in_viewport(ratio=1)
    expect(player.button("Play again")).to_be_visible()
    expect(player.page.locator(".shield")).to_have_count(0)
    player.keys("f")
    player.expect_headline("Place your fleet")
