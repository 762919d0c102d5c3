"""One analysis queue for the whole server: the supervisor keeps it, and workers call it.

They talk over a local socket, or a named pipe on Windows, that opens only to the key which
`multiprocessing` gives this process's children.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from multiprocessing import AuthenticationError, current_process
from multiprocessing.connection import Client, Listener
from threading import Thread, Timer, local
from typing import Any

from games.analysis.analysts import Analyst
from games.analysis.jobs import Job, odds_job
from games.analysis.orders import Asker, Urgency
from games.analysis.queue import Queue, Reply
from games.engine.chart import Chart
from games.engine.rules import PRESETS

# Late enough to slow no start, and early enough that no class waits for the analysts to load.
WARM_UP_AFTER_SECONDS = 5


class QueueServer:
    def __init__(self, analysts: int) -> None:
        self._queue = Queue(Analyst() for _analyst in range(analysts))
        self._listener = Listener(backlog=64, authkey=current_process().authkey)
        self.address = str(self._listener.address)
        if sys.platform != "win32":
            # Left open in a forked worker, it would keep callers waiting for a killed supervisor.
            os.register_at_fork(after_in_child=self._listener.close)
        self._warming = Timer(WARM_UP_AFTER_SECONDS, self._warm_up, [analysts])
        self._warming.daemon = True

    def start(self) -> None:
        Thread(target=self._accept, daemon=True).start()
        self._warming.start()

    def close(self) -> None:
        self._warming.cancel()
        self._queue.close()

    def _warm_up(self, analysts: int) -> None:
        for name, rules in islice(PRESETS.items(), analysts):
            self._queue.ask(Asker(browser=name), Urgency.LATER, [odds_job(Chart(rules))], 0)

    def _accept(self) -> None:
        while True:
            # A worker may die halfway through its greeting.
            with suppress(EOFError, ConnectionError, AuthenticationError):
                Thread(target=self._answer, args=[self._listener.accept()], daemon=True).start()

    def _answer(self, connection: Any) -> None:
        with connection, suppress(EOFError, OSError):
            while True:
                connection.send(self._queue.ask(*connection.recv()))


class QueueClient(local):
    """Each of a worker's threads has a connection of its own."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._connection: Any = None

    def __call__(
        self, asker: Asker, urgency: Urgency, jobs: Sequence[Job], seconds: float
    ) -> Reply:
        if not self._connection:
            self._connection = Client(self._address, authkey=current_process().authkey)
        self._connection.send((asker, urgency, jobs, seconds))
        reply: Reply = self._connection.recv()
        return reply
