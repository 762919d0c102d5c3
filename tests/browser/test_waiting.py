"""Odds that are not ready at the first asking arrive by themselves."""

import os
import signal
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.hosting.test_analysts import await_odds
from tests.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--analysts", "1") as server:
        await_odds(server.port, "preset=short")
        yield server


@contextmanager
def analyst_held(server):
    [analyst] = server.analysts()
    os.kill(analyst, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(analyst, signal.SIGCONT)


@pytest.mark.parametrize(("scripts", "cell"), [(True, "A1"), (False, "B1")])
def test_a_late_hint_needs_no_second_press(new_player, server, scripts, cell):
    player = new_player(phone=True, scripts=scripts, at=server.address)
    player.start("opponent=easy&preset=short&arranged=on&quick=on")
    player.press("Confirm fleet")
    player.choose(cell)
    hint = player.page.locator("#hint")
    with analyst_held(server):
        player.button("Hint").tap()
        expect(hint).to_contain_text("Working out the odds")
    expect(hint).to_contain_text("Likeliest")
    expect(player.button("Hint")).to_have_attribute("aria-pressed", "true")
