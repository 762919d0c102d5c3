"""A player's ratings as the points of a line."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

# The plot's box inside the SVG of templates/online/player.html.
LEFT, RIGHT, TOP, BOTTOM = 44, 392, 12, 128


@dataclass(frozen=True)
class RatingGraph:
    ratings: list[int]

    @classmethod
    def of(cls, results: Iterable[Any]) -> "RatingGraph | None":
        """Draw pairs of a rating and the change that led to it, which come newest first."""
        if not (oldest_first := list(results)[::-1]):
            return None
        rating, change = oldest_first[0]
        return cls([rating - change, *(rating for rating, _change in oldest_first)])

    @property
    def lowest(self) -> int:
        return min(self.ratings)

    @property
    def highest(self) -> int:
        return max(*self.ratings, self.lowest + 1)

    @property
    def points(self) -> str:
        step = (RIGHT - LEFT) / (len(self.ratings) - 1)
        scale = (BOTTOM - TOP) / (self.highest - self.lowest)
        return " ".join(
            f"{LEFT + step * game:.0f},{BOTTOM - scale * (rating - self.lowest):.0f}"
            for game, rating in enumerate(self.ratings)
        )
