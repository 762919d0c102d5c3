"""The game and the pages around it, in the oldest browsers that schools keep."""

import pytest
from playwright.sync_api import expect

from tests.browser.old_browser import take_new_features_away
from tests.browser.test_review import open_game

pytestmark = pytest.mark.slow
LOOKS = "(all, [name, part]) => all.map((element) => getComputedStyle(element, part)[name])"


def looks(player, selector, name, part=None):
    return set(player.page.locator(selector).evaluate_all(LOOKS, [name, part]))


def test_the_features_are_really_gone(new_player):
    player = new_player()
    take_new_features_away(player.page)
    player.open()
    rules = player.page.evaluate(
        "[...document.styleSheets[0].cssRules].map((rule) => rule.cssText).join()"
    )
    assert ".opponents" in rules
    assert ":has(" not in rules
    assert not player.page.evaluate("'submitter' in SubmitEvent.prototype")


@pytest.mark.parametrize("scripts", [True, False])
def test_two_players_can_give_names_and_start(new_player, scripts):
    player = new_player(scripts=scripts)
    take_new_features_away(player.page)
    player.open()
    name = player.page.get_by_label("Name of Player 1")
    expect(name).to_be_hidden()
    player.page.get_by_role("radio", name="Two players").check()
    if not scripts:
        player.press("Save and show these rules")
    name.fill("Ann")
    player.press("Start game")
    player.deploy()
    player.expect_headline("Pass the device to Player 2")


def test_a_game_from_play_now_to_its_end(new_player):
    player = new_player(phone=True)
    take_new_features_away(player.page)
    player.open("size=5&fleet=3-2")
    player.press("Play now")
    player.play_to_the_end()
    expect(player.button("Play again")).to_be_in_viewport()


@pytest.mark.parametrize("size", [(1366, 657), (360, 640)])
def test_the_sea_fits_the_window_and_a_hint_has_shades(new_player, size):
    player = new_player(viewport={"width": size[0], "height": size[1]})
    take_new_features_away(player.page)
    player.open()
    for press in ("Play now", "Confirm fleet", "Hint"):
        player.press(press)
        expect(player.page.locator(".shown .sea")).to_be_in_viewport(ratio=1)
    expect(player.page.locator(".h6").first).to_have_css("background-color", "rgb(243, 154, 43)")
    assert len(looks(player, ".heat", "background")) >= 4
    player.press("Keys")
    expect(player.page.locator("#keys")).to_be_in_viewport()


def test_the_review_shows_its_verdicts_and_the_lab_its_tool(new_player):
    player = new_player(viewport={"width": 1366, "height": 657})
    take_new_features_away(player.page)
    open_game(player, "Old")
    expect(player.page.locator(".sea")).to_be_in_viewport(ratio=1)
    for verdict in ("best", "weak"):
        player.page.locator(".grade").evaluate(f"(badge) => badge.className = 'grade {verdict}'")
        assert looks(player, ".grade", "backgroundColor") != {"rgba(0, 0, 0, 0)"}
        assert looks(player, ".grade", "content", "::before") != {"none"}
    player.page.goto(f"{player.address}/lab/?size=5&fleet=3")
    assert len(looks(player, ".segments span", "backgroundColor")) == 2
