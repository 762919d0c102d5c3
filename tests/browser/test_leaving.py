"""Really leaving a page: for another tab, or for the back/forward cache."""

import os
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from time import monotonic, sleep
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import find_chromium, launch_options
from tests.browser.player import BrowserPlayer
from tests.web.player import REVEAL

pytestmark = pytest.mark.slow
QUIET = [
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
NOTE_RETURNS = """addEventListener("pageshow", ({ persisted }) => {
  const ship = document.querySelector(".hull");
  if (persisted) sessionStorage.restored = ship ? getComputedStyle(ship).visibility : "gone";
})"""
RESTORE = """dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))"""


@pytest.fixture
def endpoint(need, tmp_path):
    """Of a Chromium that goes on running when Playwright lets go of it."""
    flags = [*QUIET, "--remote-debugging-port=0", f"--user-data-dir={tmp_path}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    program = need(find_chromium(has_tabs=True), "Chromium")
    command = [program, *launch_options()["args"], *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as chromium:
        try:
            yield next(line for line in chromium.stderr if "ws://" in line).split()[-1]
        finally:
            chromium.terminate()


def test_switching_tabs_pauses_the_game(playwright, endpoint, address):
    def ask(method, path):
        with closing(HTTPConnection(urlsplit(endpoint).netloc)) as connection:
            connection.request(method, path)
            return connection.getresponse().read().decode()

    browser = playwright.chromium.connect_over_cdp(endpoint)
    player = BrowserPlayer(browser.contexts[0].pages[0], address)
    player.start()
    player.deploy()
    # While Playwright is attached, every tab believes that it is in front.
    browser.close()
    assert "Your turn" in ask("GET", "/json")
    ask("PUT", "/json/new?about:blank")
    deadline = monotonic() + 30
    while "Paused" not in ask("GET", "/json") and monotonic() < deadline:
        sleep(0.1)
    assert "Paused" in ask("GET", "/json")


def test_a_page_from_the_back_forward_cache_shows_no_fleet_after_a_handover(new_player):
    def keep_as_safari_does(route):
        response = route.fetch(max_redirects=0)
        route.fulfill(response=response, headers=response.headers | {"cache-control": "no-cache"})

    player = new_player()
    page = player.page
    page.add_init_script(NOTE_RETURNS)
    player.start("opponent=device")
    page.route("**/play/", keep_as_safari_does, times=1)
    page.reload()
    for _player in range(2):
        player.press(REVEAL)
        player.deploy()
    player.press(REVEAL)
    player.choose("A1")
    player.press("Search", "Your fleet")
    page.goto(f"{player.address}/how-to-play/")
    other_tab = BrowserPlayer(page.context.new_page(), player.address)
    other_tab.page.goto(f"{player.address}/play/")
    other_tab.press(REVEAL, "Next turn")
    other_tab.page.close()
    with page.expect_event("load"):
        page.evaluate("history.back()")
    player.expect_headline("Pass the device to Player 2")
    assert page.evaluate("sessionStorage.restored") == "hidden"


def test_an_answer_that_reaches_a_restored_page_shows_nothing(new_player):
    player = new_player()
    page, held = player.page, []
    player.start_shared()
    player.choose("A1")

    def hold_the_press_and_the_reload(route):
        if route.request.is_navigation_request():
            # No Content leaves the old page standing, as a slow reload does.
            route.fulfill(status=204)
        else:
            held.append(route)

    page.route("**/play/", hold_the_press_and_the_reload)
    with page.expect_request("**/play/"):
        player.button("Search").click()
    with page.expect_response("**/play/"):
        page.evaluate(RESTORE)
    held[0].continue_()
    expect(page.locator("#announcer")).to_contain_text("Player 1: A1")
    expect(page.locator("#game")).to_be_hidden()
