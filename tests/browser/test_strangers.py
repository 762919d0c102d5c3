"""Play someone in real browsers: waiting, a phone that sleeps, and screens that must fit."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import LAN_NAME
from tests.browser.test_online import meet

pytestmark = pytest.mark.slow
# A page held at "not hidden" would take its own closing for a waking, so the pretence is removed.
SET_HIDDEN = """hidden => {
  if (hidden) Object.defineProperty(document, "hidden", { value: true, configurable: true });
  else delete document.hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# While a phone sleeps, the clock that pages count down by stands still.
LOSE_TIME = """lost => {
  const now = performance.now.bind(performance);
  performance.now = () => now() - lost;
}"""


def assert_fits(player):
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_from_the_computer_meanwhile_to_a_stranger_and_back(new_player, address):
    at = address.replace("127.0.0.1", LAN_NAME)
    ana, ben = new_player(phone=True, at=at), new_player(at=at)
    ana.open()
    ana.press("Play someone")
    assert_accessible(ana.page)
    ana.press("Play the computer meanwhile", "Confirm fleet")
    ana.choose("E5")
    sea = ana.page.locator(".board.search")
    before = sea.bounding_box()
    ben.open()
    ben.press("Play someone")
    expect(ana.page.get_by_role("alert")).to_have_text("Somebody is ready.")
    assert sea.bounding_box() == before
    assert_accessible(ana.page)
    ana.button("Play the match").tap()
    for player in (ana, ben):
        expect(player.page.locator("#presence")).to_contain_text("is here")
    ana.open()
    # Sooner than silence alone would tell.
    expect(ben.page.locator("#presence")).to_contain_text("is away", timeout=10_000)
    ana.activate(ana.page.get_by_role("link", name="Continue"))
    expect(ana.cell("E5")).not_to_have_accessible_name("E5, unknown")


def test_a_phone_that_is_locked_and_woken_catches_up(new_player, console_errors):
    host, phone = new_player(), new_player(phone=True)
    meet(host, phone)
    for player in (host, phone):
        player.deploy()
    devtools = phone.page.context.new_cdp_session(phone.page)

    def lock():
        phone.page.evaluate(SET_HIDDEN, True)
        phone.page.context.set_offline(True)
        devtools.send("Page.setWebLifecycleState", {"state": "frozen"})

    def wake():
        devtools.send("Page.setWebLifecycleState", {"state": "active"})
        phone.page.evaluate(SET_HIDDEN, False)
        # The network is back only after the screen.
        expect(phone.page.locator("#offline")).to_contain_text("No connection")
        phone.page.context.set_offline(False)
        expect(phone.page.locator("#offline")).to_be_empty()

    lock()
    host.expect_headline("Your turn")
    host.choose("A1")
    host.press("Search")
    wake()
    expect(phone.page).to_have_title("Your turn · Fleet Search")
    expect(phone.page.locator("#announcer")).to_contain_text("Player 1: A1")

    phone.page.evaluate(LOSE_TIME, 300_000)
    expect(phone.page.locator("#seconds")).to_contain_text("14:")
    lock()
    wake()
    expect(phone.page.locator("#seconds")).to_contain_text("9:")
    phone.choose("B2")
    phone.press("Search")
    host.expect_headline("Your turn")
    console_errors.clear()


def test_a_wide_name_and_large_text_push_nothing_off_a_phone(new_player):
    host, guest, name = new_player(phone=True), new_player(phone=True), "W" * 20
    for player in (host, guest):
        sizes = {"fontSizes": {"standard": 32 if player is guest else 16}}
        player.page.context.new_cdp_session(player.page).send("Page.setFontSizes", sizes)
    host.open("size=5&fleet=2-1")
    host.press("Invite a friend")
    host.page.get_by_label("Nickname").fill(name)
    expect(host.page.locator("#saved")).to_contain_text(name)
    assert_fits(host)
    guest.page.goto(host.page.url)
    assert_fits(guest)
    guest.page.get_by_label("Nickname").fill("M" * 20)
    guest.press("Join game")
    for player in (host, guest):
        player.deploy()
        assert_fits(player)
    host.choose("A1")
    host.press("Search", "Resign", "Resign", "Rematch")
    expect(guest.page.locator("#standing")).to_contain_text("would like a rematch")
    for player in (host, guest):
        expect(player.button("Rematch")).to_be_in_viewport(ratio=1)
        assert_fits(player)
    for path in ("", "someone/", "join/", "leaderboard/", "account/sign-in/", "account/sign-up/"):
        guest.page.goto(f"{guest.address}/{path}")
        assert_fits(guest)
