"""A slow match and its watchers, on phones at a plain http address."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import LAN_NAME
from tests.browser.test_online import meet
from tests.browser.test_sharing import pasted

pytestmark = pytest.mark.slow


@pytest.fixture
def phones(new_player, address):
    at = address.replace("127.0.0.1", LAN_NAME)
    host, guest, third = (new_player(phone=True, at=at) for _phone in range(3))
    meet(host, guest, "clock=1d")
    for player in (host, guest):
        player.deploy()
    host.expect_headline("Your turn")
    return host, guest, third


def test_a_watcher_sees_both_seas_live_until_the_link_is_ended(phones, console_errors):
    host, guest, watcher = phones
    host.press("Let others watch")
    assert_accessible(host.page)
    link = host.page.locator("#watch").input_value()
    watcher.page.goto(link)
    expect(guest.page.locator("#audience")).to_have_text("1 watching")
    host.activate(host.page.get_by_role("link", name="Keep playing"))
    host.choose("E5")
    host.press("Search")
    expect(watcher.page.locator("#state")).to_have_text("Ben’s turn")
    for sea in watcher.page.locator(".sea").all():
        expect(sea).to_be_in_viewport(ratio=1)
    watcher.page.goto("about:blank")
    expect(guest.page.locator("#audience")).to_have_text("0 watching")
    watcher.page.goto(link)
    watcher.activate(watcher.page.get_by_role("link", name="Show the odds"))
    expect(watcher.page.locator(".heat")).to_have_count(199)
    assert_accessible(watcher.page)
    guest.press("End the watch link")
    watcher.expect_headline("There is nothing to watch here")
    assert all("404" in error for error in console_errors)
    console_errors.clear()


def test_nudge_copies_its_line_and_the_seat_moves_to_another_phone(phones):
    host, guest, other_phone = phones
    guest.press("Nudge")
    expect(guest.page.locator("#shared")).to_contain_text("Copied.")
    assert_accessible(guest.page)
    assert pasted(guest.page) == f"It is your turn in our match: {guest.page.url}"
    host.press("Play on another device")
    other_phone.page.goto(host.page.get_by_label("Private link").input_value())
    other_phone.press("Play here")
    other_phone.open()
    expect(other_phone.page.locator("#due a")).to_contain_text("Your turn · 23 h left")


def test_a_countdown_in_hours_is_written_afresh_when_the_hour_is_up(new_player):
    host, guest = new_player(), new_player()
    guest.page.clock.install()
    meet(host, guest, "size=5&fleet=2&clock=1d")
    host.deploy()
    expect(guest.page.locator("#clock")).to_contain_text(" h")
    with guest.page.expect_request(lambda sent: "press=look" in (sent.post_data or "")):
        guest.page.clock.fast_forward("01:00:01")
