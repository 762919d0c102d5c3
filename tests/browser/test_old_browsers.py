"""The pages around the game, in the oldest browsers that schools keep."""

import pytest
from playwright.sync_api import expect

from tests.browser.old_browser import take_new_features_away

pytestmark = pytest.mark.slow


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
