"""How a lesson's axes are drawn."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

pytestmark = pytest.mark.slow


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("axes", ["axes=quadrants&range=-7..7", "axes=xy&size=6"])
def test_the_origins_cell_lies_on_the_crossing_of_the_axes(new_player, axes):
    player, query = new_player(phone=True), f"{axes}&plane=on&fleet=3-2"
    page = player.page
    player.start(query)
    player.deploy()
    assert_accessible(page)
    for path in ("/play/", f"/lab/?{query}", f"/lesson/sheet/?{query}"):
        page.goto(player.address + path)
        for board in page.locator(".board").all():
            cell, origin = board.locator("[aria-label^='(0, 0)']"), board.locator(".axis circle")
            assert middle(cell) == pytest.approx(middle(origin), abs=1.5), path


SHORT = "size=6&columns=red,blue,green,pink,grey,gold&rows=cat,dog,hen,fox,owl,bee"
LONG = ["das Klassenzimmer", "Geschwindigkeitsgrenze", "W" * 24, *(f"Wort {n}" for n in range(12))]
LARGEST = f"size=15&columns={','.join(LONG)}&rows={','.join(LONG)}"
CUT_WORDS = """(words) => words
  .filter((w) => w.scrollWidth > w.clientWidth + 1 || w.scrollHeight > w.clientHeight + 1)
  .map((word) => word.textContent)"""


@pytest.mark.parametrize("words", [SHORT, LARGEST], ids=["short", "largest"])
def test_the_whole_sea_is_in_view_whatever_its_words(new_player, words):
    player = new_player(phone=True)
    page = player.page
    player.open(f"opponent=easy&fleet=3-2-2&axes=words&call=on&{words}")
    player.press("Start game")
    player.deploy()
    small_sea = page.locator(".fleet .sea").bounding_box()
    assert small_sea["y"] + small_sea["height"] <= page.locator(".actions").bounding_box()["y"]
    for width, height in [(360, 640), (640, 360), (1366, 657)]:
        page.set_viewport_size({"width": width, "height": height})
        for sea in page.locator(".sea").all():
            expect(sea.locator("td").last).to_be_in_viewport(ratio=0.9)
        if words == SHORT:
            assert page.locator(".shown th bdi").evaluate_all(CUT_WORDS) == []


def test_a_word_that_is_cut_short_can_be_read_in_full(new_player):
    player = new_player(phone=True)
    page = player.page
    player.start(f"opponent=easy&fleet=3-2-2&axes=words&call=on&{LARGEST}")
    player.deploy()
    page.get_by_label("Or type it").fill(f"{LONG[1]} {LONG[0]}")
    player.keys("Enter")
    expect(page.locator(".shown .in-full bdi")).to_have_text([LONG[1], LONG[0]])
    word = page.locator(".shown [scope=col]").nth(2)
    player.activate(word)
    assert LONG[2] in word.evaluate("(word) => getComputedStyle(word, '::after').content")
    expect(page.locator("#hint")).to_contain_text("Ready to search")
    assert_accessible(page)
    page.set_viewport_size({"width": 800, "height": 1100})
    page.goto(f"{player.address}/lesson/sheet/?fleet=3&axes=words&{LARGEST}")
    assert page.locator("th bdi").evaluate_all(CUT_WORDS) == []


def test_the_teacher_sees_a_phones_view_while_choosing(new_player):
    teacher = new_player()
    page = teacher.page
    page.goto(f"{teacher.address}/lesson/?fleet=3&axes=words&{SHORT}")
    page.get_by_label("Words for the rows").fill("a, b, c, d, e, Geschwindigkeitsgrenze")
    page.keyboard.press("Tab")
    expect(page.locator("#preview .in-full")).to_contain_text("Geschwindigkeitsgrenze")
    expect(page.locator("#preview .sea")).to_be_in_viewport(ratio=1)
