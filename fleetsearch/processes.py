"""Habits that the server's processes share."""

import ctypes
import gc
import multiprocessing
import os
import platform
import signal
from threading import Thread

_M_ARENA_MAX = -8  # From glibc's malloc.h.


def collect_garbage_seldom() -> None:
    """At Python's own threshold it would take a tenth of the start, and run in every request."""
    gc.set_threshold(10_000)


def share_one_heap() -> None:
    """glibc would give each thread its own, and each would keep what its largest request took."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def stop_with_parent() -> None:
    """A child would otherwise outlive a killed server, and a worker would keep its port."""
    Thread(target=_wait_for_parent, daemon=True).start()


def _wait_for_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
