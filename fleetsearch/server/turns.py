"""Letting a worker's threads take one request at a time, for as long as the requests are quick.

Threads that run at once share one interpreter, so each takes several times as long, and holds
SQLite's one write lock for that much longer.
"""

from collections.abc import Iterable
from threading import Event, Lock
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# Several presses' worth, and still too short for a player to notice.
LONGEST_WAIT_SECONDS = 0.05


class InTurn:
    """First come, first served, but nobody waits long behind a password's hash or a review."""

    def __init__(self, application: WSGIApplication, wait: float = LONGEST_WAIT_SECONDS) -> None:
        self._application = application
        self._wait = wait
        self._guard = Lock()
        self._last_is_done = Event()
        self._last_is_done.set()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_done = Event()
        with self._guard:
            ahead_is_done, self._last_is_done = self._last_is_done, is_done
        ahead_is_done.wait(self._wait)
        try:
            return self._application(environ, start_response)
        finally:
            is_done.set()
