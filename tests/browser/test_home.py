"""The home page's form, as a hurried person uses it."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def choice(player, name):
    return player.page.get_by_role("radio", name=name)


def test_after_three_quick_changes_no_older_answer_puts_the_form_back(new_player):
    player = new_player()
    player.open()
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
    player.open()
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
