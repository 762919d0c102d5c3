"""What the arena command does not measure: learning, the levels' order, and the slowest moves.

Run as `python -m tests.benchmarks.computer [learning] [order] [speed]`.
"""

import argparse
from dataclasses import replace
from itertools import islice, product
from random import Random
from statistics import fmean, stdev
from time import process_time

import numpy as np

from games.engine.arena import hidden_fleets, hunt, hunts
from games.engine.computer import Level, choose_fleet
from games.engine.rules import PRESETS, Spacing, TurnRule
from tests.benchmarks.large_fleets import LARGE_FLEETS
from tests.computer.habits import habitual_fleet, lies_along_border, touches_border

STANDARD = PRESETS["standard"]


def mean_and_error(values):
    return f"{fmean(values):.2f} ± {stdev(values) / len(values) ** 0.5:.2f}"


def learning(games, seed):
    """Each game is against a new player, of whom Expert has seen a few fleets."""
    for habit in (touches_border, lies_along_border):
        rng, searches = Random(seed), []
        for _ in range(10 * games):
            fleet, *past = (habitual_fleet(STANDARD, rng, habit, 30) for _ in range(4))
            searches.append(len(hunt(Level.EXPERT, STANDARD, fleet, rng, tuple(past)).searches))
        print(f"Searches after 3 fleets, {habit.__name__} ×30: {mean_and_error(searches)}")
    fleets, losses = hidden_fleets(Level.HARD, STANDARD, seed), []
    for index in range(15 * games):
        fleet, *past = islice(fleets, 2 + index % 10)
        hard, expert = (
            len(hunt(level, STANDARD, fleet, Random(index), tuple(past)).searches)
            for level in (Level.HARD, Level.EXPERT)
        )
        losses.append(expert - hard)
    print(f"Searches more than Hard, after 1 to 10 fleets with no habit: {mean_and_error(losses)}")


def order(games, seed):
    """Alone, Hit again needs the same searches as Alternate, so it has no rows of its own."""
    print(f"{'Mean searches, or turns in Salvo':42}    Easy  Normal    Hard")
    turn_rules = (TurnRule.ALTERNATE, TurnRule.SALVO)
    for preset, *settings in product(("standard", "short"), turn_rules, Spacing, (False, True)):
        turn_rule, spacing, identify = settings
        rules = replace(PRESETS[preset], turn_rule=turn_rule, spacing=spacing, identify=identify)
        fleets = list(islice(hidden_fleets(Level.HARD, rules, seed), games))
        easy, normal, hard = (
            fmean(game.turns for game in hunts(level, rules, fleets, seed))
            for level in (Level.EASY, Level.NORMAL, Level.HARD)
        )
        name = f"{rules.size}×{rules.size} {turn_rule} {spacing}{' identify' * identify}"
        verdict = "" if easy > normal > hard else "  OUT OF ORDER"
        print(f"{name:42}{easy:8.1f}{normal:8.1f}{hard:8.1f}{verdict}", flush=True)


def speed(games, seed):
    print(f"{'99th percentile, ms of CPU':28}    Easy  Normal    Hard  Expert  Expert's fleet")
    for name, rules in (PRESETS | LARGE_FLEETS).items():
        count = games if len(rules.fleet) <= 5 else games // 4 + 1
        fleets = list(islice(hidden_fleets(Level.HARD, rules, seed), count))
        columns = [
            [move for game in hunts(level, rules, fleets, seed) for move in game.move_seconds]
            for level in Level
        ]
        columns.append([hiding_seconds(rules, Random(seed + index)) for index in range(200)])
        cells = "".join(f"{1000 * np.percentile(times, 99):8.1f}" for times in columns)
        print(f"{name:28}{cells}", flush=True)


def hiding_seconds(rules, rng):
    began = process_time()
    choose_fleet(Level.EXPERT, rules, rng)
    return process_time() - began


def main():
    parts = {part.__name__: part for part in (learning, order, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help="(default: all)")
    parser.add_argument("--games", type=int, default=40, help="for each row; more for learning")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if unknown := options.parts - parts.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in options.parts:
        parts[name](options.games, options.seed)


if __name__ == "__main__":
    main()
