"""The Menu, pencil marks, and taps that must not count twice or search by mistake."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

pytestmark = pytest.mark.slow
SEARCHED = ".search :is(.water, .hit, .sunk)"


def play_now(player):
    player.open("preset=short&opponent=easy")
    player.press("Play now", "Confirm fleet")
    return player


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "plain"])
def test_all_but_the_game_is_behind_the_menu(new_player, scripts):
    player = play_now(new_player(phone=True, scripts=scripts))
    shown = player.page.locator(".screen :is(a, summary, button:not(.face)):visible")
    expect(shown).to_have_text(["Fleet Search", "Hint", "", "Menu", "Search grid", "Your fleet"])
    player.press("Quick search")
    player.choose("E5")
    expect(player.button("E5, queued 1")).to_be_visible()


def test_a_finger_beside_the_menu_closes_it_and_searches_nothing(new_player):
    player = play_now(new_player(phone=True, viewport={"width": 768, "height": 1024}))
    player.folded("Sound")
    assert_accessible(player.page)
    player.activate(player.cell("A8"))
    expect(player.button("Sound")).to_be_hidden()
    expect(player.page.locator(SEARCHED)).to_have_count(0)
    player.folded("Sound").focus()
    player.keys("Escape")
    assert player.focused_name == "Menu"
    expect(player.button("Sound")).to_be_hidden()


def test_larger_controls_in_use_stay_under_the_sea_with_the_focus(new_player):
    player = play_now(new_player())
    player.folded("Larger controls").click()
    player.page.get_by_label("Or type it").fill("c4")
    player.keys("Enter")
    expect(player.page.locator("#menu[open]")).to_have_count(0)
    expect(player.page.locator("#extras #typed")).to_be_focused()
    expect(player.page.locator(SEARCHED)).to_have_count(1)


def test_r_with_no_ship_says_so_where_it_can_be_read(new_player):
    player = new_player()
    player.start()
    player.press("Arrange fleet")
    player.keys("r")
    expect(player.page.locator("#hint")).to_have_text("Select a ship first.")


def test_a_long_press_a_right_click_and_a_key_mark_a_cell_and_never_search(new_player):
    player = play_now(new_player(phone=True))
    page, marked = player.page, player.page.locator(".pencilled")
    touch = page.context.new_cdp_session(page)
    finger = dict(zip("xy", player.centre(player.cell("B2")), strict=True))
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(marked).to_have_count(1)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.cell("C3").click(button="right")
    player.cell("D4").focus()
    player.keys("m", "ArrowDown", "m", "m")
    player.press("Pause")
    page.reload()
    player.press("Resume")
    expect(marked).to_have_count(3)
    expect(page.locator(SEARCHED)).to_have_count(0)


def test_a_double_tap_on_hint_shows_it(new_player):
    player = play_now(new_player(phone=True))
    held = []
    player.page.route("**/play/", lambda route: held.append(route), times=1)
    for _tap in range(2):
        player.button("Hint").tap()
    held[0].continue_()
    player.settle()
    expect(player.button("Hint")).to_have_attribute("aria-pressed", "true")
