"""Placing ships with a mouse or a finger."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


class Hand:
    def __init__(self, player):
        self.player = player
        self.posts = []
        self.browser = player.page.context.new_cdp_session(player.page)
        player.page.on("request", lambda sent: sent.method == "POST" and self.posts.append(sent))

    def _touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def carry(self, source, target):
        start, end = (self.player.centre(self.player.cell(name)) for name in (source, target))
        self.player.cell(source).hover()
        if self.player.touch:
            self._touch("touchStart", start)
            self._touch("touchMove", end)
        else:
            self.player.page.mouse.down()
            self.player.page.mouse.move(*end, steps=3)

    def let_go(self):
        self._touch("touchEnd") if self.player.touch else self.player.page.mouse.up()
        expect(self.player.page.locator(".ghost, .htmx-request")).to_have_count(0)


@pytest.fixture(params=[False, True], ids=["mouse", "finger"])
def hand(request, new_player):
    player = new_player(phone=request.param)
    player.start("preset=short")
    return Hand(player)


def expect_ship(player, number, ends):
    expect(player.cell(f"Ship {number}")).to_have_accessible_name(re.compile(f", {ends}$"))


def test_ships_are_dragged_onto_the_sea_moved_and_turned(hand):
    player, ghost = hand.player, hand.player.page.locator(".ghost .hull")
    hand.carry("Ship 2", "C3")
    expect(ghost).not_to_contain_class("misfit")
    assert hand.posts == []
    hand.let_go()
    expect_ship(player, 2, "B3 to D3")
    hand.carry("D3", "G6")
    hand.let_go()
    expect_ship(player, 2, "E6 to G6")
    assert len(hand.posts) == 2
    player.choose("Ship 2", "F6")
    expect_ship(player, 2, "F5 to F7")
    assert player.page.evaluate("scrollY") == 0


def test_a_bad_drop_shows_at_once_and_goes_back_with_the_reason(hand):
    player, ghost = hand.player, hand.player.page.locator(".ghost .hull")
    for name, cell in (("Ship 1", "B1"), ("Ship 2", "C4")):
        hand.carry(name, cell)
        hand.let_go()
    for target, reason in (("D2", "is too close to ship 1."), ("A7", "runs off the sea.")):
        hand.carry("D4", target)
        expect(ghost).to_contain_class("misfit")
        hand.let_go()
        expect(player.page.locator("#hint")).to_have_text(f"Ship 2 {reason}")
        expect_ship(player, 2, "B4 to D4")
