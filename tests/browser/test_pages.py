"""The pages around the game, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.test_screens import FITS_THE_WIDTH

pytestmark = pytest.mark.slow
PAGES = [
    f"/?opponent=device&name1={'W' * 20}&fleet=9",
    f"/?opponent=device&name1={'W' * 20}",
    "/how-to-play/?game=/play/",
    "/restart/",
    "/record/reset/",
    "/clear/",
    "/cookies/",
    "/lesson/?axes=words",
    "/teachers/",
    "/lesson/link/",
    "/lesson/sheet/?preset=german",
]


@pytest.mark.parametrize("locale", ["en", "de"])
def test_with_doubled_text_no_page_is_wider_than_the_window(new_player, locale):
    player = new_player(viewport=PHONE, locale=locale)
    page = player.page
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player.open()
    player.activate(page.locator(".now button"))
    too_wide = []
    for path in PAGES:
        page.goto(player.address + path)
        page.locator("details").evaluate_all("(all) => all.forEach((fold) => (fold.open = true))")
        too_wide += [] if page.evaluate(FITS_THE_WIDTH) else [path]
    assert too_wide == []


def test_a_refusal_is_in_view_however_long_the_form(new_player):
    player = new_player(phone=True)
    player.page.goto(f"{player.address}/lesson/")
    player.page.get_by_role("radio", name="Your own words").check()
    player.press("Make the link")
    expect(player.page.locator("#columns_error")).to_be_in_viewport()


def test_the_command_in_the_warning_about_a_local_link_is_on_one_line(new_player):
    player = new_player(phone=True)
    player.page.goto(f"{player.address}/lesson/")
    player.press("Open a class")
    lines = """(code) => {
      const range = new Range();
      range.selectNodeContents(code);
      return range.getClientRects().length;
    }"""
    assert player.page.locator("#out-of-reach code").evaluate(lines) == 1
