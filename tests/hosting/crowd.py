"""Many people who press Play someone in the same instant, each polling as their page would."""

import time
from functools import partial

from tests.hosting.remote import at_once
from tests.news.waiting import poll

PATIENCE_SECONDS = 120


def arrive_together(browser, count):
    """For each person, the address of their match and the seconds until they were placing."""
    people = [browser() for _person in range(count)]
    for person in people:
        person.open("/someone/")
    return at_once(partial(_find_a_match, person) for person in people)


def _find_a_match(person):
    began, page = time.monotonic(), person.press("Play someone")
    while person.page.kind != "placing":
        assert time.monotonic() - began < PATIENCE_SECONDS, "Nobody was found."
        time.sleep(int(page.first("#poll").attrs["data-every"]) / 1000)
        assert poll(person).status_code in {200, 204}
    return person.page.url, time.monotonic() - began
