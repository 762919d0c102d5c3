"""A small tournament of each format, on plain http at a LAN name."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import LAN_NAME

pytestmark = pytest.mark.slow
TINY = "size=5&fleet=2&turn=hit-again"


@pytest.fixture
def tournament(new_player, address):
    """Opens a tournament, and gives its organiser's wall and a phone for each name."""
    at = address.replace("127.0.0.1", LAN_NAME)

    def open_tournament(format_, *names, rounds=None):
        wall = new_player(at=at, reduced_motion="reduce")
        wall.open(TINY)
        wall.press("Tournament")
        wall.page.get_by_label("Title").fill("Lunch cup")
        wall.page.get_by_role("radio", name=format_).check()
        if rounds:
            wall.page.get_by_label("Rounds of a Swiss").select_option(rounds)
        wall.press("Create tournament")
        phones = {name: new_player(phone=True, at=at, reduced_motion="reduce") for name in names}
        for name, phone in phones.items():
            phone.page.goto(wall.page.locator("#link").input_value())
            phone.page.get_by_label("Name").fill(name)
            phone.press("Join tournament")
        expect(wall.page.locator(".chips li")).to_have_text(list(names))
        wall.press("Start tournament")
        return wall, phones

    return open_tournament


def play_round(wall, phones, stage):
    """The starter of the round's one game wins it. Returns the two names."""
    expect(wall.page.locator("#state")).to_have_text(stage)
    names = wall.page.locator(".table:not(.over) b").all_inner_texts()
    for phone in map(phones.get, names):
        if phone.button("Next game").count():
            phone.button("Next game").dispatch_event("click")
        phone.expect_headline("Place your fleet")
        phone.choose("A1")
        phone.press("Place a ship", "Confirm fleet")
    winner, loser = map(phones.get, names)
    winner.expect_headline("Your turn")
    for cell in ("A1", "B1"):
        winner.choose(cell)
        winner.press("Search")
    winner.expect_headline("You win")
    loser.expect_headline(f"{names[0]} wins")
    return names


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_swiss(tournament):
    wall, phones = tournament("Swiss", "Ana", "Ben", "Cy", rounds="2")
    assert_accessible(wall.page)
    met = [set(play_round(wall, phones, f"Round {number} of 2")) for number in (1, 2)]
    assert met[0] != met[1]
    expect(wall.page.locator("#podium li")).to_have_count(3)
    with wall.page.expect_download() as download:
        wall.page.get_by_role("link", name="Download results").click()
    assert download.value.suggested_filename == "fleet-search-tournament-lunch-cup.csv"
    wall.page.goto(wall.page.url.replace("standings", "manage"))
    assert_accessible(wall.page)


def test_all_play_all(tournament):
    wall, phones = tournament("All-play-all", "Ana", "Ben", "Cy")
    for number in (1, 2, 3):
        play_round(wall, phones, f"Round {number} of 3")
    expect(wall.page.locator("#standings .points")).to_have_text(["2"] * 3)
    phone = phones["Ana"]
    assert_accessible(phone.page)
    phone.activate(phone.page.locator("#to-standings"))
    expect(phone.page.locator("#podium h2")).to_contain_text("is the champion")
    assert fits(phone.page)


def test_a_knockout_with_a_watcher(tournament, new_player):
    wall, phones = tournament("Knockout", "Ana", "Ben", "Cy")
    watcher = new_player(phone=True)
    watcher.page.goto(wall.page.url)
    assert fits(watcher.page)
    watcher.activate(watcher.page.get_by_role("link", name="Watch"))
    through, _out = play_round(wall, phones, "Semi-finals")
    expect(watcher.page.locator("#state")).to_have_text(f"{through} wins")
    champion, _second = play_round(wall, phones, "Final")
    expect(wall.page.locator("#podium h2")).to_have_text(f"{champion} is the champion")
    assert_accessible(wall.page)
