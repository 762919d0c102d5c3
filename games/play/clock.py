"""A countdown held by the server. The time is passed in, in seconds since the epoch."""

from dataclasses import dataclass
from datetime import UTC, datetime
from time import time


def current_time() -> float:
    return time()


def current_datetime() -> datetime:
    return datetime.fromtimestamp(time(), UTC)


@dataclass(frozen=True)
class Clock:
    seconds: float
    running_since: float | None = None

    def left(self, now: float) -> float:
        # The server may be the player's own device, whose clock can be set back.
        spent = 0 if self.running_since is None else max(now - self.running_since, 0)
        return max(self.seconds - spent, 0)

    def started(self, now: float) -> "Clock":
        return Clock(self.left(now), now)

    def stopped(self, now: float) -> "Clock":
        return Clock(self.left(now))
