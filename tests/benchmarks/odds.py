"""CPU time and memory of the odds, over every position of games that the computer plays.

Run as `python -m tests.benchmarks.odds`.
"""

import argparse
import tracemalloc
from itertools import islice
from random import Random
from time import process_time

import numpy as np

from games.engine.arena import hidden_fleets, hunts
from games.engine.computer import Level
from games.engine.geometry import all_cells
from games.engine.odds import ImpossibleChartError, compute_odds
from games.engine.odds.compute import forget_odds
from games.engine.rules import PRESETS
from tests.benchmarks.large_fleets import LARGE_FLEETS
from tests.odds.charts import charts_along, marked

TEN_BY_TEN = ("standard", "hit-again", "salvo", "classic")


def played_games(rules, games, seed):
    """The charts along `games` games of each level."""
    for level in (Level.EASY, Level.NORMAL, Level.HARD):
        seed += 1
        for hunt in islice(hunts(level, rules, hidden_fleets(level, rules, seed), seed), games):
            yield charts_along(rules, hunt.fleet, hunt.searches)[:-1]


def scribbles(rules, count, rng):
    """Hits as someone might enter them by hand, clustered or scattered, and often impossible."""
    for _ in range(count):
        reach = rng.choice((4, 5, rules.size))
        cells = [cell.shifted(2, 2) for cell in all_cells(reach)]
        on_sea = [str(cell) for cell in cells if cell.is_on_sea(rules.size)]
        yield [marked(rules, hits=" ".join(rng.sample(on_sea, rng.randint(1, 12))))]


def timed(chart):
    began = process_time()
    try:
        exact = compute_odds(chart).exact
    except ImpossibleChartError as error:
        exact = getattr(error, "proven", True)
    return 1000 * (process_time() - began), exact


def measure(name, games, *, cold=False):
    results = []
    for charts in games:
        forget_odds()
        for chart in charts:
            if cold:
                forget_odds()
            results.append((*timed(chart), chart))
    times, exact, charts = zip(*results, strict=True)
    forget_odds()
    tracemalloc.start()
    timed(charts[np.argmax(times)])
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    median, p95, worst = np.percentile(times, (50, 95, 100))
    print(
        f"{name:34}{len(times):>10}{median:>8.1f}{p95:>8.1f}{worst:>8.0f}"
        f"{np.mean(np.array(times) < 50):>10.1%}{np.mean(exact):>8.0%}{megabytes:>6.0f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each level and preset")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    rng = Random(options.seed)
    print("Milliseconds of CPU, and the megabytes that the slowest position allocates.")
    print(f"{'':34} positions  median    95th   worst  under 50   exact    MB")
    for offset, preset in enumerate(TEN_BY_TEN):
        games = list(played_games(PRESETS[preset], options.games, options.seed + 10 * offset))
        measure(f"{preset}, in order", games)
        measure(f"{preset}, each alone", games, cold=True)
    measure("standard, scribbled hits", scribbles(PRESETS["standard"], 10 * options.games, rng))
    for name in ("russian", "german", "15×15"):
        rules = (PRESETS | LARGE_FLEETS)[name]
        measure(name, [charts[::4] for charts in played_games(rules, 1, options.seed)])
        measure(f"{name}, scribbled", scribbles(rules, 2 * options.games, rng))


if __name__ == "__main__":
    main()
