"""No tap is lost in silence, and nothing but the server's own answers is shown."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
PORTAL = "<title>Wi-Fi</title><div><h1>Sign in to the Wi-Fi</h1></div>"
STRANGERS = {
    "login page": {"status": 200, "body": PORTAL},
    "filter": {"status": 403, "body": PORTAL},
    "redirect": {"status": 302, "headers": {"Location": "/static/icons/icon.svg"}},
    **{str(status): {"status": status} for status in (204, 404, 408, 413, 429, 503)},
}
OF_THE_NETWORK = re.compile("Failed to load|Response Status Error|htmx:(afterRequest|send)")
CELLS = ["A9", "B9", "C9", "D9", "E9"]
SEARCHED = ".search :is(.water, .hit, .sunk)"


@pytest.fixture
def player(new_player, console_errors):
    player = new_player()
    player.start("quick=on&opponent=easy")
    player.deploy()
    yield player
    console_errors[:] = [error for error in console_errors if not OF_THE_NETWORK.match(error)]


def hold_presses(player, times):
    held = []
    player.page.route("**/play/", lambda route: held.append(route), times=times)
    return held


def tap(player, cells):
    with player.page.expect_request("**/play/"):
        for name in cells:
            player.cell(name).click()


def come_back_online(page):
    page.unroute_all(behavior="ignoreErrors")
    page.evaluate("dispatchEvent(new Event('online'))")


def test_a_press_that_somebody_else_answers_is_sent_again(player):
    page, unknown = player.page, player.page.locator("button[aria-label$=unknown]")
    for count, answer in enumerate(STRANGERS.values(), 1):
        page.route("**/play/", lambda route, _request, answer=answer: route.fulfill(**answer))
        unknown.first.click()
        expect(page.locator("#hint")).to_contain_text("could not be reached")
        expect(page).to_have_title("Your turn · Fleet Search")
        come_back_online(page)
        player.settle()
        expect(page.locator(SEARCHED)).to_have_count(count)


@pytest.mark.parametrize("status", [429, 503])
def test_a_press_that_the_server_puts_off_is_sent_again(player, status):
    answer = {"status": status, "headers": {"Fleet-Search": "1"}}
    player.page.route("**/play/", lambda route: route.fulfill(**answer), times=1)
    player.choose("A9")
    expect(player.page.locator(SEARCHED)).to_have_count(1)


def test_a_press_that_the_server_will_never_take_is_not_said_to_be_tried_again(player):
    answer = {"status": 400, "headers": {"Fleet-Search": "1"}}
    player.page.route("**/play/", lambda route: route.fulfill(**answer), times=1)
    with player.page.expect_event("load"):
        player.cell("A9").click()
    expect(player.page.locator("#hint")).to_contain_text("may not have reached")


def test_a_login_page_is_not_taken_for_news(new_player):
    page = (player := new_player()).page
    player.open()
    player.press("Invite a friend")
    page.route("**/poll/*", lambda route: route.fulfill(**STRANGERS["login page"]))
    player.change_network()
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    assert "Wi-Fi" not in page.content()
    page.unroute_all(behavior="ignoreErrors")
    expect(page.locator("#offline")).to_be_empty()


@pytest.mark.parametrize("stranger", ["login page", "404"])
def test_the_lab_asks_again_after_somebody_else_answers(new_player, console_errors, stranger):
    page = (player := new_player()).page
    page.goto(f"{player.address}/lab/?preset=short")
    page.route("**/lab/*", lambda route: route.fulfill(**STRANGERS[stranger]))
    player.cell("A1").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    come_back_online(page)
    expect(player.cell("A1")).to_have_accessible_name("A1, water")
    console_errors.clear()


def test_a_login_page_does_not_save_the_settings(new_player):
    page = (player := new_player()).page
    player.open()
    page.route("**/settings/", lambda route: route.fulfill(**STRANGERS["login page"]))
    page.get_by_label("Easy").check()
    expect(page.locator("#trouble")).to_be_visible()


def test_leaving_the_game_waits_for_the_taps_before_it(player):
    held = hold_presses(player, times=1)
    tap(player, CELLS)
    player.page.get_by_text("Menu").click()
    player.page.get_by_role("link", name="How to play").click()
    expect(player.page.get_by_role("link", name="How to play")).to_contain_class("pending")
    held[0].continue_()
    player.expect_headline("How to play")
    player.page.goto(f"{player.address}/play/")
    player.settle()
    expect(player.page.locator(SEARCHED)).to_have_count(len(CELLS))
    expect(player.page.locator(".notice")).to_have_count(0)


def test_a_second_tap_on_restart_leaves_at_once_and_the_player_is_told(player):
    hold_presses(player, times=1)
    tap(player, CELLS)
    player.page.get_by_text("Menu").click()
    player.button("Restart").click()
    expect(player.button("Restart")).to_contain_class("pending")
    player.button("Restart").click()
    player.page.get_by_role("link", name="Keep playing").click()
    expect(player.page.locator("#hint")).to_contain_text("may not have reached")


def test_taps_that_a_reload_loses_are_reported_once(player):
    page = player.page
    page.route(
        "**/play/", lambda route: route.abort() if route.request.post_data else route.fallback()
    )
    tap(player, CELLS[:3])
    page.reload()
    for part in ("#hint", "#announcer"):
        expect(page.locator(part)).to_contain_text("may not have reached")
    page.reload()
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize("has_arrived", [False, True])
def test_a_pause_without_an_answer_can_be_resumed_and_loses_no_tap(player, has_arrived):
    held = hold_presses(player, times=1)
    with player.page.expect_request("**/play/"):
        player.button("Pause").click()
    player.expect_headline("Paused")
    expect(player.page.locator(".sea").first).to_be_hidden()
    expect(player.button("Resume")).to_be_focused()
    player.button("Resume").click()
    player.expect_headline("Your turn")
    player.cell("A9").click()
    held[0].continue_() if has_arrived else held[0].abort()
    player.settle()
    expect(player.page.locator(SEARCHED)).to_have_count(1)
    player.expect_headline("Your turn")


def test_a_pause_that_was_never_sent_is_simply_taken_back(player):
    held = hold_presses(player, times=1)
    tap(player, ["A9"])
    player.button("Pause").click()
    player.button("Resume").click()
    held[0].continue_()
    player.settle()
    player.expect_headline("Your turn")


def test_a_pause_offline_says_how_late_it_is_when_it_arrives(new_player, console_errors):
    page = (player := new_player()).page
    page.clock.install()
    player.start("preset=classic")
    page.context.set_offline(True)
    player.button("Pause").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.clock.fast_forward(30_000)
    with page.expect_response(lambda response: "late=3" in (response.request.post_data or "")):
        page.context.set_offline(False)
    expect(player.button("Restart")).to_be_visible()
    player.expect_headline("Paused")
    expect(player.button("Resume")).to_be_focused()
    console_errors.clear()
