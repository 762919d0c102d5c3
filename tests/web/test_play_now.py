import pytest

from tests.web.player import UNCHOSEN

QUESTION = "Discard your unfinished game?"


def play_now(player, query=""):
    player.open(f"/?{query}")
    return player.press("Play now")


def is_quick(page):
    return page.find("Quick search").attrs["aria-pressed"] == "true"


def test_the_third_press_searches_and_brings_the_answer(player):
    play_now(player)
    page = player.press("Confirm fleet", "E5")
    assert page.cells()["E5"] in {"water", "hit"}
    assert "Computer" in page.speech
    assert page.first(UNCHOSEN)


def test_it_plays_the_chosen_level_and_rules_and_changes_no_setting(visitor):
    play_now(visitor, "opponent=hard&preset=short")
    page = visitor.open("/")
    assert page.text_of("#saved").startswith("Against the computer (Hard) · Short")
    assert page.first("[name=preset][checked]").attrs["value"] == "short"
    assert not page.select("#quick[checked], #arranged[checked]")


def test_with_two_players_chosen_it_plays_the_last_level(visitor):
    visitor.open("/?opponent=expert")
    visitor.press("Save and show these rules")
    page = visitor.press("Save and show these rules", opponent="device")
    assert page.text_of("#level") == "Against the computer (Expert)"
    visitor.press("Play now")
    page = visitor.open("/")
    assert page.text_of("#saved").startswith("Against the computer (Expert)")
    assert page.first("[name=opponent][checked]").attrs["value"] == "device"


def test_play_again_and_restart_keep_the_ready_fleet_and_quick_search(visitor):
    play_now(visitor, "size=5&fleet=2&opponent=easy")
    visitor.play_to_the_end()
    for presses in (["Play again"], ["Restart", "Discard and start"]):
        assert visitor.press(*presses).offers("Confirm fleet")
        assert is_quick(visitor.press("Confirm fleet"))


def test_quick_search_can_be_switched_off(visitor):
    play_now(visitor)
    assert not is_quick(visitor.press("Confirm fleet", "Quick search"))
    assert visitor.press("E5").cells()["E5"] == "queued 1"


@pytest.mark.parametrize(("old", "new"), [("Play now", "Start game"), ("Start game", "Play now")])
def test_the_question_starts_the_kind_of_game_that_was_asked_for(visitor, old, new):
    visitor.open("/")
    second = visitor.other_tab()
    visitor.press(old)
    assert second.press(new).headline == QUESTION
    is_now = new == "Play now"
    assert second.press("Discard and start").offers("Confirm fleet") is is_now
    assert is_quick(second.deploy()) is is_now


def test_a_game_under_way_leads_and_is_not_discarded_unasked(visitor):
    play_now(visitor)
    before = visitor.press("Confirm fleet", "E5").cells()
    assert visitor.open("/").text_of(".main") == "Continue"
    assert visitor.press("Play now").headline == QUESTION
    assert visitor.press("Keep playing").cells() == before


def test_a_double_tap_starts_one_game(visitor):
    visitor.open("/")
    again = visitor.other_tab()
    assert visitor.press("Play now").cells("fleet") == again.press("Play now").cells("fleet")
