"""Who plays whom among the people waiting for a ranked match."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

FIRST_RANGE = 100
RANGE_PER_SECOND = 20


class Waiter(NamedTuple):
    rating: int
    seconds_waited: float
    player: int

    @property
    def rating_range(self) -> float:
        return FIRST_RANGE + RANGE_PER_SECOND * self.seconds_waited


def opponent_for(player: int, waiters: Iterable[Waiter]) -> int | None:
    """The nearest ratings pair off first, once the gap is within the range of either of them."""
    left = sorted(waiters)
    while True:
        neighbours = [
            (higher.rating - lower.rating, -max(lower.seconds_waited, higher.seconds_waited), i)
            for i, (lower, higher) in enumerate(pairwise(left))
            if higher.rating - lower.rating <= max(lower.rating_range, higher.rating_range)
        ]
        if not neighbours:
            return None
        position = min(neighbours)[-1]
        pair = {left.pop(position).player, left.pop(position).player}
        if player in pair:
            return (pair - {player}).pop()
