"""The home page's form, as a hurried person uses it."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def choice(player, name):
    return player.page.get_by_role("radio", name=name)


def open_the_rules(player, query=""):
    player.open(query)
    player.page.locator("summary", has_text="Rules").click()


def follow(player, name):
    player.activate(player.page.get_by_role("link", name=name))


def test_after_three_quick_changes_no_older_answer_puts_the_form_back(new_player):
    player = new_player()
    open_the_rules(player)
    held = []
    player.page.route("**/settings/", lambda route: held.append(route))
    for name in ["Salvo", "Classic", "Short"]:
        choice(player, name).check()
    with player.page.expect_request("**/settings/"):
        held.pop().continue_()
    expect(choice(player, "Short")).to_be_checked()
    expect(player.page.locator("#summary")).not_to_contain_text("Salvo")
    player.page.unroute("**/settings/")
    expect(player.page.locator("#summary")).to_contain_text("8×8")
    expect(choice(player, "Short")).to_be_checked()


def test_an_answer_does_not_undo_what_is_being_typed(new_player):
    player = new_player()
    open_the_rules(player)
    player.page.get_by_text("Detailed settings").click()
    held = []
    player.page.route("**/settings/", lambda route: held.append(route), times=1)
    choice(player, "Short").check()
    player.page.get_by_label("Ship lengths").fill("3 3")
    held.pop().continue_()
    player.settle()
    expect(player.page.get_by_label("Ship lengths")).to_have_value("3 3")
    player.page.keyboard.press("Tab")
    expect(player.page.locator("#summary")).to_contain_text("8×8 with ships 3, 3")


def test_a_newcomer_searches_on_the_third_tap(new_player):
    player = new_player(phone=True)
    player.open()
    player.press("Play now", "Confirm fleet")
    posts = []
    player.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    player.choose("E5")
    expect(player.cell("E5")).to_have_accessible_name(re.compile("water|hit"))
    expect(player.page.locator("#status")).to_contain_text("Computer")
    assert (player.taps, len(posts)) == (3, 1)


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (768, 1024), (1280, 720)])
@pytest.mark.parametrize("locale", ["en", "de"])
def test_the_first_screen_holds_the_level_and_the_ways_to_play(new_player, size, locale):
    player = new_player(viewport={"width": size[0], "height": size[1]}, locale=locale)
    player.open()
    ways = player.page.locator(".opponents label, .go button, .modes .row > *").all()
    assert len(ways) >= 9
    for way in ways:
        expect(way).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("way_back", ["Go and play", "Fleet Search"])
def test_choices_outlast_a_look_at_the_guide(new_player, way_back):
    player = new_player()
    summary = player.page.locator("#summary")
    player.open("preset=short&axes=xy")
    follow(player, "How to play")
    follow(player, way_back)
    expect(summary).to_contain_text(re.compile(r"8×8.*\(x, y\)"))
    player.page.locator("summary", has_text="Rules").click()
    choice(player, "Hard").check()
    choice(player, "Salvo").check()
    expect(summary).to_contain_text(re.compile("Hard.*Salvo"))
    follow(player, "How to play")
    follow(player, way_back)
    expect(summary).to_contain_text(re.compile("Hard.*10×10.*Salvo"))


def test_a_change_still_on_its_way_cannot_take_a_new_browsers_game(new_player):
    player = new_player()
    player.open()
    player.page.route("**/settings/", lambda route: None)
    choice(player, "Hard").check()
    # The page stays, so only the press can have called the change off.
    player.page.route("**/start/", lambda route: route.fulfill(status=204), times=1)
    with player.page.expect_event("requestfailed", lambda sent: sent.url.endswith("/settings/")):
        player.button("Start game").click()
    player.press("Start game")
    player.open()
    expect(player.page.locator("#saved")).to_contain_text("Hard")


def test_enter_in_a_name_starts_the_game_for_two(new_player):
    player = new_player()
    player.open()
    choice(player, "Two players").check()
    player.page.get_by_label("Name of Player 1").fill("Ann")
    player.keys("Enter")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Ann")


def test_a_change_that_cannot_be_sent_says_so_until_one_can(new_player, console_errors):
    player = new_player()
    player.open()
    player.page.context.set_offline(True)
    choice(player, "Hard").check()
    expect(player.page.locator("#trouble")).to_be_visible()
    player.page.context.set_offline(False)
    choice(player, "Easy").check()
    expect(player.page.locator("#trouble")).to_be_hidden()
    console_errors.clear()


def test_a_phones_first_screen_has_few_controls_and_a_way_in_for_teachers(new_player):
    player = new_player(phone=True)
    player.open()
    expect(player.page.get_by_role("link", name="For teachers")).to_be_in_viewport(ratio=1)
    controls = player.page.locator(":is(a, button, summary, input):not(.sr):visible")
    in_view = "all => all.filter((one) => one.getBoundingClientRect().top < innerHeight).length"
    assert controls.evaluate_all(in_view) <= 18


def test_a_refused_setting_leaves_the_address_of_the_home_page(new_player):
    player = new_player()
    player.open("opponent=device")
    player.page.route("**/settings/", lambda route: None)
    player.page.get_by_label("Name of Player 1").fill("Player 2")
    player.button("Start game").click()
    expect(player.page.locator("#brief .notice")).to_be_visible()
    expect(player.page).to_have_url(f"{player.address}/")
