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
    player.folded("How to play").click()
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


def carry(player, source, target, *, let_go=True):
    player.cell(source).hover()
    player.page.mouse.down()
    player.page.mouse.move(*player.centre(player.cell(target)), steps=3)
    if let_go:
        player.page.mouse.up()


def stall_after_placing(new_player):
    """Player 1 has a ship at A1 and B1, and the next press will hang."""
    player, held = new_player(), []
    player.start("size=5&fleet=2&opponent=device")
    player.choose("A1")
    player.press("Place a ship")
    player.page.route("**/play/", lambda route: held.append(route), times=1)
    return player, held


@pytest.mark.parametrize("way", ["Confirm fleet", "Pause", "in mid-drag", "leaving the page"])
def test_a_covered_sea_looks_and_reads_the_same_wherever_the_ships_are(new_player, way):
    def covered(target):
        player, _held = stall_after_placing(new_player)
        page = player.page
        carry(player, "A1", target, let_go=way != "in mid-drag")
        expect(page.locator(".ghost .hull")).to_be_visible()
        if way == "in mid-drag":
            player.button("Confirm fleet").press("Enter")
        elif way == "leaving the page":
            page.evaluate("dispatchEvent(new Event('pagehide'))")
        else:
            player.button(way).click()
        expect(page.locator(".sea")).to_be_hidden()
        words = page.locator("body").aria_snapshot()
        assert "A1" not in words
        return page.screenshot(animations="disabled"), words

    assert covered("C3") == covered("B5")


def test_an_answer_that_comes_after_the_cover_is_not_spoken(new_player):
    player, held = stall_after_placing(new_player)
    page = player.page
    with page.expect_request("**/play/"):
        carry(player, "A1", "C3")
    player.button("Confirm fleet").click()
    page.route("**/play/", lambda route: held.append(route), times=1)
    with page.expect_request(lambda request: "press=confirm" in request.post_data):
        held[0].continue_()
    expect(page.locator("#announcer")).to_be_empty()


def test_a_fleet_that_could_not_be_confirmed_after_all_stays_hidden(new_player):
    player, held = stall_after_placing(new_player)
    player.page.unroute_all()
    player.choose("Ship 1")
    player.page.route("**/play/", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/play/"):
        player.button("Remove").click()
    player.button("Confirm fleet").click()
    held[0].continue_()
    expect(player.button(REVEAL)).to_be_visible()
    expect(player.page.locator(".sea")).to_have_count(0)
