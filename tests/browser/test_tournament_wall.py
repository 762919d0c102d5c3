"""A tournament's wall fits a wall screen and a phone, with no scripts and no newer CSS."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.old_browser import take_new_features_away
from tests.server import run_python

pytestmark = pytest.mark.slow
WALLS = [{"width": 1280, "height": 720}, {"width": 1920, "height": 1080}]
LONG_TITLE = "Die große Weihnachtsmeisterschaft der Buchhaltungsabteilung"
OUT_OF_VIEW = """(elements) => elements.filter((element) => {
  const box = element.getBoundingClientRect();
  return !box.width || box.right > document.documentElement.clientWidth || box.bottom > innerHeight;
}).map((element) => element.innerText)"""
OPEN_ALL = """
from django.utils import timezone
from games.engine.tournament.record import Format
from games.people.owners import Owner
from games.play.paces import Pace
from games.setup.settings import Setup
from games.tournament import referee, tournaments
from tests.tournament.crowd import fill, play_rounds

for number, (format_, size, rounds) in enumerate({scenes}):
    plan = tournaments.Plan(
        title="{title}", format=Format(format_), rounds=0, pace=Pace.OFF, rules=Setup().rules
    )
    opened = tournaments.open_tournament(Owner(browser=f"wall {{number}}"), plan, timezone.now())
    fill(url := opened.get_absolute_url(), size)
    if rounds is not None:
        with referee.locked(opened, timezone.now()) as locked:
            referee.start(locked, timezone.now())
        play_rounds(url, rounds)
    print(url)
"""
# The format, the players, and the rounds that are over.
SCENES = [
    *(("swiss", size, rounds) for size in (6, 16, 24, 64) for rounds in (None, 0)),
    ("all-play-all", 6, 1),
    ("all-play-all", 64, 0),
    *(("knockout", 64, rounds) for rounds in (0, 1, 2)),
    ("knockout", 16, 0),
    ("knockout", 6, 2),
    ("knockout", 6, 3),
]


@pytest.fixture(scope="module")
def walls(address, data_dir):
    urls = run_python(data_dir, OPEN_ALL.format(scenes=SCENES, title=LONG_TITLE)).split()
    return {scene: address + url for scene, url in zip(SCENES, urls, strict=True)}


def out_of_view(page, selector):
    assert page.locator(selector).count()
    return page.locator(selector).evaluate_all(OUT_OF_VIEW)


@pytest.mark.parametrize("locale", ["en", "de"])
def test_a_wall_screen_shows_everybody_without_scrolling(new_player, walls, locale):
    page = new_player(scripts=False, locale=locale).page
    take_new_features_away(page)
    shown = ".chips li, #standings td, #bracket p, .table, #podium, #code, .qr"
    for scene, url in walls.items():
        page.goto(url)
        for size in WALLS:
            page.set_viewport_size(size)
            assert out_of_view(page, shown) == [], (scene, size)


def test_a_phone_begins_with_the_games_and_the_current_round(new_player, walls):
    page = new_player(phone=True).page
    for scene in (("swiss", 64, 0), ("knockout", 64, 2)):
        page.goto(walls[scene])
        assert out_of_view(page, ".table:first-child") == []
    page.get_by_role("link", name="Bracket").click()
    expect(page.get_by_role("heading", name="Round 3 of 6")).to_be_in_viewport(ratio=1)


def test_a_phone_has_room_for_every_column_and_a_long_name(new_player, walls):
    page = new_player(phone=True, locale="de").page
    page.goto(walls["all-play-all", 6, 1] + "#places")
    assert page.locator("#standings").evaluate("(table) => table.scrollWidth <= table.clientWidth")
    name = page.locator("#standings bdi", has_text="Maximiliane")
    assert name.evaluate("(name) => name.getClientRects().length") <= 2


def test_a_player_who_has_scrolled_down_is_called_to_their_game(new_player, data_dir):
    player = new_player(phone=True)
    page = player.page
    page.goto(f"{player.address}/tournament/")
    player.press("Create tournament")
    wall = page.url
    player.activate(page.locator("#join"))
    page.get_by_label("Name").fill("Ana")
    player.press("Join tournament")
    fill = f"from tests.tournament.crowd import fill; fill('{urlsplit(wall).path}', 2)"
    run_python(data_dir, fill)
    page.goto(wall)
    page.locator("#link").press("Enter")  # It must leave the start to the other tab.
    page.locator("footer .links").scroll_into_view_if_needed()
    other_tab = page.context.new_page()
    other_tab.goto(wall)
    other_tab.get_by_role("button", name="Start tournament").click()
    expect(page).to_have_title(re.compile("^Place your fleet"))
    expect(page.locator("#own-game a")).to_be_in_viewport(ratio=1)
    assert_accessible(page)

    page.goto(wall.replace("standings", "manage"))
    player.activate(page.locator("#games a"))
    assert page.locator("#result").evaluate("(form) => form.scrollWidth <= form.clientWidth")
