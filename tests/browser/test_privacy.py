import re

import pytest
from playwright.sync_api import expect

from tests.web.player import REVEAL

pytestmark = pytest.mark.slow
LEAVE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.parametrize("scripts", [True, False])
def test_back_forward_and_reload_never_show_a_fleet(new_player, scripts):
    player = new_player(scripts=scripts)
    player.start_shared()
    player.press("Your fleet", "Search grid")
    player.choose("A1")
    player.press("Search", "Your fleet", "Next turn", REVEAL, "Your fleet")
    page, steps = player.page, 1 if scripts else 8
    for move in [*[page.go_back] * steps, *[page.go_forward] * steps, page.reload]:
        move(wait_until="commit")
        expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Pass the|Hide your"))
        expect(page.locator(".sea")).to_have_count(0)
    player.expect_headline("Pass the device to Player 2")


@pytest.mark.parametrize(
    "options", [{"phone": True}, {}, {"viewport": {"width": 640, "height": 360}}]
)
def test_a_second_tap_or_key_on_next_turn_does_not_reveal(new_player, options):
    player = new_player(**options)
    player.start_shared()
    player.choose("A1")
    player.press("Search")
    box = player.button("Next turn").bounding_box()
    player.button("Next turn").focus()
    player.keys("Enter", "Enter", "f")
    for x in (0.05, 0.5, 0.95):
        for y in (0.1, 0.9):
            player.page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])
    player.settle()
    player.expect_headline("Pass the device to Player 2")


def test_the_cursor_does_not_point_at_the_last_players_ship(new_player):
    player = new_player()
    player.start("size=5&fleet=2&opponent=device")
    player.choose("C4")
    player.keys("f", "f", "Tab", "Enter")
    assert player.focused_name == "A1, empty"
    assert "C4" not in player.page.locator("#announcer").text_content()


def test_pausing_by_keyboard_leaves_the_focus_on_resume(new_player):
    player = new_player()
    player.start()
    player.deploy()
    player.button("Pause").focus()
    player.keys("Enter")
    assert player.focused_name == "Resume"


def test_leaving_the_tab_pauses_but_reloading_does_not(new_player):
    player = new_player()
    player.start()
    player.page.reload()
    player.press("Arrange fleet")
    player.page.evaluate(LEAVE_TAB)
    player.expect_headline("Paused")
    expect(player.page.locator(".sea")).to_have_count(0)
    player.press("Resume")
    expect(player.button("Confirm fleet")).to_be_visible()


def test_following_a_link_stops_the_setup_clock(new_player):
    player = new_player()
    player.start("preset=classic")
    player.page.get_by_role("link", name="How to play").click()
    player.expect_headline("How to play")
    player.page.go_back(wait_until="commit")
    player.expect_headline("Paused")


@pytest.mark.parametrize(
    ("name", "headline"), [("Pause", "Paused"), ("Next turn", "Pass the device to Player 2")]
)
def test_the_seas_are_hidden_at_once_even_offline(new_player, console_errors, name, headline):
    player = new_player()
    player.start_shared()
    player.choose("A1")
    player.press("Search", "Your fleet")
    player.page.context.set_offline(True)
    player.button(name).click()
    expect(player.page.locator("#hint")).to_contain_text("could not be reached")
    expect(player.page.locator(".sea")).to_be_hidden()
    player.page.context.set_offline(False)
    player.expect_headline(headline)
    console_errors.clear()
