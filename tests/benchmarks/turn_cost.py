"""What a turn against Easy costs beside release 0.1: python -m tests.benchmarks.turn_cost

Both versions run as real servers, on the same packages. They take turns at whole Standard games,
played as htmx would, so that both see the same machine. The time is the worker's processor time.
"""

import argparse
from collections import Counter
from random import Random
from tempfile import TemporaryDirectory

from tests.benchmarks.processes import cpu_seconds
from tests.benchmarks.release import CHECKOUT, COMMIT, exported_release
from tests.hosting.remote import remote_player
from tests.server import Server

CELLS = [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)]
CAREFUL, QUICK = ("", ["Search", "CPU turn"]), ("&quick=on", [])


def play(server, query, buttons, cells):
    """The turns of one game, each a cell and then `buttons`, and the milliseconds they cost."""
    player, workers = remote_player(server), server.workers()
    player.start(f"preset=standard&opponent=easy{query}")
    player.deploy()
    began, turns = cpu_seconds(workers), 0
    while player.page.kind != "finished":
        assert player.page.headline == "Your turn"
        for name in [cells[turns], *buttons]:
            if player.page.kind != "finished":
                player.press(name)
        turns += 1
    return Counter(turns=turns, milliseconds=1000 * (cpu_seconds(workers) - began))


def measure(cases, games):
    totals, rng = {name: Counter() for name in cases}, Random(0)
    for game in range(1 + games):
        cells = rng.sample(CELLS, len(CELLS))
        for name, case in cases.items():
            cost = play(*case, cells)
            if game:  # The first only warms the caches, as any running server's are.
                totals[name] += cost
    return totals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    games = parser.parse_args().games
    with (
        exported_release() as release,
        TemporaryDirectory() as data,
        Server(f"{data}/old", cwd=release, PYTHONPATH=str(release)) as old,
        Server(f"{data}/new", cwd=CHECKOUT) as new,
    ):
        cases = {
            f"Three presses at {COMMIT}": (old, *CAREFUL),
            "Quick search now": (new, *QUICK),
            "Three presses now": (new, *CAREFUL),
        }
        totals = measure(cases, games)
    costs = [total["milliseconds"] / total["turns"] for total in totals.values()]
    print("A turn                    CPU, ms  ratio  turns")
    for (name, total), cost in zip(totals.items(), costs, strict=True):
        print(f"{name:<25} {cost:7.2f} {cost / costs[0]:6.2f} {total['turns']:6}")


if __name__ == "__main__":
    main()
