"""The threads that run Django, which take presses before news, and news before analysis."""

import re
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from itertools import count
from queue import PriorityQueue
from threading import Lock, Thread
from typing import Any, NoReturn

_ANALYSIS = re.compile(r"/(review|lab|history/accuracy)/|.*/(result|entries)/$")
# For how many seconds later requests of the more urgent kinds may overtake one. That is all
# they may do, so an overload slows every kind and starves none.
_NEWS_GIVES_WAY, _ANALYSIS_GIVES_WAY = 0.1, 1.0


def gives_way_for(method: str, path: str, query: bytes) -> float:
    if method == "POST":
        return 0
    if _ANALYSIS.match(path):
        return _ANALYSIS_GIVES_WAY
    return _NEWS_GIVES_WAY if b"seen=" in query else 0


class Threads:
    """A job runs by itself for `alone_seconds`, and then the next may start beside it."""

    def __init__(self, number: int, alone_seconds: float = 0) -> None:
        self._jobs: PriorityQueue[tuple[float, int, Callable[[], Any], Future[Any]]] = (
            PriorityQueue()
        )
        self._order, self._alone_seconds = count(), alone_seconds
        self._taking = Lock()
        self._latest: list[Future[Any]] = []
        self._alone_until = 0.0
        for _thread in range(number):
            Thread(target=self._work, daemon=True).start()

    def submit(self, job: Callable[[], Any], gives_way: float = 0) -> "Future[Any]":
        future: Future[Any] = Future()
        self._jobs.put((time.monotonic() + gives_way, next(self._order), job, future))
        return future

    def _work(self) -> NoReturn:
        while True:
            with self._taking:
                wait(self._latest, max(self._alone_until - time.monotonic(), 0))
                _due, _order, job, future = self._jobs.get()
                self._latest, self._alone_until = [future], time.monotonic() + self._alone_seconds
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)
