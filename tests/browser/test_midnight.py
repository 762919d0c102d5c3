"""Pages of the Daily sea that are left open while the day turns."""

import re
from datetime import UTC, datetime, timedelta
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.hosting.playing_on import ships_shown
from tests.hosting.remote import remote_player
from tests.server import FLEETSEARCH, Server

pytestmark = pytest.mark.slow

MIDNIGHT = datetime(2027, 1, 5, tzinfo=UTC)
MONDAY, TUESDAY = "/daily/2027-01-04/", "/daily/2027-01-05/"
A_LITTLE = timedelta(minutes=2)
# The same processes serve both days, so whatever they remember of Monday would show.
TAKE_THE_TIME_FROM_A_FILE = """
import pathlib, time_machine
from django.core.signals import request_started
read = lambda: float(pathlib.Path({path!r}).read_text())
clock = time_machine.travel(read(), tick=False).start()
request_started.connect(lambda **_: clock.move_to(read()), weak=False)
"""


class Night:
    """A server and its browsers, whose clocks say that it is nearly midnight."""

    def __init__(self, folder, new_player):
        self._file, self._new_player, self._players = folder / "time", new_player, []
        self._set_server(MIDNIGHT - A_LITTLE)
        code = TAKE_THE_TIME_FROM_A_FILE.format(path=str(self._file)) + FLEETSEARCH[-1]
        self.server = Server(folder / "data", command=[*FLEETSEARCH[:-1], code])

    def visitor(self):
        player = self._new_player(at=self.server.address, reduced_motion="reduce")
        player.page.clock.install(time=MIDNIGHT - A_LITTLE)
        player.page.goto(f"{self.server.address}/daily/")
        self._players.append(player)
        return player

    def pass_midnight(self):
        self._set_server(MIDNIGHT + A_LITTLE)
        for player in self._players:
            player.page.clock.fast_forward(2 * A_LITTLE.seconds * 1000)

    def close_the_pages(self):
        for player in self._players:
            player.page.close()

    def _set_server(self, moment):
        # Replaced whole, as a page may be asking for something just now.
        (draft := self._file.with_suffix(".new")).write_text(str(moment.timestamp()))
        draft.replace(self._file)


@pytest.fixture
def night(tmp_path, new_player):
    night = Night(tmp_path, new_player)
    with night.server:
        yield night
        night.close_the_pages()


@pytest.fixture
def ships(night):
    """The cells of Monday's fleet, as another player found them."""
    scout = remote_player(night.server)
    scout.open("/daily/")
    scout.press("Start searching")
    return ships_shown(scout.play_to_the_end())


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def review_address(player):
    return urljoin(player.address, link(player, "Review game").get_attribute("href"))


def expect_review(player, address):
    player.page.goto(address)
    player.expect_headline("Review game")
    expect(player.page.locator(".sea").first).to_be_visible()


def test_a_hunt_left_open_counts_for_its_own_day(night, ships):
    hunter = night.visitor()
    hunter.press("Start searching")
    hunter.choose(*ships[:3])
    night.pass_midnight()
    hunter.choose(*ships[3:])
    hunter.expect_headline(f"Found in {len(ships)} searches")
    expect(hunter.page).to_have_url(hunter.address + MONDAY)
    expect(hunter.page.locator("#hint")).to_contain_text("Streak: 1 day")
    expect_review(night.visitor(), review_address(hunter))
    hunter.activate(link(hunter, "Today’s sea"))
    hunter.press("Start searching")
    hunter.expect_headline("Search 1")
    expect(hunter.page).to_have_url(hunter.address + TUESDAY)


def test_a_review_opens_to_others_once_its_day_is_over(night, ships, console_errors):
    hunter, friend = night.visitor(), night.visitor()
    hunter.press("Start searching")
    hunter.choose(*ships)
    review = review_address(hunter)
    friend.page.goto(review)
    expect(friend.page.locator(".sea")).to_have_count(0)
    assert "2 fleet " not in friend.page.request.get(f"{review}game.txt").text()
    console_errors[:] = [error for error in console_errors if not re.search(r"\b40[34]\b", error)]
    night.pass_midnight()
    expect_review(friend, review)
    assert "2 fleet " in friend.page.request.get(f"{review}game.txt").text()
    hunter.activate(link(hunter, "Review game"))
    hunter.expect_headline("Review game")


def test_a_start_page_left_open_begins_the_new_days_hunt(night):
    player = night.visitor()
    expect(player.page).to_have_url(player.address + MONDAY)
    night.pass_midnight()
    player.press("Start searching")
    player.expect_headline("Search 1")
    expect(player.page).to_have_url(player.address + TUESDAY)
