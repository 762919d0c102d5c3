"""What each worker process does before its first request."""

import gc
import multiprocessing
import os
import signal
from threading import Thread
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.db import connection
from django.urls import reverse

from fleetsearch.server.turns import InTurn


def load(lan_url: str) -> WSGIApplication:
    # On Windows and macOS a worker is a new interpreter, in which Django is not set up yet.
    from fleetsearch.wsgi import application  # isort: skip
    from fleetsearch.housekeeping import sweep_for_ever

    # It depends on the port, which is not known until after the settings are read.
    settings.LAN_URL = lan_url
    reverse("home")  # Imports every view.
    calm_the_collector()
    Thread(target=sweep_for_ever, daemon=True).start()
    Thread(target=_stop_with_parent, daemon=True).start()
    return InTurn(application) if connection.vendor == "sqlite" else application


def calm_the_collector() -> None:
    # What is loaded by now lives for good, and walking it would make each collection a pause.
    gc.freeze()
    # At Python's own threshold, every request would set off a collection or two.
    gc.set_threshold(10_000)


def _stop_with_parent() -> None:
    """A worker that outlived a killed server would keep its port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
