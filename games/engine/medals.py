"""A hunt's medal, measured against what the computer's levels need for that very fleet."""

from enum import StrEnum
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.engine.arena import hunt
from games.engine.computer import Level
from games.engine.fleet import Fleet
from games.engine.rules import Rules

RUNS = 16


class Medal(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


class Bars(NamedTuple):
    """The most searches that earn each medal."""

    gold: int
    silver: int
    bronze: int

    @classmethod
    def from_levels(cls, *, hard: int, normal: int, easy: int) -> "Bars":
        """A weaker level may be lucky with a fleet, and each medal must still be within reach."""
        silver = max(normal, hard + 1)
        return cls(hard, silver, max(easy, silver + 1))

    def medal_for(self, searches: int) -> Medal | None:
        return next(
            (medal for medal, bar in zip(Medal, self, strict=True) if searches <= bar), None
        )


def mean_searches(level: Level, rules: Rules, fleet: Fleet) -> int:
    return round(fmean(len(hunt(level, rules, fleet, Random(run)).searches) for run in range(RUNS)))
