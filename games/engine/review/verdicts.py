"""What can be said of a search. The web layer finds the words."""

from enum import StrEnum
from typing import NamedTuple

from games.engine.geometry import Cell


class Verdict(StrEnum):
    """From best to worst."""

    BEST = "best"
    SOUND = "sound"
    WEAK = "weak"
    POOR = "poor"
    WASTED = "wasted"

    @property
    def is_mistake(self) -> bool:
        return self not in (Verdict.BEST, Verdict.SOUND)


class Ground(StrEnum):
    """Why a search got its verdict."""

    LIKELIEST = "likeliest"
    FORCED = "forced"
    LESS_LIKELY = "less-likely"
    BORDER = "border"
    LEFT_HIT = "left-hit"
    WRONG_SIDE = "wrong-side"
    BESIDE_WRECK = "beside-wreck"
    BESIDE_HIT = "beside-hit"
    NO_FIT = "no-fit"
    NO_LAYOUT = "no-layout"


class Grade(NamedTuple):
    """`quality` runs from 0 to 1. `rival` is the cell passed over for it, or `cell` itself."""

    cell: Cell
    verdict: Verdict
    ground: Ground
    quality: float
    chance: float
    rival: Cell
    rival_chance: float

    @property
    def cost(self) -> float:
        """The chance of a hit that a mistake gave away."""
        return self.rival_chance - self.chance if self.verdict.is_mistake else 0.0


def figure(chance: float) -> float:
    """The percentage that a grid shows, with 0.5 for anything possible under 1.

    Rounding never makes the possible look impossible, or the likely look certain.
    """
    if 0 < chance < 0.01:
        return 0.5
    return min(round(100 * chance), 99) if chance < 1 else 100
