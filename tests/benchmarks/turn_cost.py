"""What a turn against Easy costs: python -m tests.benchmarks.turn_cost

Each case runs as a real server, and plays Standard games as htmx would. The
servers alternate press by press, so that all see the same machine. The time is the worker's
processor time.
"""

import argparse
from collections import Counter
from contextlib import ExitStack
from itertools import zip_longest
from random import Random
from tempfile import TemporaryDirectory

from tests.benchmarks.processes import cpu_seconds
from tests.hosting.remote import remote_player
from tests.server import FLEETSEARCH, Server

CELLS = [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)]
CAREFUL, QUICK = ("", ["Search", "CPU turn"]), ("&quick=on", [None, None])
# A running server's caches are warm.
UNCOUNTED_GAMES = 2
CACHES = {
    "rendering every cell": ("games.templatetags.cells", "_cell"),
    "replaying from the start": ("games.play.replays", "_bookmark"),
}


def without_cache(module, name):
    bypass = f"import {module} as module; module.{name} = module.{name}.__wrapped__"
    return [*FLEETSEARCH[:-1], f"{bypass}; {FLEETSEARCH[-1]}"]


def play(server, query, buttons, cells, total):
    """One game, pausing after each press. A turn is a cell and then `buttons`."""
    player, workers = remote_player(server), server.workers()
    player.start(f"preset=standard&opponent=easy{query}")
    player.deploy()
    began, cells = cpu_seconds(workers), iter(cells)
    while player.page.kind != "finished":
        assert player.page.headline == "Your turn"
        for name in [next(cells), *buttons]:
            if name and player.page.kind != "finished":
                player.press(name)
            yield
        total["turns"] += 1
    total["milliseconds"] += 1000 * (cpu_seconds(workers) - began)


def measure(cases, games):
    rng = Random(0)
    for count in (UNCOUNTED_GAMES, games):
        totals = {name: Counter() for name in cases}
        for _game in range(count):
            cells = rng.sample(CELLS, len(CELLS))
            list(zip_longest(*(play(*case, cells, totals[name]) for name, case in cases.items())))
    return totals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    parser.add_argument("--caches", action="store_true", help="also try it without each cache")
    options = parser.parse_args()
    with ExitStack() as running:

        def serve(**more):
            data = running.enter_context(TemporaryDirectory())
            return running.enter_context(Server(data, **more))

        cases = {"Quick search": (serve(), *QUICK), "Three presses": (serve(), *CAREFUL)}
        for way, cache in CACHES.items() if options.caches else ():
            cases[f"Quick, {way}"] = (serve(command=without_cache(*cache)), *QUICK)
        totals = measure(cases, options.games)
    costs = [total["milliseconds"] / total["turns"] for total in totals.values()]
    print("A turn                           CPU, ms  ratio  turns")
    for (name, total), cost in zip(totals.items(), costs, strict=True):
        print(f"{name:<32} {cost:7.2f} {cost / costs[0]:6.2f} {total['turns']:6}")


if __name__ == "__main__":
    main()
