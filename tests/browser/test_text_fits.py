"""On the narrowest phone, in every language, no text is cut off, overflows or breaks in a word."""

from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.test_hunts import TODAYS_CELLS
from tests.browser.test_review import open_game
from tests.classroom.school import School
from tests.hosting.remote import remote_player
from tests.online.people import PASSWORD, sign_up
from tests.server import Server, run_python
from tests.tournament.club import Club

pytestmark = pytest.mark.slow
CLIPPED_TEXT = Path(__file__).with_name("clipped_text.js").read_text(encoding="utf-8")
NARROW = {"width": 320, "height": 568}
PAGES = """/ /?opponent=device /how-to-play/ /privacy/ /cookies/ /clear/ /record/reset/ /join/
/lab/?preset=short&water=A1 /lab/ /open/ /teachers/ /lesson/?ready=verbs-es /lesson/
/lesson/link/ /class/ /challenges/ /tournament/
/daily/ /daily/earlier/ /leaderboard/ /account/sign-in/ /account/sign-up/"""


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(browser, data):
    with Server(data) as server:
        yield server


def pages(player, server, data):
    for path in PAGES.split():
        player.page.goto(player.address + path)
        yield


def local_games(player, server, data):
    player.start("preset=russian&timer=90&identify=on")
    yield
    player.deploy()
    player.choose("A1")
    player.press("Search")
    yield
    player.press("Your fleet")
    yield
    player.press("Pause")
    yield
    player.press("Restart")
    yield
    player.open("size=5&fleet=3-2&turn=alternate&timer=off&identify=off&opponent=expert")
    player.press("Play now", "Discard and start", "Confirm fleet")
    yield
    player.play_to_the_end()
    yield
    for path in ("/log/", "/history/accuracy/", "/progress/figures/", "/"):
        player.page.goto(player.address + path)
        yield
    player.start("opponent=device")
    yield


def hunts_and_reviews(player, server, data):
    page = player.page
    page.goto(f"{player.address}/daily/")
    player.press("Start searching")
    yield
    player.choose(*run_python(data, TODAYS_CELLS).split())
    expect(page.locator("#result:not([hx-get])")).to_be_visible(timeout=60_000)
    yield
    for path in ("/daily/earlier/", "/progress/"):
        page.goto(player.address + path)
        assert_accessible(page)
        yield
    open_game(player, "Ann")
    expect(page.locator(".moments")).to_have_count(2)
    yield
    player.activate(page.get_by_role("link", name="Try the costliest moments again"))
    yield
    player.open("size=5&fleet=2")
    player.press("Hide a fleet", "Arrange fleet", "Confirm fleet")
    yield


def matches(player, server, data):
    page, other = player.page, remote_player(server)
    page.goto(f"{player.address}/account/sign-up/")
    for name, text in {"username": "Annabel", "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name={name}]").fill(text)
    player.press("Create account")
    player.press("Invite a friend")
    yield
    sign_up(other, "Benedikt")
    player.open()
    player.press("Find a ranked match")
    yield
    other.open("/")
    other.press("Find a ranked match")
    player.expect_headline("Place your fleet")
    other.reload()
    yield
    player.press("Confirm fleet")
    other.deploy()
    if other.page.headline == "Your turn":
        other.press("A1", "Search")
    else:
        page.reload()
        player.step()
        player.step()
    yield
    other.press("Resign", "Resign")
    yield
    for path in ("/players/Annabel/", "/leaderboard/", "/account/delete/", "/account/password/"):
        page.goto(player.address + path)
        yield


def a_class(player, server, data):
    school = School("matches", "Ana", browser=partial(remote_player, server))
    player.page.goto(player.address + school.url)
    yield
    player.page.locator("[name=name]").fill("Ben")
    player.press("Join class")
    yield
    school.control("Start round", minutes="12")
    yield
    cookies = school.teacher.client.cookies.items()
    player.page.context.add_cookies(
        [{"name": name, "value": text, "url": player.address} for name, text in cookies]
    )
    for part in ("", "report/", "pupils/", "cards/", "homework/", "lesson/", "link/", "delete/"):
        player.page.goto(player.address + school.board_url + part)
        yield


def a_tournament(player, server, data):
    browser = partial(remote_player, server)
    club = Club("format=all-play-all", "Ana", "Ben", browser=browser)
    player.page.goto(player.address + club.url)
    yield
    player.page.locator("[name=name]").fill("Cy")
    player.press("Join tournament")
    yield
    club.start()
    player.page.goto(player.address + club.wall_url)
    yield
    club.manage("End tournament", "End tournament")
    for part in ("", "standings/", "seat/", "withdraw/"):
        player.page.goto(player.address + club.url + part)
        yield
    player.page.goto(club.manage().first("#link").attrs["value"])
    player.press("Manage here")
    for part in ("", "end/", "delete/"):
        player.page.goto(f"{player.address}{club.url}manage/{part}")
        yield


def faults_in_every_language(page):
    """English comes last, so that the tour can go on by its labels."""
    faults = []
    for language in ("es", "de", "ja", "en"):
        page.set_extra_http_headers({"Accept-Language": language})
        page.reload()
        faults += [(page.url, language, fault) for fault in page.evaluate(CLIPPED_TEXT)]
    return faults


@pytest.mark.parametrize(
    "tour", [pages, local_games, hunts_and_reviews, matches, a_class, a_tournament]
)
def test_every_screen_in_every_language(new_player, server, data, tour):
    player = new_player(viewport=NARROW, at=server.address, reduced_motion="reduce")
    faults = []
    for _screen in tour(player, server, data):
        faults += faults_in_every_language(player.page)
    assert not faults, "\n".join(map(str, faults))


def test_the_small_seas_caption_is_whole_with_doubled_text(new_player):
    player = new_player(viewport={"width": 360, "height": 640})
    page = player.page
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player.start("preset=russian")
    player.deploy()
    player.press("Your fleet")
    faults = [fault for _url, _language, fault in faults_in_every_language(page)]
    assert [fault for fault in faults if fault.startswith("cut") or "raster" in fault] == []
