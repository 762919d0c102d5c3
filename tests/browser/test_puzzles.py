"""A Large puzzle on a phone, and a Small one with no scripts."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

pytestmark = pytest.mark.slow
ROOM_FOR_A_TICK = """(figures) => figures.every((figure) => {
  const [own, sea] = [figure, figure.closest("table")].map((one) => one.getBoundingClientRect());
  return sea.right - own.right >= 0.65 * parseFloat(getComputedStyle(figure).fontSize);
})"""


def begin(player, size):
    player.page.goto(f"{player.address}/puzzles/next/?size={size}")
    player.button("Start searching").wait_for()
    player.press("Start searching")


def follow_a_hint(player):
    player.press("Hint", "Hint")
    player.choose(*re.findall(r"[A-J]\d+", player.page.inner_text(".tip").rpartition("So ")[2]))


def test_a_large_puzzle_fits_a_phone_and_is_read_aloud(new_player):
    player = new_player(phone=True, reduced_motion="reduce")
    page = player.page
    page.goto(f"{player.address}/puzzles/")
    assert_accessible(page)
    begin(player, "large")
    sea = page.locator(".sea").bounding_box()
    assert player.cell("J10").bounding_box()["width"] >= 29
    expect(page.locator(".afloat b")).to_be_visible()
    assert page.locator("[scope=row].total b").evaluate_all(ROOM_FOR_A_TICK)
    expect(page.locator(".tip")).to_be_in_viewport(ratio=1)
    player.press("Hint", "Hint")
    for part in (".sea", ".tip"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    player.cell("C4").focus()
    player.keys("t")
    expect(page.locator("#announcer")).to_have_text(re.compile(r"Row 4, total .* Column C, total"))
    while not player.is_finished:
        assert page.locator(".sea").bounding_box() == sea
        follow_a_hint(player)
    player.expect_headline("Solved with no misses")
    assert page.locator(".sea").bounding_box() == sea
    assert_accessible(page)
    assert len({rung.bounding_box()["height"] for rung in page.locator(".ladder li").all()}) == 1
    address = page.url
    player.press("Next puzzle")
    assert page.url != address


def test_a_puzzle_needs_no_scripts(new_player):
    player = new_player(scripts=False)
    begin(player, "small")
    while not player.is_finished:
        follow_a_hint(player)
    player.expect_headline("Solved with no misses")
