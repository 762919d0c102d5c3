"""The threads that run Django, which take presses before news, and news before analysis."""

import re
import time
from collections.abc import Callable
from concurrent.futures import Future
from itertools import count
from queue import PriorityQueue
from threading import Thread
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
    def __init__(self, number: int) -> None:
        self._jobs: PriorityQueue[tuple[float, int, Callable[[], Any], Future[Any]]] = (
            PriorityQueue()
        )
        self._order = count()
        for _thread in range(number):
            Thread(target=self._work, daemon=True).start()

    def submit(self, job: Callable[[], Any], gives_way: float = 0) -> "Future[Any]":
        future: Future[Any] = Future()
        self._jobs.put((time.monotonic() + gives_way, next(self._order), job, future))
        return future

    def _work(self) -> NoReturn:
        while True:
            _due, _order, job, future = self._jobs.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)
