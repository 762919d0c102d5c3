"""How soon strangers meet, and see each other's searches: python -m tests.benchmarks.meeting

With DATABASE_URL set, the server uses that database.
"""

import argparse
import os
from collections import Counter
from functools import partial
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.benchmarks.in_process import set_up_django
from tests.browser.chromium import launch_options
from tests.browser.player import PHONE, BrowserPlayer
from tests.hosting.remote import remote_player
from tests.server import Server

DATABASE_URL = os.environ.get("DATABASE_URL", "")
set_up_django()  # The crowd shares code with tests that import the models.

from tests.hosting.crowd import arrive_together  # noqa: E402

SEARCHES_A_MATCH = 6
HAS_SEEN_REPORTS = "count => document.getElementById('screen').dataset.reports == count"


def report(what, seconds):
    print(f"{what}: median {median(seconds):.2f} s, longest of {len(seconds)} {max(seconds):.2f} s")


def meet(first, second, rng):
    """The seconds from the later press until both are placing."""
    second.open()
    first.open()
    first.press("Play someone")
    # Otherwise every press would fall at the same point between two polls.
    first.page.wait_for_timeout(rng.randrange(1000))
    began = perf_counter()
    second.button("Play someone").tap()
    for player in (first, second):
        player.page.wait_for_selector(".placing")
    return perf_counter() - began


def search(players, count, rng):
    """The seconds from the tap on a cell until the other screen has that search."""
    mover, waiter = sorted(players, key=lambda one: not one.page.title().startswith("Your turn"))
    mover.page.wait_for_timeout(rng.randrange(1000))
    cell = mover.centre(mover.cell(f"A{count}"))
    began = perf_counter()
    mover.page.touchscreen.tap(*cell)
    waiter.page.wait_for_function(HAS_SEEN_REPORTS, arg=count)
    taken = perf_counter() - began
    mover.settle()
    return taken


def in_browsers(browser, address, matches):
    meetings, searches, rng = [], [], Random(0)
    for _match in range(matches):
        pages = [browser.new_page(viewport=PHONE, has_touch=True) for _player in range(2)]
        players = [BrowserPlayer(page, address, touch=True) for page in pages]
        meetings.append(meet(*players, rng))
        for player in players:
            player.press("Confirm fleet")
        for page in pages:
            page.wait_for_function("() => document.title.includes('turn')")
        searches += [search(players, count + 1, rng) for count in range(SEARCHES_A_MATCH)]
        for page in pages:
            page.close()
    report("From Play someone until both are placing", meetings)
    report("From a search to the other screen", searches)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--crowd", type=int, default=100, help="an even number of people")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(folder, DATABASE_URL=DATABASE_URL) as server,
    ):
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(**launch_options())
            in_browsers(browser, server.address, options.matches)
        urls, seconds = zip(
            *arrive_together(partial(remote_player, server), options.crowd), strict=True
        )
    pairs = list(Counter(urls).values()).count(2)
    report(f"{options.crowd} people at once, in {pairs} pairs, until placing", seconds)


if __name__ == "__main__":
    main()
