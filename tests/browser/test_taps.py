"""A double tap presses once, though the screen changes between its halves."""

import pytest
from playwright.sync_api import expect

from tests.web.player import REVEAL

pytestmark = pytest.mark.slow
# The guard's timer stands still, so the second tap is soon enough on any machine.
HOLD_TIMERS = "() => { window.realTimeout = setTimeout; window.setTimeout = () => 0; }"
A_SECOND_LATER = """Object.defineProperty(performance, "timeOrigin", {
  value: performance.timeOrigin + 1000,
})"""
FREE_TIMERS = """() => {
  window.setTimeout = realTimeout;
  for (const shield of document.querySelectorAll(".shield")) shield.remove();
}"""


def tap_twice(player, name):
    button = player.button(name)
    button.hover()
    point = player.centre(button)
    player.page.evaluate(HOLD_TIMERS)
    player.page.touchscreen.tap(*point)
    button.wait_for(state="detached")
    player.page.touchscreen.tap(*point)
    player.page.evaluate(FREE_TIMERS)
    expect(player.page.locator(".pending")).to_have_count(0)


def test_each_double_tap_of_a_shared_game_is_one_press(new_player):
    player = new_player(phone=True)
    player.start("size=5&fleet=2&opponent=device")
    player.choose("A1")
    tap_twice(player, "Place a ship")
    player.press("Confirm fleet", REVEAL)
    player.deploy()
    player.press(REVEAL)
    player.choose("E5")
    tap_twice(player, "Search")
    player.expect_headline("Player 1’s turn is over")
    player.press("Quick search", "Next turn")
    tap_twice(player, REVEAL)
    player.press("Pause")
    tap_twice(player, "Resume")
    player.expect_headline("Player 2’s turn")
    expect(player.page.locator(".search :is(.water, .hit)")).to_have_count(0)


def test_fast_taps_on_neighbouring_cells_all_count(new_player):
    player = new_player(phone=True)
    player.start("quick=on&opponent=easy")
    player.deploy()
    names = ["A3", "B3", "C3", "C4", "C5"]
    for point in [player.centre(player.cell(name)) for name in names]:
        player.page.touchscreen.tap(*point)
    expect(player.page.locator(".search :is(.water, .hit, .sunk)")).to_have_count(len(names))


def test_the_slowest_double_click_on_a_size_searches_no_cell(new_player):
    player = new_player()
    page = player.page
    page.goto(f"{player.address}/puzzles/next/?size=medium")
    player.button("Start searching").wait_for()
    page.goto(f"{player.address}/puzzles/")
    point = player.centre(player.button("Medium"))
    page.add_init_script(A_SECOND_LATER)
    player.press("Medium")
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).matches('.face')", point)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    player.settle()
    player.expect_headline("Search 1")
    page.mouse.click(*point)
    expect(page.locator("h1")).to_contain_text("Search 2")


def test_a_page_that_shows_before_its_scripts_run_takes_no_second_tap(new_player):
    player, held = new_player(phone=True), []
    page = player.page
    page.goto(f"{player.address}/puzzles/next/?size=small")
    player.button("Start searching").wait_for()
    player.press("Start searching")
    point = player.centre(page.locator(".face[aria-label$=unknown]").first)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.route("**/js/taps*.js", lambda route: held.append(route))
    with page.expect_request("**/js/taps*.js"):
        page.reload(wait_until="commit")
    expect(page.locator(".sea")).to_be_visible()
    page.touchscreen.tap(*point)
    held[0].continue_()
    player.settle()
    player.expect_headline("Search 1")
    page.touchscreen.tap(*point)
    expect(page.locator("h1")).to_contain_text("Search 2")
