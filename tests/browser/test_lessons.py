import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.web.player import REVEAL

pytestmark = pytest.mark.slow
COLUMNS = ["yo", "tú", "él / ella / usted", "nosotros", "私たち"]
ROWS = ["hablar", "comer", "desafortunadamente", "ir de compras", "食べる"]


def test_a_lesson_from_its_making_to_a_finished_game(new_player):
    teacher, pupils = new_player(), new_player(phone=True)
    teacher.open()
    page = teacher.page
    page.get_by_role("link", name="For teachers").click()
    assert_accessible(page)
    page.get_by_role("link", name="Make your own").click()
    page.get_by_role("radio", name="Short").check()
    expect(page.get_by_label("Ship lengths")).to_have_value("4-3-2")
    page.get_by_label("Your own words").check()
    page.get_by_label("Words for the columns").fill("\n".join(COLUMNS))
    page.get_by_label("Words for the rows").fill("\t".join(ROWS))
    page.get_by_label("Call the coordinate").check()
    page.get_by_label("Table mode").check()
    page.get_by_label("Grid", exact=True).select_option("5")
    expect(page.locator("[name=initial-size]")).to_have_value("5")
    page.get_by_label("Ship lengths").fill("3, 2")
    assert_accessible(page)
    teacher.press("Make the link")
    assert_accessible(page)
    assert page.get_by_role("img", name="QR code").bounding_box()["height"] > 500

    pupils.page.goto(page.get_by_label("Lesson link").input_value())
    pupils.page.get_by_label("Name of Player 1").fill("Ana")
    pupils.press("Start game")
    pupils.deploy()
    pupils.press(REVEAL)
    pupils.deploy()
    assert_accessible(pupils.page)
    expect(pupils.page.locator(".sea button")).to_have_count(0)
    for call in (f"{column} {row}" for row in ROWS for column in COLUMNS for _player in range(2)):
        pupils.page.get_by_label("Or type it").fill(call.upper())
        pupils.keys("Enter")
        pupils.press("Search")
        if pupils.is_finished:
            break
        pupils.press("Next turn")
    expect(pupils.page.locator("#standing")).to_contain_text("Games won by Ana")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_sheet_fits_one_page_with_the_largest_sea_and_the_longest_words(new_player, paper):
    teacher, words = new_player(), ",".join(f"Donaudampfschifffahrt {n}" for n in range(15))
    query = (
        f"size=15&fleet={'7,' * 12}&identify=on&turn=salvo&axes=words&columns={words}&rows={words}"
    )
    for lesson in ("preset=german", query):
        teacher.page.goto(f"{teacher.address}/lesson/sheet/?{lesson}")
        assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format=paper))) == 1
    assert_accessible(teacher.page)


def test_calling_in_the_space_that_a_phones_keyboard_leaves(new_player):
    pupil = new_player(phone=True)
    page, box = pupil.page, pupil.page.get_by_label("Or type it")
    pupil.start("size=5&fleet=3-2&axes=quadrants&call=on")
    pupil.deploy()
    page.set_viewport_size({"width": 360, "height": 340})
    box.fill("2,2")
    pupil.keys("Enter", "Enter")
    expect(page.locator("#hint")).to_have_text("Ready to search (2, 2).")
    for typed, name in [("2,-2", "(2, −2)"), ("0 1", "(0, 1)")]:
        box.fill(typed)
        for control in (box, pupil.button("Search")):
            expect(control).to_be_in_viewport(ratio=1)
        pupil.press("Search")
        expect(page.locator(".turn").first).to_contain_text(name)
        expect(box).to_be_empty()
        pupil.press("CPU turn")


def test_a_learning_platforms_frame_leads_to_a_tab(new_player):
    pupil = new_player()
    link = f"{pupil.address}/?size=7&axes=quadrants"
    pupil.page.set_content(f'<iframe src="{link}" width="500" height="400"></iframe>')
    with pupil.page.context.expect_page() as tab:
        pupil.page.frame_locator("iframe").get_by_role("link", name="its own tab").click()
    expect(tab.value.locator("#summary")).to_contain_text("Four quadrants")
