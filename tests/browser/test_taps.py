"""A double tap presses once, though the screen changes between its halves."""

import pytest
from playwright.sync_api import expect

from tests.web.player import REVEAL

pytestmark = pytest.mark.slow
# The guard's timer stands still, so the second tap is soon enough on any machine.
HOLD_TIMERS = "() => { window.realTimeout = setTimeout; window.setTimeout = () => 0; }"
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
