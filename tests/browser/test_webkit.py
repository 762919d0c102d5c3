"""Whole games in Safari's engine. The other people are programs."""

import shutil
from functools import partial

import pytest

from tests.browser.webkit import WebKitPlayer, find_webkit, running_webkit
from tests.classroom.school import SHIP, TINY, School
from tests.hosting.remote import remote_player
from tests.news.waiting import poll
from tests.online.people import invite
from tests.server import Server

# Selenium warns of a call that it makes itself.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def player(need, tmp_path):
    has_all = find_webkit() and shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
    with running_webkit(need(has_all, "webkit2gtk-driver and xvfb"), tmp_path) as driver:
        yield WebKitPlayer(driver)


def win_against(player, other, *presses):
    player.expect_headline("Place your fleet")
    player.press("A1", "Place a ship", "Confirm fleet")
    poll(other)
    if other.deploy(SHIP).headline == "Your turn":
        other.press("E5")
    player.expect_headline("Your turn")
    player.press(*presses)
    player.expect_headline("You win")


def test_a_local_game_with_a_drag(server, player):
    player.driver.get(f"{server.address}/?size=5&fleet=2&quick=on&opponent=easy")
    player.press("Start game")
    player.expect_headline("Place your fleet")
    player.driver.execute_script("window.isSamePage = true")
    held = partial(player.hand().click_and_hold, player.find("#ship-1"))
    held().move_by_offset(14, 0).move_by_offset(-14, 0).release().perform()
    player.settle()
    held().move_by_offset(14, 0).move_to_element(player.button("C3")).release().perform()
    player.find("[aria-label^='C3, ship 1']")
    player.settle()
    assert player.driver.execute_script("return window.isSamePage")
    assert player.find(".sea").value_of_css_property("-webkit-user-select") == "none"
    player.press("Confirm fleet")
    while not player.driver.find_elements("css selector", ".finished"):
        player.find("button[aria-label$=unknown]:not([aria-disabled])").click()
        player.settle()
    assert player.headline in {"You win", "Computer wins"}


def test_a_match(server, player):
    inviter = remote_player(server)
    player.driver.get(server.address + invite(inviter, TINY))
    player.press("Join game")
    win_against(player, inviter, "A1", "Search", "B1", "Search")


def test_a_round_in_a_class(server, player):
    school = School("matches", "Ana", browser=partial(remote_player, server))
    player.driver.get(server.address + school.url)
    player.find("[name=name]").send_keys("Ben")
    player.press("Join class")
    player.find(".lobby")
    school.control("Start round")
    win_against(player, school["Ana"], "A1", "B1")
    assert school.standings()[0].startswith("1 Ben")
