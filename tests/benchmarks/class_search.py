"""What a search in a class's match costs: python -m tests.benchmarks.class_search

Two pupils play Standard matches with Quick search on a real server. The time is the workers'
processor time for the searches alone, each with its answer.
"""

import argparse
from functools import partial
from random import Random
from tempfile import TemporaryDirectory

from tests.benchmarks.in_process import set_up_django
from tests.benchmarks.processes import cpu_seconds
from tests.server import Server

set_up_django()  # The players share code with tests that import the models.

from tests.classroom.school import School  # noqa: E402
from tests.hosting.remote import remote_player  # noqa: E402
from tests.news.waiting import poll  # noqa: E402

SEARCHES_A_ROUND = 100


def play_round(school, workers, rng):
    """Yield the seconds of each search."""
    school.control("Start round")
    for pupil in school.pupils.values():
        pupil.deploy()
    school.catch_up()
    for _search in range(SEARCHES_A_ROUND):
        mover, waiter = (school[name] for name in school.in_turn("Ann", "Bo"))
        cell, before = rng.choice(mover.page.cells_that_are("unknown")), cpu_seconds(workers)
        mover.press(cell)
        yield cpu_seconds(workers) - before
        poll(waiter)
    school.control("End round")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    rounds, rng = parser.parse_args().rounds, Random(0)
    with TemporaryDirectory() as folder, Server(folder, "--workers", "1") as server:
        browser, lesson = partial(remote_player, server), "preset=standard&quick=on"
        school = School("matches", "Ann", "Bo", lesson=lesson, browser=browser)
        # A running server's caches are warm, so the first round is not counted.
        _first, *counted = (list(play_round(school, server.workers(), rng)) for _ in range(rounds))
    searches = [seconds for round_ in counted for seconds in round_]
    print(f"{1000 * sum(searches) / len(searches):.1f} ms a search, over {len(searches)}")


if __name__ == "__main__":
    main()
