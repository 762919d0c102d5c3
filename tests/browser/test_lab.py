"""The odds lab, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

pytestmark = pytest.mark.slow


def open_lab(player, query="size=5&fleet=3-2"):
    player.page.goto(f"{player.address}/lab/?{query}")
    return player.page


def take_tool(player, name):
    player.activate(player.page.get_by_role("radio", name=name, exact=True))


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "plain"])
def test_marking_and_sharing_a_position_on_a_phone(new_player, scripts):
    player = new_player(phone=True, scripts=scripts)
    page = open_lab(player, "")
    expect(page.locator(".layouts")).to_contain_text("30,093,975,536")
    for part in (".sea", ".segments", ".layouts"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    player.choose("A1")
    take_tool(player, "Hit")
    player.choose("F6")
    take_tool(player, "Sunk")
    player.choose("B8", "D8")
    expect(player.cell("C8")).to_have_accessible_name("C8, sunk")

    friend = new_player()
    friend.page.goto(page.url)
    expect(friend.page.locator("#answer")).to_have_text(page.locator("#answer").text_content())
    expect(friend.page).to_have_url(re.compile("water=A1&hits=F6&sunk=B8-D8$"))
    if scripts:
        assert_accessible(page)


def test_by_keyboard_with_a_contradiction_spoken(new_player):
    player = new_player()
    page = open_lab(player)
    page.get_by_role("radio", name="Water").focus()
    player.keys("Tab", "ArrowRight", "Enter", "ArrowLeft", "ArrowDown", "Space")
    assert player.focused_name == "A2, water"
    expect(page.locator("#announcer")).to_contain_text("A2, water")
    player.keys("Shift+Tab", "ArrowRight")
    page.get_by_label("Coordinate", exact=True).fill("a 1")
    player.keys("Enter")
    expect(page.locator("#announcer")).to_contain_text("No ship afloat can lie on the hit at A1.")
    expect(page.get_by_label("Coordinate", exact=True)).to_have_value("")
    assert_accessible(page)


def test_quick_taps_on_a_slow_link_are_all_kept(new_player):
    player = new_player(phone=True)
    page = open_lab(player)
    held = []
    page.route("**/lab/?*", lambda route: held.append(route), times=1)
    for name in ("A1", "B2", "C3"):
        player.cell(name).tap()
    page.get_by_role("radio", name="Hit").tap()
    player.cell("E5").tap()
    held[0].continue_()
    expect(page).to_have_url(re.compile("water=A1,B2,C3&hits=E5$"))


def test_changing_the_rules_keeps_the_marks(new_player):
    player = new_player()
    page = open_lab(player, "size=5&fleet=3-2&hits=B2")
    page.locator("summary").click()
    page.get_by_label("Grid").select_option("6")
    page.get_by_label("Four quadrants").check()
    page.get_by_label("Identify ship").check()
    player.press("Use these rules")
    expect(page.get_by_role("button", name="(−2, 1), hit")).to_be_visible()
    assert_accessible(page)


def test_refusals_are_in_view_presets_keep_marks_and_the_link_is_copied(new_player):
    player = new_player(phone=True, permissions=["clipboard-read"])
    page = open_lab(player)
    player.choose("B2")
    page.get_by_role("link", name="Link to this position").tap()
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    page.get_by_label("Coordinate", exact=True).fill("z99")
    player.press("Mark")
    expect(page.locator("#typed-refusals .notice")).to_be_in_viewport(ratio=1)
    page.locator("summary").click()
    page.locator("[name=fleet]").fill("7")
    player.press("Use these rules")
    expect(page.locator("#rule-refusals .notice")).to_be_in_viewport(ratio=1)
    player.activate(page.get_by_role("link", name="Short"))
    expect(player.cell("B2")).to_have_accessible_name("B2, water")
    expect(player.cell("H8")).to_be_visible()


def test_a_lost_connection_is_reported_and_the_next_tap_works(new_player, console_errors):
    player = new_player()
    page = open_lab(player)
    page.route("**/lab/?*", lambda route: route.abort(), times=1)
    player.choose("A1")
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    player.choose("B2")
    expect(page).to_have_url(re.compile("water=B2$"))
    expect(page.get_by_role("alert")).to_have_count(0)
    console_errors.clear()
