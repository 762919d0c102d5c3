"""What the Daily sea costs on a real server: python -m tests.benchmarks.hunts

Opening is the time from asking to the whole page, redirects included. A search is the worker's
processor time, on Saturday's Standard sea, in turns with Standard games under Quick search.
"""

import argparse
from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.processes import cpu_seconds
from tests.benchmarks.turn_cost import CELLS, QUICK, play
from tests.hosting.remote import remote_player
from tests.server import Server

SATURDAY = 5


def timed(step, *arguments):
    began = perf_counter()
    step(*arguments)
    return 1000 * (perf_counter() - began)


def open_todays_sea(server):
    player = remote_player(server)
    return {
        "Daily sea, to the start page": timed(player.open, "/daily/"),
        "Start searching, to the sea": timed(player.press, "Start searching"),
        "Daily sea, to a hunt under way": timed(player.open, "/daily/"),
    }


def hunt(server, weeks_ago, cells):
    """The searches of one hunt, and the milliseconds they cost."""
    today = datetime.now(UTC).date()
    saturday = today - timedelta(weeks=weeks_ago, days=(today.weekday() - SATURDAY) % 7)
    player, workers = remote_player(server), server.workers()
    player.open(f"/daily/{saturday}/")
    player.press("Start searching")
    began, searches = cpu_seconds(workers), 0
    while player.page.kind != "finished":
        player.press(cells[searches])
        searches += 1
    return Counter(turns=searches, milliseconds=1000 * (cpu_seconds(workers) - began))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--openings", type=int, default=50)
    options = parser.parse_args()
    turns, searches, rng = Counter(), Counter(), Random(0)
    with TemporaryDirectory() as data, Server(data) as server:
        # The first of each makes the sea and warms the caches, as any running server's are.
        openings = [open_todays_sea(server) for _visitor in range(1 + options.openings)][1:]
        for game in range(1 + options.games):
            cells = rng.sample(CELLS, len(CELLS))
            turn = Counter()
            list(play(server, *QUICK, cells, turn))
            search = hunt(server, game % 50, cells)
            if game:
                turns, searches = turns + turn, searches + search
    print("Opening, ms                     median  slowest")
    for name in openings[0]:
        times = [opening[name] for opening in openings]
        print(f"{name:<31} {median(times):6.1f} {max(times):8.1f}")
    quick = turns["milliseconds"] / turns["turns"]
    print("\nA press                   CPU, ms  ratio  presses")
    for name, total in {"A Quick search turn": turns, "A hunt's search": searches}.items():
        cost = total["milliseconds"] / total["turns"]
        print(f"{name:<25} {cost:7.2f} {cost / quick:6.2f} {total['turns']:8}")


if __name__ == "__main__":
    main()
