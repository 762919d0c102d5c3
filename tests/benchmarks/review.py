"""The review's speed, and a class in the lab.

Run as `python -m tests.benchmarks.review [speed|class]`.
"""

import argparse
import os
import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep
from urllib.request import Request, urlopen

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

# ruff: noqa: E402 (models can be imported only once Django is set up)
from django.core.management import call_command
from django.test import Client

from games.analysis.asking import use_queue
from games.analysis.queue import Queue
from games.engine.computer import Level
from games.engine.geometry import all_cells
from games.engine.odds.compute import forget_odds
from games.engine.review import moves_of
from games.engine.rules import PRESETS, Seat
from tests.analysis.analysts import InThread
from tests.benchmarks.large_fleets import LARGE_FLEETS
from tests.review.games import keep, played
from tests.server import running_server

HTMX = {"HX-Request": "true"}
SEAS = {name: PRESETS[name] for name in ("standard", "salvo", "classic", "russian")}
SEAS["15×15, 12 ships"] = LARGE_FLEETS["15×15"]
PUPILS, SECONDS_A_TAP, LESSON_SECONDS = 40, 5, 60


class Stopwatch:
    """Milliseconds of processor time and of waiting, by what was timed."""

    def __init__(self):
        self.times = defaultdict(list)

    def run(self, name, work, *args, **options):
        cpu, wall = process_time(), perf_counter()
        result = work(*args, **options)
        self.times[name].append((1000 * (process_time() - cpu), 1000 * (perf_counter() - wall)))
        return result

    def report(self, title):
        print(f"\n{title}")
        for name, times in self.times.items():
            cpu, wall = zip(*times, strict=True)
            print(f"  {name:25} CPU {spread(cpu)}; wall {spread(wall)}", flush=True)


def forget_positions():
    use_queue(Queue([InThread()]).ask)  # In this process, whose time is what is measured.
    forget_odds()


def time_review(watch, client, game, key):
    url = watch.run("storing the game", keep, game, key=key)
    steps = range(1, len(moves_of(game, Seat.ONE)) + 1)
    forget_positions()
    watch.run("first screen", client.get, url)
    for step in steps[1:]:
        watch.run("next step, first time", client.get, url, {"step": step}, headers=HTMX)
    for step in steps[1::4]:
        forget_positions()
        watch.run("jump, nothing cached", client.get, url, {"step": step}, headers=HTMX)
    forget_positions()

    def summarise():
        while (
            "<progress"
            in watch.run(
                "a request for the summary", client.get, f"{url}summary/", headers=HTMX
            ).text
        ):
            pass

    watch.run("whole summary", summarise)
    for step in steps:
        watch.run("step, after the summary", client.get, url, {"step": step}, headers=HTMX)


def time_scribbles(watch, client, positions):
    """Marks at random, often contradictory."""
    rng = Random(0)
    for _position in range(positions):
        rules = rng.choice(list(SEAS.values()))
        cells = list(map(str, rng.sample(all_cells(rules.size), rng.randint(1, 60))))
        hits = rng.randint(0, 14)
        query = {"size": rules.size, "fleet": "-".join(map(str, rules.fleet))}
        query |= {"spacing": rng.choice(["touching", rules.spacing])}
        query |= {"hits": ",".join(cells[:hits]), "water": ",".join(cells[hits:])}
        watch.run("any position", client.get, "/lab/", query, headers=HTMX)


def speed(games):
    call_command("migrate", verbosity=0)
    client, keys = Client(), map(str, count())
    for name, rules in SEAS.items():
        watch, rounds = Stopwatch(), games if len(rules.fleet) <= 5 else 1
        for seed in range(rounds):
            time_review(watch, client, played(rules, seed, (Level.NORMAL, Level.HARD)), next(keys))
        watch.report(f"{name}, games: {rounds}")
    watch = Stopwatch()
    time_scribbles(watch, client, 20 * games)
    watch.report(f"lab, positions: {20 * games}")


def fetch(url):
    began = perf_counter()
    with urlopen(Request(url, headers=HTMX)) as response:
        return response.read().decode(), 1000 * (perf_counter() - began)


def pupil(address, seed):
    """Marks water on a Standard sea, starting afresh after six: early positions cost most."""
    rng, end, taps, water = Random(seed), perf_counter() + LESSON_SECONDS, [], []
    while (due := perf_counter() + rng.uniform(0, 2 * SECONDS_A_TAP)) < end:
        sleep(max(due - perf_counter(), 0))
        water = [*water[: 6 * (len(water) < 6)], str(rng.choice(all_cells(10)))]
        url = f"{address}/lab/?water={','.join(water)}"
        while "Working out" in (html := fetch(url)[0]):
            # As requests.js does.
            sleep(int(re.search(r'data-again="(\d+)', html)[1]) / 1000 * rng.uniform(0.5, 1.5))
        taps.append((1000 * (perf_counter() - due), "in a minute" in html))
    return taps


def home_page_waits(address, seconds):
    end, waits = perf_counter() + seconds, []
    while perf_counter() < end:
        waits.append(fetch(f"{address}/")[1])
        sleep(0.2)
    return waits


def spread(waits):
    ninety_fifth = sorted(waits)[int(0.95 * len(waits))]
    return f"median {median(waits):.0f}, 95% {ninety_fifth:.0f}, max {max(waits):.0f} ms"


def lesson(_games):
    with TemporaryDirectory() as folder, running_server(folder) as address:
        print("Home page, idle server:", spread(home_page_waits(address, 5)))
        # Everyone's first page, which the odds after a first mark build on.
        fetch(f"{address}/lab/")
        with ThreadPoolExecutor(PUPILS) as pool:
            pupils = [pool.submit(pupil, address, seed) for seed in range(PUPILS)]
            print("Home page, during the lesson:", spread(home_page_waits(address, LESSON_SECONDS)))
        waits, refusals = zip(*(tap for one in pupils for tap in one.result()), strict=True)
        print(f"{len(waits)} taps, {sum(refusals)} over the limit:", spread(waits))


if __name__ == "__main__":
    parts = {"speed": speed, "class": lesson}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, default="speed")
    parser.add_argument("--games", type=int, default=3)
    arguments = parser.parse_args()
    parts[arguments.part](arguments.games)
