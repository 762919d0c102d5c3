"""Who is waiting for which jobs, and whose turn it is."""

from collections import deque
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from time import monotonic
from typing import NamedTuple

from games.analysis.jobs import Job

# For each urgency. A whole school may share an address, but it leaves room for others.
MOST_WAITING, MOST_FROM_AN_ADDRESS = 300, 200
MOST_JOBS = 128
# A page that is waiting asks again within a few seconds. One that does not has been left.
FORGOTTEN_AFTER_SECONDS = 15


class Urgency(IntEnum):
    NOW = 0  # One position, which somebody is looking at.
    LATER = 1  # A whole game.


class Asker(NamedTuple):
    """Addresses take turns, and so do the browsers at each."""

    address: str = ""
    browser: str = ""


@dataclass(eq=False)
class Order:
    asker: Asker
    urgency: Urgency
    turn: int
    jobs: deque[Job] = field(default_factory=deque)
    asked_at: float = 0
    # Whoever did its last job, and so has the counts that the next builds on.
    analyst: object = None


class Orders:
    """An asker has one order of each urgency, so asking for more gains no turns."""

    def __init__(self) -> None:
        self._orders: dict[tuple[Asker, Urgency], Order] = {}
        self._address_turns: dict[str, int] = {}
        self._turns = count()

    def waiting(self, urgency: Urgency) -> list[Asker]:
        return [asker for asker, its_urgency in self._orders if its_urgency is urgency]

    def place(self, asker: Asker, urgency: Urgency, jobs: Sequence[Job]) -> bool:
        """Put these jobs in place of the asker's earlier ones, and say whether there was room."""
        if (asker, urgency) not in self._orders:
            others = self.waiting(urgency)
            neighbours = sum(other.address == asker.address for other in others)
            if len(others) >= MOST_WAITING or neighbours >= MOST_FROM_AN_ADDRESS:
                return False
            self._orders[asker, urgency] = Order(asker, urgency, next(self._turns))
            self._address_turns.setdefault(asker.address, next(self._turns))
        order = self._orders[asker, urgency]
        order.jobs, order.asked_at = deque(jobs[:MOST_JOBS]), monotonic()
        return True

    def tidy(self, done: Container[Job]) -> None:
        """Drop the jobs that are done, and the orders that are finished or forgotten."""
        forgotten = monotonic() - FORGOTTEN_AFTER_SECONDS
        for key, order in list(self._orders.items()):
            while order.jobs and order.jobs[0] in done:
                order.jobs.popleft()
            if not order.jobs or order.asked_at < forgotten:
                del self._orders[key]
        addresses = {asker.address for asker, _urgency in self._orders}
        self._address_turns = {address: self._address_turns[address] for address in addresses}

    def take_turn(self, analyst: object, running: Container[Job]) -> Job | None:
        """Take this analyst's next job, if there is one that nobody is `running`."""

        def rank(order: Order) -> tuple[int, ...]:
            is_anothers = order.urgency is Urgency.LATER and order.analyst not in (None, analyst)
            return order.urgency, is_anothers, self._address_turns[order.asker.address], order.turn

        free = (order for order in self._orders.values() if order.jobs[0] not in running)
        if not (order := min(free, key=rank, default=None)):
            return None
        order.analyst = analyst
        order.turn = self._address_turns[order.asker.address] = next(self._turns)
        return order.jobs[0]
