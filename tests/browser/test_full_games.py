"""A whole game by each kind of input."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAN_NAME
from tests.web.player import REVEAL

pytestmark = pytest.mark.slow
SMALL = "size=5&fleet=3-2"


def assert_finished_and_plays_again(player, is_shared=False):
    expect(player.page.get_by_role("table", name="Search grid")).to_be_visible()
    expect(player.page.get_by_role("table", name="Your fleet")).to_be_visible()
    player.press("Play again")
    if is_shared:
        player.press(REVEAL)
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("lace your fleet")


def test_by_mouse_without_reloading_the_page(new_player):
    player = new_player()
    player.start("preset=short&opponent=hard&sound=on")
    player.page.evaluate("window.isSamePage = true")
    for cell in ("A1", "A3", "A5"):
        player.choose(cell)
        player.press("Place a ship")
    player.press("Confirm fleet")
    player.play_to_the_end()
    assert player.page.evaluate("window.isSamePage")
    assert_finished_and_plays_again(player)


def test_by_touch_on_a_shared_phone_at_a_plain_http_name(new_player, address):
    player = new_player(phone=True, at=address.replace("127.0.0.1", LAN_NAME))
    player.start_shared(f"{SMALL}&turn=salvo&sound=on")
    assert not player.page.evaluate("isSecureContext")
    player.play_to_the_end()
    assert_finished_and_plays_again(player, is_shared=True)


@pytest.mark.parametrize("opponent", ["hard", "device"])
def test_without_scripts(new_player, opponent):
    player = new_player(scripts=False)
    player.start(f"{SMALL}&turn=salvo&opponent={opponent}")
    player.deploy()
    if opponent == "device":
        player.press(REVEAL)
        player.deploy()
    player.play_to_the_end()
    assert_finished_and_plays_again(player, is_shared=opponent == "device")


def test_by_keyboard_alone(new_player):
    player = new_player()
    player.open(f"{SMALL}&opponent=easy")
    player.keys("Tab", "Tab", "Tab")
    with player.page.expect_navigation():
        player.keys("Enter")
    expect(player.cell("A1")).to_be_focused()
    player.keys("Enter", "r", "f", "ArrowRight", "ArrowRight", "Space", "F")
    expect(player.button("A3, ship 1")).to_be_visible()
    expect(player.button("C2, ship 2")).to_be_visible()
    player.keys("f")
    for row in range(5):
        for step in [*["ArrowLeft" if row % 2 else "ArrowRight"] * 4, "ArrowDown"]:
            if not player.is_finished:
                player.keys("Enter", "f", "f", step)
    assert player.is_finished
    expect(player.page.get_by_role("heading", level=1)).to_be_focused()
