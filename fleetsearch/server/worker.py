"""What each worker process does before its first request."""

import atexit
import gc
import multiprocessing
import os
import signal
from threading import Thread

from django.conf import settings

from fleetsearch import checkpoints
from fleetsearch.server.analysis import QueueClient
from fleetsearch.server.asgi import AsgiApplication
from fleetsearch.server.held_polls import HeldPolls
from fleetsearch.server.network import Endpoint

# A request makes a few thousand, and nearly all are gone by its end.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def load(endpoint: Endpoint, queue_address: str) -> AsgiApplication:
    # Until granian sets its own, a forked worker has its parent's handler, and would miss a stop.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # End as a forked worker does. Granian's threads abort if Python is taken down around them.
    atexit.register(os._exit, 0)
    # On Windows and macOS a worker is a new interpreter, in which Django is not set up yet.
    from fleetsearch.wsgi import application  # isort: skip
    from fleetsearch.housekeeping import beat_for_ever, sweep_for_ever
    from games.analysis.asking import use_queue
    from games.news.listening import Listener

    # It depends on the port, which is not known until after the settings are read.
    settings.LAN_URL = endpoint.live_lan_url()
    settings.HOLDS_POLLS = True
    # Looking through all of Django for garbage would stop every request for a tenth of a second.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    use_queue(QueueClient(queue_address))
    for chore in (beat_for_ever, sweep_for_ever, checkpoints.make_for_ever, _stop_with_parent):
        Thread(target=chore, daemon=True).start()
    return AsgiApplication(application, HeldPolls(Listener().read))


def _stop_with_parent() -> None:
    """A worker would otherwise outlive a killed server, and keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
