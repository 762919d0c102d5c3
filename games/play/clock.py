"""The one countdown: for placing, for a turn, and for a round's bell."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import NamedTuple


class Stop(NamedTuple):
    """A pause or an outage, during which no clock runs. One with no `end` is still going on."""

    start: datetime
    end: datetime | None = None


@dataclass(frozen=True)
class Clock:
    seconds: float
    running_since: datetime | None = None

    def left(self, now: datetime) -> float:
        # The server may be the player's own device, whose clock can be set back.
        spent = max((now - self.running_since).total_seconds(), 0) if self.running_since else 0
        return max(self.seconds - spent, 0)

    def whole_seconds_left(self, now: datetime) -> int:
        return ceil(self.left(now))

    def has_run_out(self, now: datetime) -> bool:
        return not self.left(now)

    def started(self, now: datetime) -> "Clock":
        return Clock(self.left(now), now)

    def stopped(self, now: datetime) -> "Clock":
        return Clock(self.left(now))

    def without(self, stops: Iterable[Stop]) -> "Clock":
        """Give back the time of each stop, once, however they overlap or repeat."""
        clock = self
        for start, end in sorted(stops, key=lambda stop: stop.start):
            if clock.running_since and (end is None or clock.running_since < end):
                clock = Clock(clock.left(start), end)
        return clock
