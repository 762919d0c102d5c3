"""The processes that run jobs. They give way to presses, and never outlive the server."""

import logging
import multiprocessing
import os
import sys
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import nullcontext
from threading import Thread

from games.analysis.jobs import Job
from games.terminal import out_of_earshot

USUAL_COUNT = min(os.cpu_count() or 1, 2)
# A press gets three quarters of a core that it shares with an analyst, which still gets on.
_NICENESS = 5

logger = logging.getLogger(__name__)


class Analyst:
    """An analyst is one process, which starts with its first job.

    It has a pool to itself, so that its death spoils no other's job, and so that the queue can
    give it the positions of one game in a row.
    """

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def run(self, job: Job) -> bytes:
        try:
            return self._run(job)
        except BrokenExecutor:
            logger.warning("An analyst died, and is replaced")
            return self._run(job)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()
            self._pool = None

    def _run(self, job: Job) -> bytes:
        # A fork would copy the server's threads' locks, its sockets and its memory.
        spawn = multiprocessing.get_context("spawn")
        try:
            # The pool starts its process as it takes a first job.
            with nullcontext() if self._pool else out_of_earshot():
                self._pool = self._pool or ProcessPoolExecutor(1, spawn, _settle_in)
                outcome = _submit(self._pool, job)
            return outcome.result()
        except BrokenExecutor:
            self.close()
            raise


def _submit(pool: ProcessPoolExecutor, job: Job) -> Future[bytes]:
    try:
        return pool.submit(job.run)
    except BrokenExecutor:
        raise
    except RuntimeError:
        sys.exit()  # Python is exiting, and has closed its pools. This ends only the thread.


def _settle_in() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    Thread(target=_stop_with_parent, daemon=True).start()


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
