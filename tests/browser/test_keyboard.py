import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
LISTEN = """() => {
  window.spoken = [];
  const region = document.getElementById("announcer");
  new MutationObserver(() => spoken.push(region.textContent)).observe(region, { childList: true });
}"""


@pytest.fixture
def player(new_player):
    player = new_player()
    player.start("opponent=easy")
    player.deploy()
    return player


def test_the_cursor_stays_and_each_result_is_spoken_once(player):
    player.page.evaluate(LISTEN)
    player.keys(*["ArrowRight", "ArrowDown"] * 4, "Enter", "f")
    assert re.fullmatch("E5, (water|hit)", player.focused_name)
    player.keys("f", "ArrowUp", "Enter", "Escape")
    assert player.focused_name == "E4, unknown"
    spoken = player.page.evaluate("spoken")
    assert len([words for words in spoken if re.search("You: E5 (water|hit)", words)]) == 1
    assert len([words for words in spoken if "Computer: " in words]) == 1
    assert player.page.locator("[aria-live]").count() == 1


def test_keys_repeat_the_result_read_the_fleets_and_list_themselves(player):
    announcer = player.page.locator("#announcer")
    player.keys("Enter", "f", "s")
    expect(announcer).to_contain_text("Computer. Afloat: 5, 4, 3, 3, 2. Sunk: none. Yours.")
    player.keys("l")
    expect(announcer).to_contain_text("You: A1")
    player.keys("?")
    expect(player.page.get_by_role("dialog", name="Keys")).to_be_visible()
    player.keys("Escape")
    expect(player.cell("A1")).to_be_focused()


def test_each_grid_is_one_tab_stop_and_the_cursor_stops_at_the_edge(player):
    player.keys("ArrowUp", "ArrowLeft", "ArrowDown", "Tab")
    assert player.focused_name.startswith("A1, ")
    player.keys("Tab")
    assert player.focused_name == "Cancel"
    player.keys("Shift+Tab", "Shift+Tab")
    assert player.focused_name == "A2, unknown"


def test_folding_sections_stay_as_they_were_left(player):
    fold, typed = player.folded("Larger controls"), player.page.get_by_label("Or type it")
    fold.click()
    typed.fill("4c")
    player.keys("Enter")
    expect(player.button("C4, queued 1")).to_be_visible()
    expect(typed).to_have_value("")
    player.page.get_by_label("Column").select_option("F")
    player.press("Select a cell", "Search")
    expect(player.page.locator(".turn")).to_contain_text("F4")
    player.page.reload()
    expect(typed).to_be_visible()
    fold.click()
    player.press("CPU turn")
    expect(typed).to_be_hidden()
    player.page.reload()
    expect(typed).to_be_hidden()


def test_letter_keys_work_on_a_russian_layout(player):
    player.keys("Enter")
    key = {"key": "\N{CYRILLIC SMALL LETTER A}", "code": "KeyF", "bubbles": True}
    player.page.evaluate(
        "key => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', key))", key
    )
    player.expect_headline("Computer’s turn")


def test_a_refused_coordinate_is_explained_in_view_and_a_picker_then_wins(player):
    player.page.set_viewport_size({"width": 360, "height": 640})
    player.folded("Larger controls").click()
    player.page.get_by_label("Or type it").fill("z99")
    player.keys("Enter")
    expect(player.page.locator(".notice")).to_be_in_viewport(ratio=1)
    expect(player.page.get_by_label("Or type it")).to_be_in_viewport()
    player.page.get_by_label("Column").select_option("F")
    player.press("Select a cell")
    expect(player.button("F1, queued 1")).to_be_attached()
