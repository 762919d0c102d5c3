"""The server's answer to a change never gets in a person's way, at home or in a lesson."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

# The event reaches the window after the form's own listeners have run.
NOTE_THE_ANSWER = """() => {
  window.isAnswered = false;
  addEventListener("htmx:afterRequest", () => (isAnswered = true), { once: true });
}"""


@pytest.fixture(params=["/", "/lesson/"])
def player(request, new_player):
    player = new_player()
    player.page.goto(player.address + request.param)
    player.page.locator("details").evaluate_all(
        "(all) => all.forEach((fold) => (fold.open = true))"
    )
    return player


@contextmanager
def answered(page):
    """Waits until the page has received an answer and has handled it."""
    page.evaluate(NOTE_THE_ANSWER)
    yield
    page.wait_for_function("() => isAnswered")


@pytest.mark.parametrize(("typed", "shown"), [("4 3 2", "4-3-2"), ("9", "9")])
def test_an_answer_that_comes_during_a_click(player, typed, shown):
    page = player.page
    fleet, corners = (page.get_by_label(name) for name in ("Ship lengths", "Leave corners clear"))
    fleet.fill(typed)
    corners.hover()
    with answered(page):
        page.mouse.down()
    with answered(page):
        page.mouse.up()
    expect(fleet).to_have_value(shown)
    expect(corners).to_be_checked()
    expect(page.locator("#fleet_error, #fleet[aria-invalid]")).to_have_count(2 * (typed == "9"))


@pytest.mark.parametrize(("typed", "shown"), [("4-3-2-2-1", "4-3-2-2-1"), ("", "4-3-2")])
def test_an_answer_that_comes_as_typing_begins(player, typed, shown):
    page, held = player.page, []
    fleet = page.get_by_label("Ship lengths")
    page.route("**/*/", lambda route: held.append(route), times=1)
    page.get_by_label("Grid", exact=True).select_option("8")
    fleet.select_text()
    with answered(page):
        held[0].continue_()
    page.keyboard.type(typed)
    page.keyboard.press("Tab")
    expect(page.locator("[name=initial-size]")).to_have_value("8")
    expect(fleet).to_have_value(shown)
