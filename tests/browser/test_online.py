"""Two real browser profiles on one server."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import LAN_NAME
from tests.online.people import PASSWORD

pytestmark = pytest.mark.slow
LARGE_TEXT = {"fontSizes": {"standard": 32}}


def meet(host, guest, query="size=5&fleet=2-1"):
    host.open(query)
    host.press("Invite a friend")
    guest.page.goto(host.page.get_by_label("Send this link").input_value())
    guest.page.get_by_label("Nickname").fill("Ben")
    guest.press("Join game")


def play_out(*players):
    for _turn in range(60):
        for player in players:
            heading = player.page.get_by_role("heading", level=1)
            expect(heading).not_to_contain_text("’s turn")
            if player.is_finished:
                return
            while heading.text_content() == "Your turn":
                player.step()
    raise AssertionError("The match did not end.")


def test_a_match_and_a_rematch_at_a_plain_http_name(new_player, address):
    at = address.replace("127.0.0.1", LAN_NAME)
    host, guest = new_player(at=at), new_player(phone=True, at=at)
    meet(host, guest)
    host.deploy()
    host.expect_headline("Ben is placing")
    guest.deploy()
    expect(host.page).to_have_title("Your turn · Fleet Search")
    play_out(host, guest)
    for player in (host, guest):
        assert_accessible(player.page)
        player.press("Rematch")
    for player in (host, guest):
        player.expect_headline("Place your fleet")


def test_without_scripts(new_player):
    host, guest = new_player(scripts=False), new_player()
    meet(host, guest)
    guest.deploy()
    host.page.get_by_role("link", name="Check again").click()
    host.deploy()
    host.choose("A1")
    host.press("Search")
    guest.expect_headline("Your turn")
    guest.choose("B2")
    guest.press("Search")
    expect(host.page.locator(".turn").first).to_contain_text("Ben: B2")


def test_a_poll_keeps_the_focus_the_preview_and_what_is_being_typed(new_player):
    host, guest = new_player(), new_player()
    meet(host, guest)
    guest.choose("B2")
    guest.folded("Larger controls").click()
    typed = guest.page.get_by_label("Or type it")
    typed.fill("C")
    seen = guest.page.locator("[name=seen]")
    before = seen.input_value()
    host.deploy()
    expect(seen).not_to_have_value(before)
    expect(typed).to_be_focused()
    expect(typed).to_have_value("C")
    typed.clear()
    guest.press("Place a ship")
    expect(guest.button("C2, ship 1")).to_be_visible()


def test_a_dropped_connection_is_reported_and_loses_nothing(new_player, console_errors):
    host, guest = new_player(), new_player()
    meet(host, guest)
    for player in (host, guest):
        player.deploy()
    guest.cell("C3").focus()
    guest.page.context.set_offline(True)
    expect(guest.page.get_by_role("alert")).to_contain_text("No connection")
    host.expect_headline("Your turn")
    host.choose("A1")
    host.press("Search")
    guest.page.context.set_offline(False)
    expect(guest.page.locator("#announcer")).to_contain_text("Player 1: A1")
    expect(guest.page.locator("#offline")).to_be_empty()
    expect(guest.cell("C3")).to_be_focused()
    console_errors.clear()


def test_a_proxys_error_page_does_not_become_the_tabs_title(new_player, console_errors):
    host, guest = new_player(), new_player()
    meet(host, guest)
    page, title = guest.page, guest.page.title()
    page.route("**/poll/*", lambda route: route.fulfill(status=502, body="<title>502</title>"))
    guest.change_network()
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    assert page.title() == title
    page.unroute("**/poll/*")
    expect(page.locator("#offline")).to_be_empty()
    console_errors.clear()


def test_from_signing_up_to_the_leaderboard_every_page_is_accessible(new_player):
    ana, ben = new_player(), new_player(phone=True)
    for player, name in ((ana, "Ana"), (ben, "Ben")):
        page = player.page
        player.open()
        page.get_by_role("link", name="Find a ranked match").click()
        page.get_by_role("link", name="Create an account").click()
        assert_accessible(page)
        for label, text in (
            ("Name", name),
            ("Password", PASSWORD),
            ("Password confirmation", PASSWORD),
        ):
            page.get_by_label(label, exact=True).fill(text)
        player.press("Create account", "Find a ranked match")
        if player is ana:
            expect(page.get_by_role("status")).to_contain_text("Nobody else")
            assert_accessible(page)
    for player in (ana, ben):
        player.press("Confirm fleet")
    for player in (ana, ben):
        expect(player.page.get_by_role("heading", level=1)).to_contain_text("turn")
    starter = ana if ana.page.title().startswith("Your turn") else ben
    starter.choose("A1")
    starter.press("Search")
    assert_accessible(ben.page)
    ben.press("Resign")
    assert_accessible(ben.page)
    ben.press("Resign")
    expect(ana.page.locator("#standing")).to_have_text("Your rating: 1216 (+16).")
    ana.press("New opponent", "Cancel")
    for path in ("leaderboard", "players/Ben", "account/password", "account/delete", "join"):
        ben.page.goto(f"{ben.address}/{path}/")
        assert_accessible(ben.page)
    ben.page.context.new_cdp_session(ben.page).send("Page.setFontSizes", LARGE_TEXT)
    for path in ("leaderboard", "players/Ben", "account/password"):
        ben.page.goto(f"{ben.address}/{path}/")
        assert ben.page.evaluate("document.documentElement.scrollWidth") <= 360
    for field, text in zip(
        ben.page.locator("[type=password]").all(), [PASSWORD, *["a new tide"] * 2], strict=True
    ):
        field.fill(text)
    ben.button("Change password").evaluate("b => { b.click(); setTimeout(() => b.click(), 80) }")
    expect(ben.page.get_by_role("link", name="Ben (1184)")).to_be_visible()
    ben.press("Invite a friend")
    assert_accessible(ben.page)
    ana.page.goto(ben.page.url)
    assert_accessible(ana.page)
