"""Whether accuracy tracks strength: searchers from random to Hard, on the same fleets.

Run as `python -m tests.benchmarks.accuracy`. Grading is the slow part, so it takes only the first
few of each searcher's games.
"""

import argparse
from itertools import islice
from math import sqrt
from statistics import correlation, fmean, stdev

from games.engine.actions import Search
from games.engine.arena import hidden_fleets, hunts
from games.engine.computer import Level, choose_cells
from games.engine.game import Game
from games.engine.odds import compute_odds
from games.engine.review import accuracy, grade_move, moves_of
from games.engine.rules import HUNTER, PRESETS

SEED = 2026
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def at_random(chart, count, rng):
    return (rng.choice(chart.unsearched),)


def neighbours(chart, count, rng):
    near = {hit.cell.shifted(*step) for hit in chart.hits for step in STEPS}
    return (rng.choice([cell for cell in chart.unsearched if cell in near] or chart.unsearched),)


def on_a_checkerboard(pick):
    """It follows up a hit as Normal does."""

    def searcher(chart, count, rng):
        ruled_out = chart.ruled_out()
        dark = [cell for cell in chart.unsearched if sum(cell) % 2 == 0 and cell not in ruled_out]
        if chart.hits or not dark:
            return choose_cells(Level.NORMAL, chart, count, rng)
        return (pick(dark, rng),)

    return searcher


SEARCHERS = {
    "Random": at_random,
    "Easy": Level.EASY,
    "Random, then a hit's neighbours": neighbours,
    "Normal": Level.NORMAL,
    "Checkerboard in reading order": on_a_checkerboard(lambda dark, rng: dark[0]),
    "Checkerboard in random order": on_a_checkerboard(lambda dark, rng: rng.choice(dark)),
    "Hard": Level.HARD,
}


def measure(searcher, rules, games, graded):
    """The searches of each game, and the accuracy of the first `graded`, in per cent."""
    fleets = hidden_fleets(Level.HARD, rules, SEED)
    played = list(islice(hunts(searcher, rules, fleets, SEED), games))
    return [len(hunt.searches) for hunt in played], [score(hunt, rules) for hunt in played[:graded]]


def score(hunt, rules):
    game = Game.hunt(rules, hunt.fleet)
    for cell in hunt.searches:
        game = game.play(Search(HUNTER, (cell,)))
    moves = moves_of(game, HUNTER)
    return 100 * accuracy(grade_move(move, compute_odds(move.chart)) for move in moves)


def with_error(values):
    return f"{fmean(values):.1f} ± {stdev(values) / sqrt(len(values)):.1f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=["standard", "short", "classic"], default="standard")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--graded", type=int, default=30)
    options = parser.parse_args()
    means = []
    for name, searcher in SEARCHERS.items():
        row = measure(searcher, PRESETS[options.preset], options.games, options.graded)
        means.append(list(map(fmean, row)))
        print(f"| {name} | {' | '.join(map(with_error, row))} |", flush=True)
    print(f"Correlation: {correlation(*zip(*means, strict=True)):.2f}")
