"""The queue: it takes orders, keeps its analysts busy, and remembers what they found."""

import logging
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from threading import Condition, Thread
from typing import NamedTuple, Protocol

from games.analysis.jobs import Job
from games.analysis.orders import Asker, Orders, Urgency

# About 1.5 kB each on a Standard sea: room for a class of 40 to review two games apiece.
MOST_REMEMBERED = 8192

logger = logging.getLogger(__name__)


class Runner(Protocol):
    def run(self, job: Job) -> bytes: ...
    def close(self) -> None: ...


class Reply(NamedTuple):
    """The `results` run up to the first unfinished job, with None for a job that failed."""

    results: list[bytes | None]
    waiting: int
    is_refused: bool = False


class Queue:
    """Any thread may `ask`. Each analyst has a thread here, which only waits for it."""

    def __init__(self, analysts: Iterable[Runner]) -> None:
        self._changed = Condition()
        self._orders = Orders()
        self._running: set[Job] = set()
        self._results: OrderedDict[Job, bytes | None] = OrderedDict()
        self._is_closed = False
        self._threads = [Thread(target=self._work, args=[one], daemon=True) for one in analysts]
        for thread in self._threads:
            thread.start()

    def ask(self, asker: Asker, urgency: Urgency, jobs: Sequence[Job], seconds: float) -> Reply:
        """Order those jobs that are not done, and wait up to `seconds` for them."""

        def is_done() -> bool:
            return all(job in self._results for job in reversed(jobs))

        with self._changed:
            is_refused = False
            if not is_done():
                self._orders.tidy(self._results)
                is_refused = not self._orders.place(asker, urgency, jobs)
                self._changed.notify_all()
                self._changed.wait_for(is_done, 0 if is_refused else seconds)
            done = list(takewhile(self._results.__contains__, jobs))
            reply = Reply(
                [self._results[job] for job in done], len(self._orders.waiting(urgency)), is_refused
            )
            for job in set(done):
                self._results.move_to_end(job)
                # A failure is told once, so that asking again tries again.
                if self._results[job] is None:
                    del self._results[job]
            return reply

    def close(self) -> None:
        """Each analyst finishes the job in hand, and ends."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _work(self, analyst: Runner) -> None:
        # The lock is held from one job to the next, so that an idle analyst cannot step in between.
        with self._changed:
            while not self._is_closed:
                self._orders.tidy(self._results)
                if job := self._orders.take_turn(analyst, self._running):
                    self._run(analyst, job)
                    self._changed.notify_all()
                else:
                    self._changed.wait()
        analyst.close()

    def _run(self, analyst: Runner, job: Job) -> None:
        self._running.add(job)
        self._changed.release()
        try:
            result = analyst.run(job)
        except Exception:
            logger.exception("A job of analysis failed")
            result = None
        finally:
            self._changed.acquire()
        self._running.remove(job)
        self._results[job] = result
        if len(self._results) > MOST_REMEMBERED:
            self._results.popitem(last=False)
