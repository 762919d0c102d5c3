"""The review, the history and game files, in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import PHONE
from tests.review.games import GAME_FILE, TEXT
from tests.server import run_python

pytestmark = pytest.mark.slow

KEEP_TWO_GAMES = """
from games.engine.rules import Seat
from games.review.models import FinishedGame
from games.sessions import SessionStore
from tests.review.games import keep

session = SessionStore()
browser = session.claim_browser()
for seat in (1, 2):
    key = f"{browser[:20]}{seat}"
    keep(key=key, browser=browser, seat=Seat(seat), opponent="online", names=("W" * 40, ""))
FinishedGame.objects.filter(entries__browser=browser).update(stored_at="2026-10-26T19:47Z")
session.save()
print(session.session_key, key)
"""


def take_two_games(player, data_dir):
    """Returns the key of one."""
    session, key = run_python(data_dir, KEEP_TWO_GAMES).split()
    player.page.context.add_cookies(
        [{"name": "sessionid", "value": session, "url": player.address}]
    )
    return key


def open_game(player, name):
    """Under another name it is another upload, whose summary is not worked out yet."""
    player.page.goto(f"{player.address}/open/")
    player.page.get_by_label("Or paste its text").fill(TEXT.replace("Zoë", name))
    player.press("Review game")
    expect_step(player, 1)


def expect_step(player, number):
    expect(player.page.locator(".stepper h2")).to_contain_text(f"Search {number} /")


def expect_summary(player):
    row = player.page.locator("#summary tr", has_text="Wasted on impossible cells")
    expect(row.locator("td")).to_have_text(["1", "0"])


def test_by_touch_on_a_phone(new_player):
    player = new_player(phone=True)
    page = player.page
    open_game(player, "Ann")
    player.press("Next", "Next")
    expect(page.locator("#judgement")).to_contain_text("No remaining ship fits at A1.")
    for part in (".sea", "#next", ".grade"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect_summary(player)
    player.folded("Open in the lab")
    expect(player.button("3 A1 Wasted")).to_be_attached()
    expect(page).to_have_title("Search 3 · Review game · Fleet Search")
    player.press("Computer", "Show the fleet")
    expect(page.locator(".hull")).to_have_count(2)
    assert_accessible(page)
    page.reload()
    expect_step(player, 3)
    expect(page.locator(".hull")).to_have_count(2)


def test_by_keyboard_with_each_verdict_spoken(new_player):
    player = new_player()
    page = player.page
    open_game(player, "Bea")
    expect_summary(player)
    player.folded("Costliest moments: Computer")
    player.folded("Open in the lab")
    expect(player.button("3 A1 Wasted")).to_be_attached()
    for key in ("ArrowLeft", *["ArrowRight"] * 5, "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_contain_text("Search 5 /")
    player.settle()
    expect(page.locator("#announcer")).to_contain_text("The open hit at C2")
    page.get_by_role("link", name="Open in the lab").focus()
    player.keys("Tab", "ArrowRight")
    expect(page.locator("#moves :focus")).to_contain_text("6 B2")
    player.keys("Tab", "Tab")
    expect(page.locator(".moments a").first).to_be_focused()
    assert_accessible(page)


def test_the_lesson_arrives_and_leads_to_a_second_try(new_player):
    player = new_player(phone=True)
    page = player.page
    open_game(player, "Dua")
    player.activate(page.get_by_role("link", name="Try the costliest moments again"))
    expect(page.locator(".heat")).to_have_count(0)
    assert_accessible(page)
    player.choose("C3")
    expect(page.locator("#announcer")).to_contain_text("Best")
    assert player.focused_name == "Next moment"
    assert_accessible(page)


def test_a_failed_summary_is_asked_for_again_and_a_deleted_review_says_so(
    new_player, console_errors
):
    player = new_player()
    page = player.page
    page.route("**/summary/*", lambda route: route.abort(), times=1)
    open_game(player, "Eli")
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    player.press("Next")
    expect_summary(player)
    expect(page.get_by_role("alert")).to_have_count(0)
    # The server's own answer for a review that it does not have.
    gone = page.request.get(f"{player.address}/review/gone/")
    page.route("**/review/**", lambda route: route.fulfill(response=gone))
    player.press("Next")
    expect(page.get_by_role("alert")).to_contain_text("no longer kept")
    console_errors.clear()


def test_no_page_is_wider_than_a_phone_with_long_names_and_double_text(new_player, data_dir):
    player = new_player(viewport=PHONE, locale="de")
    page = player.page
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    review = f"/review/{take_two_games(player, data_dir)}/"
    for path in (
        review,
        f"{review}summary/",
        f"{review}try/?cells=A1",
        "/history/",
        "/lab/?size=4",
    ):
        page.goto(f"{player.address}{path}")
        expect(page.locator("progress")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"


def test_dates_and_file_names_follow_the_readers_clock(new_player, data_dir):
    player = new_player(timezone_id="Asia/Tokyo")
    page = player.page
    take_two_games(player, data_dir)
    page.goto(f"{player.address}/history/")
    expect(page.locator("#trend time").first).to_have_text("Oct 27, 2026")
    expect(page.locator(".entries time").first).to_have_text("Oct 27, 2026")
    player.activate(page.locator(".entries a").first)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the game").click()
    assert download.value.suggested_filename == "fleet-search-2026-10-27-0447.txt"


def test_without_scripts(new_player):
    player = new_player(scripts=False)
    open_game(player, "Cem")
    player.press("Next", "Show the fleet", "5 A5")
    expect_step(player, 5)
    expect(player.page.locator(".hull")).to_have_count(2)
    player.press("Show the summary")
    expect_summary(player)
    player.activate(player.page.get_by_role("link", name="Search 5 · A5"))
    player.activate(player.folded("Open in the lab"))
    expect(player.cell("C2")).to_have_accessible_name("C2, hit")


def test_a_download_opens_by_upload_and_a_bad_file_is_explained(new_player, tmp_path):
    player = new_player()
    page = player.page
    open_game(player, "Zoë")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the game").click()
    saved = Path(download.value.path())
    assert saved.read_bytes() == GAME_FILE.read_bytes()

    player.activate(page.get_by_role("main").get_by_role("link", name="Recent games"))
    assert_accessible(page)
    damaged = tmp_path / "damaged.txt"
    damaged.write_bytes(saved.read_bytes().replace(b"search A2", b"search B1"))
    page.get_by_label("Game file").set_input_files(damaged)
    player.press("Review game")
    expect(page.get_by_role("alert")).to_have_text("Line 16: B1 has already been searched.")
    assert_accessible(page)
    page.get_by_label("Game file").set_input_files(saved)
    player.press("Review game")
    expect_step(player, 1)


def test_a_huge_upload_gets_a_page_that_says_so(new_player, console_errors):
    player = new_player()
    player.page.goto(f"{player.address}/open/")
    huge = {"name": "film.txt", "mimeType": "text/plain", "buffer": bytes(5_000_000)}
    player.page.get_by_label("Game file").set_input_files(huge)
    player.press("Review game")
    expect(player.page.get_by_role("alert")).to_contain_text("at most 64 kB")
    assert all("413" in error for error in console_errors)
    console_errors.clear()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "plain"])
def test_the_history_works_out_its_accuracy(new_player, data_dir, scripts):
    player = new_player(phone=True, scripts=scripts)
    page = player.page
    take_two_games(player, data_dir)
    page.goto(f"{player.address}/history/")
    if not scripts:
        player.press("Show the accuracy")
    expect(page.get_by_role("img", name="Accuracy, oldest game first")).to_be_visible()
    if scripts:
        assert_accessible(page)
    player.activate(page.get_by_role("link", name="You against W").first)
    expect(player.button("You")).to_have_attribute("aria-pressed", "true")


def test_a_review_opens_with_three_things_and_folds_the_rest_away(new_player):
    player = new_player(phone=True)
    page = player.page
    open_game(player, "Fay")
    for part in (".accuracy", "#lesson", "#turning-point"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".accuracy")).to_contain_text("%")
    assert page.locator("main :is(a, button, summary):visible").count() <= 15
    corner = page.locator(".heat .face").first
    expect(corner).to_have_css("font-size", "0px")
    player.press("Show every chance", "Search 5")
    expect_step(player, 5)
    expect(corner).not_to_have_css("font-size", "0px")
