"""Habits that the server's processes share."""

import gc
import multiprocessing
import os
import signal
from threading import Thread


def collect_garbage_seldom() -> None:
    """At Python's own threshold it would take a tenth of the start, and run in every request."""
    gc.set_threshold(10_000)


def stop_with_parent() -> None:
    """A child would otherwise outlive a killed server, and a worker would keep its port."""
    Thread(target=_wait_for_parent, daemon=True).start()


def _wait_for_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
