"""The threads that run Django, which take presses before news, and news before analysis."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import count
from math import inf
from queue import PriorityQueue
from threading import Lock, Thread
from typing import Any, NoReturn

# For how many seconds later requests of the more urgent kinds may overtake one. That is all
# they may do, so an overload slows every kind and starves none.
_NEWS_GIVES_WAY, _ANALYSIS_GIVES_WAY = 0.1, 1.0


def gives_way_for(method: str, query: bytes, is_htmx: bool) -> float:
    """What a page fetches by itself is either news or analysis."""
    if method == "POST" or not is_htmx:
        return 0
    return _NEWS_GIVES_WAY if b"seen=" in query else _ANALYSIS_GIVES_WAY


@dataclass
class _Lead:
    busy_since: float = inf


class Threads:
    """One thread leads, and takes every job. Another takes over from one that turns out slow.

    With no `alone_seconds`, they all take jobs.
    """

    def __init__(self, number: int, alone_seconds: float = 0) -> None:
        self._jobs: PriorityQueue[tuple[float, int, Callable[[], Any], Future[Any]]] = (
            PriorityQueue()
        )
        self._order, self._alone_seconds = count(), alone_seconds
        self._lead, self._next_in_line = _Lead(busy_since=-inf), Lock()
        for _thread in range(number):
            Thread(target=self._take_turns if alone_seconds else self._work, daemon=True).start()

    def submit(self, job: Callable[[], Any], gives_way: float = 0) -> "Future[Any]":
        future: Future[Any] = Future()
        self._jobs.put((time.monotonic() + gives_way, next(self._order), job, future))
        return future

    def _work(self) -> NoReturn:
        while True:
            _run(*self._jobs.get()[2:])

    def _take_turns(self) -> NoReturn:
        while True:
            with self._next_in_line:
                while (left := self._lead.busy_since + self._alone_seconds - time.monotonic()) > 0:
                    time.sleep(min(left, self._alone_seconds))
                self._lead = lead = _Lead()
            while self._lead is lead:
                _due, _order, job, future = self._jobs.get()
                lead.busy_since = time.monotonic()
                _run(job, future)
                lead.busy_since = inf


def _run(job: Callable[[], Any], future: "Future[Any]") -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)
