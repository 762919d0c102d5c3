"""How often each level earns each medal on the Daily sea: `python -m tests.benchmarks.medals`."""

import argparse
from collections import Counter
from random import Random
from statistics import fmean

from games.engine.arena import hunt
from games.engine.arrangement import arrange_fleet
from games.engine.computer import Level
from games.engine.medals import Bars, Medal, mean_searches
from games.engine.review import hard_run_count, hard_searches_for
from games.hunt.week import WEEK


def bars_for(rules, fleet):
    runs = [hard_searches_for(rules, fleet, run) for run in range(hard_run_count(rules))]
    normal, easy = (mean_searches(level, rules, fleet) for level in (Level.NORMAL, Level.EASY))
    return Bars.from_levels(hard=round(fmean(runs)), normal=normal, easy=easy)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=6)
    parser.add_argument("--tries", type=int, default=5, help="of each level at each fleet")
    options = parser.parse_args()
    earned, rng = {level: Counter() for level in Level}, Random("medals")
    for waters in WEEK * options.weeks:
        rules = waters.rules.as_hunt()
        fleet = arrange_fleet(rules, rng)
        bars = bars_for(rules, fleet)
        for level in [*Level] * options.tries:
            earned[level][bars.medal_for(len(hunt(level, rules, fleet, rng).searches))] += 1
    print(f"{'':8}{'Gold':>8}{'Silver':>8}{'Bronze':>8}{'None':>8}")
    for level, counts in earned.items():
        shares = (f"{counts[medal] / counts.total():8.0%}" for medal in (*Medal, None))
        print(f"{level:8}{''.join(shares)}")


if __name__ == "__main__":
    main()
