"""One side's whole game in figures that part skill from luck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from random import Random
from statistics import fmean

from games.engine.arena import hunt
from games.engine.chart import Result
from games.engine.computer import Level
from games.engine.fleet import Fleet
from games.engine.game import Game
from games.engine.review.advice import Advice, advice_from
from games.engine.review.moves import Move
from games.engine.review.verdicts import Grade, Verdict
from games.engine.rules import Rules, Seat

HARD_RUNS = 5
_MOST_PAR_RUNS, _PAR_CELLS = 25, 1_600
_MOMENTS = 3


@dataclass(frozen=True)
class Summary:
    """`race` is the hits made after 0, 1, 2… searches. A moment is a move's number and its cost."""

    accuracy: float | None
    expected_hits: float
    wasted: int
    moments: tuple[tuple[int, float], ...]
    race: tuple[int, ...]
    advice: Advice | None

    @property
    def searches(self) -> int:
        return len(self.race) - 1

    @property
    def hits(self) -> int:
        return self.race[-1]

    @property
    def luck(self) -> float:
        return self.hits - self.expected_hits


def summarise(moves: Sequence[Move], grades: Sequence[Sequence[Grade]]) -> Summary:
    """`grades` has the grades of each move."""
    every = list(chain.from_iterable(grades))
    found = (finding.result is not Result.WATER for move in moves for finding in move.findings)
    costs = {number: sum(grade.cost for grade in move) for number, move in enumerate(grades, 1)}
    costliest = sorted(costs.items(), key=lambda moment: -moment[1])[:_MOMENTS]
    return Summary(
        accuracy=accuracy(grades),
        expected_hits=sum(grade.chance for grade in every),
        wasted=sum(grade.verdict is Verdict.WASTED for grade in every),
        moments=tuple((number, cost) for number, cost in costliest if cost),
        race=tuple(accumulate(map(int, found), initial=0)),
        advice=advice_from(every),
    )


def accuracy(grades: Iterable[Iterable[Grade]]) -> float | None:
    """From 0 to 1, or None for a side that never searched."""
    qualities = [grade.quality for move in grades for grade in move]
    return fmean(qualities) if qualities else None


def hard_run_count(rules: Rules) -> int:
    """A hunt is scored against Hard's mean, so it takes more runs: as many as its sea affords."""
    affordable = min(_PAR_CELLS // rules.size**2, _MOST_PAR_RUNS)
    return max(affordable, HARD_RUNS) if rules.hunt else HARD_RUNS


def hard_searches(game: Game, seat: Seat, run: int) -> int:
    """How many searches Hard takes to find the fleet that `seat` was looking for."""
    return hard_searches_for(game.rules, game.fleet_of(seat.other), run)


def hard_searches_for(rules: Rules, fleet: Fleet, run: int) -> int:
    return len(hunt(Level.HARD, rules, fleet, Random(run)).searches)
