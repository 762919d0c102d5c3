"""How the screens are laid out, and whether everyone can use them."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.web.player import REVEAL

pytestmark = pytest.mark.slow
FITS_THE_WIDTH = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"


def screens(player):
    """Leaves the browser on each screen in turn."""
    page = player.page
    for path in ("/how-to-play/", "/privacy/", "/cookies/", "/record/reset/", "/?fleet=9"):
        page.goto(player.address + path)
        yield
    player.start("size=5&fleet=3-2&identify=on&turn=salvo&timer=90&shade=on&spacing=edges")
    player.choose("E1")
    player.folded("Larger controls").click()
    player.folded("Arrangement controls").click()
    yield
    player.press("Pause")
    yield
    player.press("Resume", "Arrange fleet")
    player.choose("Ship 1")
    yield
    player.press("Keys")
    yield
    player.press("Close", "Confirm fleet")
    for _step in range(9):
        player.step()
    yield
    player.press("Restart")
    yield
    for path in ("/log/", "/"):
        page.goto(player.address + path)
        yield
    page.get_by_role("link", name="Continue").click()
    player.play_to_the_end()
    yield
    player.start("opponent=device")
    player.deploy()
    yield


@pytest.mark.parametrize(
    "viewport", [{"width": 320, "height": 568}, {"width": 1280, "height": 800}]
)
def test_every_screen_is_accessible_and_fits_the_width(new_player, viewport):
    player = new_player(viewport=viewport)
    for _screen in screens(player):
        assert_accessible(player.page)
        assert player.page.evaluate(FITS_THE_WIDTH), player.page.title()


def test_the_error_page_is_accessible(new_player, console_errors):
    player = new_player(phone=True)
    assert player.page.goto(f"{player.address}/nowhere/").status == 404
    assert_accessible(player.page)
    console_errors.clear()


@pytest.mark.parametrize(
    ("width", "height", "smallest_cell"),
    [
        (360, 640, 28),
        (320, 640, 27),
        (640, 360, 28),
        (640, 400, 28),
        (1280, 720, 48),
        (1920, 1080, 64),
    ],
)
@pytest.mark.parametrize("preset", ["standard", "salvo"])
def test_the_grid_and_the_main_button_are_in_view_and_stay_put(
    new_player, width, height, smallest_cell, preset
):
    player = new_player(viewport={"width": width, "height": height})
    player.start(f"preset={preset}")
    main, last_cell = player.page.locator("#main"), player.cell("J10")
    main_box = main.bounding_box()
    cell_boxes = set()

    def check():
        cell = last_cell.bounding_box()
        cell_boxes.add(tuple(cell.values()))
        assert min(cell["width"], cell["height"]) >= smallest_cell
        assert cell["y"] + cell["height"] <= (main_box["y"] if width < height else height)
        expect(main).to_be_in_viewport(ratio=1)
        assert main.bounding_box() == pytest.approx(main_box, abs=4)
        assert player.page.evaluate("scrollY") == 0

    for name in ("Down", "Arrange fleet"):
        player.press(name)
        check()
    assert len(cell_boxes) == 1
    player.press("Confirm fleet")
    main_box = main.bounding_box()
    cell_boxes.clear()
    for _step in range(9):
        player.step()
        check()
    assert len(cell_boxes) == 1


@pytest.mark.parametrize("text_size", [16, 24, 32])
def test_large_text_a_long_name_and_ten_ships_all_fit_a_phone(new_player, text_size):
    player = new_player(viewport={"width": 360, "height": 640})
    page = player.page
    page.context.new_cdp_session(page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": text_size}}
    )
    player.start(f"preset=russian&identify=on&timer=90&opponent=device&name1={'W' * 20}")
    steps = ["Pause", "Resume", "Arrange fleet", "Confirm fleet", REVEAL]
    for name in [*steps, "Arrange fleet", "Confirm fleet", REVEAL, "Your fleet"]:
        assert page.evaluate(FITS_THE_WIDTH), name
        heading = page.locator("h1")
        assert heading.evaluate("h1 => h1.scrollHeight <= h1.clientHeight + 4"), name
        assert heading.bounding_box()["width"] > 5 * text_size
        player.press(name)


@pytest.mark.parametrize("query", ["", f"opponent=device&name1={'M' * 20}&timer=90"])
def test_the_placing_tools_clear_the_bar_of_buttons_with_ten_ships(new_player, query):
    player = new_player(phone=True)
    player.start(f"preset=russian&{query}")
    tools, bar = (player.page.locator(part).bounding_box() for part in (".tools", ".actions"))
    assert tools["y"] + tools["height"] <= bar["y"]


def test_the_result_leaves_both_seas_in_view_on_a_phone(new_player):
    player = new_player(phone=True)
    player.start_shared("size=5&fleet=3-2&turn=hit-again")
    player.play_to_the_end()
    small_sea, bar = (
        player.page.locator(part).bounding_box() for part in (".board:not(.shown)", ".actions")
    )
    assert small_sea["y"] + small_sea["height"] <= bar["y"]


def test_wide_screens_show_both_grids_except_on_a_shared_device(new_player):
    solo, shared = new_player(), new_player()
    solo.start()
    solo.deploy()
    shared.start_shared()
    for player, count in ((solo, 2), (shared, 1)):
        expect(player.page.get_by_role("table")).to_have_count(count)


def test_hovering_shows_where_the_ship_would_lie(new_player):
    player = new_player()
    player.start()
    player.cell("B2").hover()
    ghost = (
        "face => parseFloat(getComputedStyle(face.parentNode, '::before').width) / face.offsetWidth"
    )
    assert player.cell("B2").evaluate(ghost) == pytest.approx(5, abs=0.3)


def test_taps_do_not_zoom_but_pinching_may(new_player):
    player = new_player(phone=True)
    player.start()
    expect(player.cell("A1")).to_have_css("touch-action", "manipulation")
    viewport = player.page.locator("meta[name=viewport]")
    expect(viewport).to_have_attribute("content", "width=device-width, initial-scale=1")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_result_is_animated_unless_motion_is_reduced(new_player, motion, moves):
    player = new_player(reduced_motion=motion)
    player.start("quick=on")
    player.deploy()
    player.page.evaluate(
        "window.moved = false; addEventListener('animationstart', () => moved = true)"
    )
    player.choose("E5")
    player.page.screenshot()
    assert player.page.evaluate("moved") is moves


def test_in_forced_colours_every_state_has_its_own_shape(new_player):
    player = new_player(forced_colors="active", reduced_motion="reduce")
    player.start("size=5&fleet=2-2-1&opponent=device&turn=hit-again")
    looks = []

    def look_at(name):
        player.page.mouse.move(0, 0)
        player.page.evaluate("document.activeElement.blur()")
        looks.append(player.cell(name).screenshot())

    for start in ("A1", "A3", "A5"):
        player.choose(start)
        if start == "A5":
            look_at("A5")
        player.press("Place a ship")
    look_at("B1")
    player.press("Confirm fleet", REVEAL)
    for start in ("A1", "A3", "A5"):
        player.choose(start)
        player.press("Place a ship")
    player.press("Confirm fleet", REVEAL)
    for name in ("A1", "A5", "E5"):
        player.choose(name)
        if name == "E5":
            look_at(name)
        player.press("Search")
    for name in ("A1", "A5", "E5", "D2"):
        look_at(name)
    assert all(one != other for one, other in combinations(looks, 2))


def test_sound_plays_only_once_it_is_switched_on(new_player):
    player = new_player()
    player.page.add_init_script(
        "window.notes = 0; const tone = OscillatorNode.prototype;"
        "tone.start = tone.stop = () => notes++"
    )
    player.start("quick=on")
    player.deploy()
    player.choose("A1")
    assert player.page.evaluate("notes") == 0
    player.press("Sound")
    player.choose("A2")
    player.page.wait_for_function("() => notes > 0")


def test_the_home_page_follows_each_change(new_player):
    player = new_player()
    player.open()
    page, summary = player.page, player.page.locator("#summary")
    page.locator("summary", has_text="Rules").click()
    page.get_by_role("radio", name="Short").check()
    expect(summary).to_contain_text("8×8 with ships 4, 3, 2 · Alternate")
    expect(page.get_by_role("radio", name="Short")).to_be_focused()
    page.get_by_text("Detailed settings").click()
    page.get_by_role("radio", name="Salvo", exact=True).check()
    expect(summary).to_contain_text("8×8 with ships 4, 3, 2 · Salvo")
    page.get_by_label("Ship lengths").fill("3 3")
    player.press("Start game")
    expect(page.locator(".rack button")).to_have_count(2)
