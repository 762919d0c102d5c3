"""Chromium made to behave as Safari does, in the ways that once broke the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_review import open_game

pytestmark = pytest.mark.slow
CLICKS_FOCUS_NO_BUTTON = """addEventListener("mousedown", (event) => {
  if (!event.target.closest("button")) return;
  event.preventDefault();
  document.activeElement.blur();
})"""
CAPTURE_REDIRECTS_NO_CLICK = "Element.prototype.setPointerCapture = () => {}"
NOTE_SUBMITS = """addEventListener("submit", (event) => {
  window.wasSubmitted = true;
  event.preventDefault();
})"""
FEW_ADDRESSES = """{
  const [replace, times] = [history.replaceState.bind(history), []];
  history.replaceState = (...parts) => {
    times.push(performance.now());
    if (performance.now() - times[times.length - 101] < 30_000) throw new Error("Too many");
    replace(...parts);
  };
}"""
# Each answer would take a round trip, so the page is only told of them.
ANSWER_OFTEN = """() => {
  const [stage, detail] = ["stage", "next"].map((id) => document.getElementById(id));
  for (let step = 1; step <= 150; step++) {
    stage.dataset.url = `?step=${step}`;
    detail.form.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail }));
  }
}"""


def test_keys_work_after_a_click(new_player):
    player = new_player()
    player.page.add_init_script(CLICKS_FOCUS_NO_BUTTON)
    player.start()
    player.deploy()
    player.choose("C3")
    player.keys("Escape")
    expect(player.button("C3, unknown")).to_be_focused()
    player.page.goto(f"{player.address}/lab/?preset=short")
    player.choose("C3")
    player.keys("ArrowRight")
    expect(player.cell("D3")).to_be_focused()


def test_a_drag_that_ends_where_it_began_sends_no_form(new_player):
    page = (player := new_player()).page
    page.add_init_script(CAPTURE_REDIRECTS_NO_CLICK)
    player.start("preset=short")
    page.evaluate(NOTE_SUBMITS)
    x, y = player.centre(player.cell("Ship 1"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 12, y)
    page.mouse.up()
    assert not page.evaluate("window.wasSubmitted")


def test_the_address_keeps_up_with_a_held_arrow_key(new_player):
    page = (player := new_player()).page
    page.add_init_script(FEW_ADDRESSES)
    open_game(player, "Flo")
    expect(page.locator(".summary")).to_contain_text("Accuracy")
    expect(page.locator("#moves .wasted")).to_be_attached()
    player.settle()
    page.evaluate(ANSWER_OFTEN)
    expect(page).to_have_url(re.compile(r"\?step=150$"))
