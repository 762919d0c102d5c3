"""The Daily sea and a challenge, on phones at a plain-http name."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import LAN_NAME
from tests.browser.test_sharing import pasted
from tests.server import run_python

pytestmark = pytest.mark.slow

TODAYS_CELLS = """
from games.hunt import daily
print(*(cell for ship in daily.sea_of(daily.today()).game.fleet_of(2) for cell in ship.cells))
"""


@pytest.fixture
def new_phone(new_player, address):
    at = address.replace("127.0.0.1", LAN_NAME)
    return lambda: new_player(phone=True, at=at, reduced_motion="reduce")


def test_the_daily_sea_survives_dropped_requests_and_is_shared(new_phone, data_dir, console_errors):
    player, cells = new_phone(), run_python(data_dir, TODAYS_CELLS).split()
    page = player.page
    player.open()
    player.activate(page.get_by_role("link", name="Daily sea"))
    assert_accessible(page)
    player.press("Start searching")
    held = []
    page.route("**/result/", lambda route: held.append(route), times=1)
    page.route(page.url, lambda route: route.abort(), times=1)
    player.choose(*cells[:-1])
    sea = page.locator(".sea").bounding_box()
    with page.expect_request("**/result/"):
        player.cell(cells[-1]).tap()
    player.expect_headline(f"Found in {len(cells)} searches")
    # Tapped before the figures are in, it waits for them.
    player.button("Share").dispatch_event("click")
    expect(page.locator("#shared")).to_contain_text("One moment")
    held[0].abort()
    expect(page.locator("#shared")).to_contain_text("Copied", timeout=30_000)
    expect(page.locator(".tiles dd").nth(2)).to_contain_text("%", timeout=30_000)
    expect(page.locator(".par")).to_contain_text("under par", timeout=30_000)
    assert page.locator(".sea").bounding_box() == sea
    expect(page.locator("#hint")).to_contain_text("Streak: 1 day")
    assert_accessible(page)
    expect(page.locator("#shared")).to_be_in_viewport()
    assert re.search(rf"under par\n.*Accuracy.*\n.*Luck.*\n{page.url}$", pasted(page))
    assert sum("ERR_FAILED" in error for error in console_errors) == 2
    console_errors.clear()


def test_a_challenge_is_hidden_hunted_and_answered(new_phone):
    maker, hunter = new_phone(), new_phone()
    maker.page.clock.install()
    maker.open("size=5&fleet=2")
    maker.press("Hide a fleet")
    maker.choose("A1")
    maker.press("Place a ship", "Confirm fleet")
    hunter.page.goto(maker.page.get_by_label("Send this link").input_value())
    hunter.page.get_by_label("Nickname").fill("Zoë")
    hunter.press("Start searching")
    hunter.choose("C3", "A1", "B1")
    hunter.activate(hunter.page.get_by_role("link", name="Hide a fleet in return"))
    hunter.expect_headline("Place your fleet")
    # The maker's list catches up by itself.
    maker.page.clock.fast_forward(10_000)
    expect(maker.page.get_by_role("row", name="Zoë")).to_contain_text("under par")
    assert_accessible(maker.page)
