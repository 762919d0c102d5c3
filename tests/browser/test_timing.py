"""Slow links, dropped requests, quick fingers and the countdown."""

import re

import pytest
from playwright.sync_api import expect

from tests.server import run_python, running_server

pytestmark = pytest.mark.slow
LEAVE_SECONDS = """
import time
from games.sessions import SessionStore
session = SessionStore("{key}")
session["game"]["clock"] = [{seconds}, time.time()]
session.save()
"""
# The second click is made beforehand, so its time stamp does not depend on the machine's speed.
CLICK_AGAIN_AFTER_THE_SWAP = """() => {
  const second = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 2 });
  const again = () => setTimeout(() => document.getElementById("main").dispatchEvent(second));
  addEventListener("htmx:afterRequest", again, { once: true });
}"""
SALVO = ["A1", "C3", "E5", "G7", "J10"]


def test_taps_made_while_waiting_are_marked_and_all_count_in_order(new_player):
    player = new_player(phone=True)
    player.start("preset=salvo")
    player.deploy()
    held = []
    player.page.route("**/play/", lambda route: held.append(route), times=1)
    for name in SALVO:
        player.cell(name).tap()
    expect(player.page.locator(".face.pending")).to_have_count(5)
    held[0].continue_()
    player.settle()
    for position, name in enumerate(SALVO, 1):
        expect(player.button(f"{name}, queued {position}")).to_be_visible()


def test_a_double_click_searches_once_and_does_not_confirm_the_fleet(new_player):
    player = new_player()
    player.start("size=5&fleet=2")
    player.choose("A1")
    player.page.evaluate(CLICK_AGAIN_AFTER_THE_SWAP)
    player.press("Place a ship")
    player.press("Confirm fleet")
    player.choose("E5")
    held = []
    player.page.route("**/play/", lambda route: held.append(route), times=1)
    player.button("Search").dblclick()
    held[0].continue_()
    player.settle()
    player.expect_headline("Computer’s turn")


def test_blank_space_clears_the_queue(new_player):
    player = new_player(phone=True)
    player.start()
    player.deploy()
    player.choose("B2")
    player.activate(player.page.locator("#hint"))
    expect(player.button("B2, unknown")).to_be_visible()


@pytest.mark.parametrize("fault", ["request lost", "answer lost", "bad gateway"])
def test_the_page_catches_up_by_itself_after_a_failed_request(new_player, console_errors, fault):
    player = new_player()
    player.start("quick=on&opponent=easy")
    player.deploy()
    page, held = player.page, []
    page.route("**/play/", lambda route: held.append(route), times=2)
    for name in ("A9", "B9", "C9"):
        player.cell(name).click()
    if fault == "answer lost":
        held[0].fetch()
    with page.expect_request("**/play/"):
        if fault == "bad gateway":
            held[0].fulfill(status=502, body="<title>502 Bad Gateway</title>")
        else:
            held[0].abort()
    expect(page.locator("#hint")).to_contain_text("could not be reached")
    expect(page).to_have_title("Your turn · Fleet Search")
    held[1].continue_()
    player.settle()
    expect(page.locator(".search :is(.water, .hit, .sunk)")).to_have_count(3)
    expect(page.locator(".notice")).to_have_count(0)
    console_errors.clear()


def test_the_countdown_ignores_the_devices_clock(new_player):
    player = new_player()
    player.start("preset=classic")
    player.page.evaluate("() => { const now = Date.now; Date.now = () => now() - 60_000; }")
    seconds = player.page.locator("#seconds")
    before = seconds.text_content()
    expect(seconds).not_to_have_text(before)
    assert int(seconds.text_content()) < int(before)


def test_the_countdown_ends_in_a_confirmed_fleet(new_player, data_dir):
    player = new_player()
    player.page.clock.install()
    player.start("preset=classic")
    player.page.clock.fast_forward(30_000)
    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^\s*[1-6]\d s\s*$"))
    run_python(data_dir, LEAVE_SECONDS.format(key=player.session_key, seconds=0))
    player.page.clock.fast_forward(60_000)
    expect(player.page.locator("#hint")).to_contain_text("Time ran out")
    player.expect_headline("Your turn")


def test_without_scripts_the_page_reloads_when_the_time_is_up(new_player, data_dir):
    player = new_player(scripts=False)
    player.start("preset=classic")
    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^\s*\d+ s\s*$"))
    run_python(data_dir, LEAVE_SECONDS.format(key=player.session_key, seconds=4))
    player.page.reload()
    expect(player.page.locator("#hint")).to_contain_text("Time ran out")
    player.expect_headline("Your turn")


def test_a_game_goes_on_after_the_server_restarts(new_player, tmp_path):
    with running_server(tmp_path) as address:
        player = new_player(at=address)
        player.start()
        player.deploy()
        player.choose("B2")
    with running_server(tmp_path, port=address.rpartition(":")[2]):
        player.press("Search")
        expect(player.page.locator(".turn")).to_contain_text("You: B2")


def test_a_double_click_on_search_does_not_skip_to_the_next_turn(new_player):
    player = new_player()
    player.start_shared()
    player.choose("A1")
    player.page.evaluate(CLICK_AGAIN_AFTER_THE_SWAP)
    player.press("Search")
    expect(player.page.locator(".turn")).to_contain_text("Player 1: A1")


def test_the_fields_for_calling_a_coordinate_are_not_blank_space(new_player):
    player = new_player()
    player.start("preset=salvo&call=on")
    player.deploy()
    for cell in ("a1", "b2"):
        player.page.get_by_label("Or type it").click()
        player.page.keyboard.type(cell)
        player.press("Select a cell")
    expect(player.page.get_by_role("img", name="B2, queued 2")).to_be_visible()


def test_a_tap_made_to_place_a_ship_is_never_played_as_a_search(new_player, data_dir):
    player = new_player(phone=True)
    player.start("timer=90&quick=on")
    held = []
    player.page.route("**/play/", lambda route: held.append(route), times=1)
    for name in ("A1", "C3"):
        player.cell(name).tap()
    expect(player.page.locator(".face.pending")).to_have_count(2)
    run_python(data_dir, LEAVE_SECONDS.format(key=player.session_key, seconds=0))
    held[0].continue_()
    player.expect_headline("Your turn")
    player.settle()
    expect(player.button("C3, unknown")).to_be_visible()
