"""A whole lesson of each activity, on plain http at a LAN name."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import LAN_NAME
from tests.web.player import REVEAL

pytestmark = pytest.mark.slow
TINY = "size=5&fleet=2&turn=hit-again&quick=on"
# What the keyboard of a 360×640 phone leaves.
ABOVE_THE_KEYBOARD = {"width": 360, "height": 340}


@pytest.fixture
def lesson(new_player, address):
    """Opens a class, and gives its teacher and a phone for each name."""
    at = address.replace("127.0.0.1", LAN_NAME)

    def open_class(query, *names):
        teacher = new_player(at=at, reduced_motion="reduce")
        teacher.page.goto(f"{at}/lesson/?{TINY}&{query}")
        teacher.press("Open a class")
        phones = [new_player(phone=True, at=at, reduced_motion="reduce") for _name in names]
        for phone, name in zip(phones, names, strict=True):
            phone.page.goto(f"{at}/join/")
            phone.page.get_by_label("Code").fill(teacher.page.locator("#code").inner_text())
            phone.press("Join")
            for field, typed in zip(("name", "partner"), name.split(), strict=False):
                phone.page.locator(f"[name={field}]").fill(typed)
            phone.press("Join class")
            expect(teacher.page.get_by_role("link", name=name.split()[0])).to_be_visible()
        return teacher, *phones

    return open_class


def follow(player, name):
    player.activate(player.page.get_by_role("link", name=name))


def unfold(player, name):
    player.activate(player.page.locator("summary", has_text=name))


def place(player, cell="A1"):
    player.choose(cell)
    player.press("Place a ship", "Confirm fleet")


def test_pairs(lesson, console_errors):
    teacher, pair = lesson("activity=pairs", "Ana Ben")
    assert_accessible(teacher.page)
    teacher.press("Start round")
    for _pupil in range(2):
        pair.press(REVEAL)
        place(pair)
    pair.press(REVEAL)
    pair.choose("A1", "B1")
    pair.expect_headline("Ana wins")
    teacher.expect_headline("Round 1: results")
    unfold(teacher, "Menu")
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("link", name="Download results").click()
    assert '"Ana",1,2,1,0,0' in download.value.path().read_text(encoding="utf-8-sig")
    teacher.page.reload()
    unfold(teacher, "Menu")
    follow(teacher, "Delete class")
    teacher.press("Delete class")
    teacher.expect_headline("Your classes")
    pair.expect_headline("There is no such class")
    assert all("404" in error for error in console_errors)
    console_errors.clear()


def test_matches(lesson):
    teacher, *pupils = lesson("activity=matches", "Ana", "Ben")
    teacher.page.get_by_label("Minutes").fill("5")
    teacher.press("Start round")
    for pupil in pupils:
        place(pupil)
    icon = "(button) => getComputedStyle(button, '::before').content"
    assert teacher.button("Pause every screen").evaluate(icon) == "none"
    teacher.press("Pause every screen")
    for pupil in pupils:
        pupil.expect_headline("Eyes on the teacher")
    assert_accessible(teacher.page)
    teacher.press("Resume")
    for pupil in pupils:
        expect(pupil.page.locator("#headline")).to_contain_text("turn")
    mover = next(pupil for pupil in pupils if pupil.page.get_by_text("Your turn").count())
    follow(teacher, "Watch")
    mover.choose("A1")
    expect(teacher.page.get_by_role("img", name="A1, hit")).to_be_visible()
    follow(teacher, "Back to the board")
    teacher.press("End round")
    mover.expect_headline("You win")
    unfold(teacher, "Games")
    follow(teacher, "Watch")
    follow(teacher, "Review game")
    teacher.expect_headline("Review game")


def test_a_hunt_in_which_each_point_is_named(lesson):
    teacher, pupil = lesson("activity=hunt&axes=quadrants&point=on", "Ana")
    unfold(teacher, "Menu")
    follow(teacher, "Place a hunt’s fleet yourself")
    teacher.activate(teacher.page.get_by_role("button", name="(−2, 1),"))
    teacher.press("Place a ship", "Confirm fleet")
    teacher.press("Start round")
    box, tall = pupil.page.get_by_label("Name of the point"), pupil.page.viewport_size
    for point, calls in (("(−2, 1)", ["1,-2", "-2,1"]), ("(−1, 1)", ["-1 1"])):
        pupil.page.set_viewport_size(tall)
        pupil.activate(pupil.page.get_by_role("button", name=f"{point},"))
        pupil.page.set_viewport_size(ABOVE_THE_KEYBOARD)
        for call in calls:
            box.fill(call)
            expect(box).to_be_in_viewport(ratio=1)
            pupil.keys("Enter")
            if call == "1,-2":
                expect(pupil.page.locator(".notice", has_text="swapped")).to_be_in_viewport()
    pupil.expect_headline("Found in 2 searches")
    expect(teacher.page.locator("#mistakes")).to_contain_text("x and y swapped 1")
    expect(teacher.page.get_by_role("table", name="The true odds at the start")).to_be_visible()
    assert_accessible(teacher.page)


@pytest.mark.parametrize("axes", ["axes=letters", "axes=quadrants"], ids=["boxes", "plane"])
def test_the_map_of_a_hunt_is_shaded(lesson, axes):
    teacher, _pupil = lesson(f"activity=hunt&{axes}", "Ana")
    teacher.press("Start round", "End round")
    likeliest = teacher.page.locator("#map .likeliest").first
    assert "rgb(243, 154, 43)" in likeliest.evaluate("cell => getComputedStyle(cell).background")


def test_news_leaves_a_refusal_and_its_correction_alone(lesson):
    teacher, pupil = lesson("activity=hunt&axes=quadrants&call=on", "Ana")
    teacher.press("Start round")
    box = pupil.page.get_by_label("Or type it")
    box.fill("1,x")
    pupil.keys("Enter")
    for minutes, key, text in (("5", "Backspace", "1,"), ("9", "2", "1,2")):
        unfold(teacher, "Menu")
        teacher.page.get_by_label("Minutes").fill(minutes)
        teacher.press("Set the bell")
        expect(pupil.page.locator("#seconds")).to_contain_text(
            re.compile(f"^({minutes}|{int(minutes) - 1}):")
        )
        expect(pupil.page.locator(".notice", has_text="is not a cell")).to_be_visible()
        pupil.keys(key)
        expect(box).to_have_value(text)
    pupil.keys("Enter")
    pupil.expect_headline("Search 2")


def test_names_on_the_board_are_whole(lesson):
    teacher, pupil = lesson("activity=matches", "Ana")
    follow(teacher, "Ana")
    teacher.page.get_by_label("Name").fill("Mohammed Abdulrahman")
    teacher.press("Rename", "Start round")
    pupil.expect_headline("Place your fleet")
    name = teacher.page.get_by_role("link", name="Mohammed Abdulrahman", exact=True)
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")


@pytest.mark.parametrize(
    ("language", "start"), [("de", "Spiel starten"), ("es", "Empezar partida")]
)
def test_a_phone_has_room_for_typing_and_for_the_small_seas_name(new_player, language, start):
    pupil = new_player(phone=True, reduced_motion="reduce")
    pupil.open(f"lang={language}&axes=quadrants&call=on&arranged=on")
    pupil.press(start)
    pupil.activate(pupil.page.locator("#main"))
    pupil.page.locator("#typed").fill("nosotros comer")
    is_whole = "(element) => element.scrollWidth <= element.clientWidth"
    assert pupil.page.locator("#typed").evaluate(is_whole)
    for sea in ("fleet", "search"):
        assert pupil.page.locator(f"#show-{sea} span").evaluate(is_whole)
        pupil.activate(pupil.page.locator(f"#show-{sea}"))
    expect(pupil.page.locator("#main")).to_be_in_viewport(ratio=1)
