"""What each worker process does before its first request."""

import gc
from threading import Thread
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.db import connection
from django.urls import reverse

from fleetsearch.processes import collect_garbage_seldom, share_one_heap, stop_with_parent
from fleetsearch.server.checkpoints import checkpoint_for_ever
from fleetsearch.server.turns import InTurn


def load(lan_url: str) -> WSGIApplication:
    # On Windows and macOS a worker is a new interpreter, in which Django is not set up yet.
    from fleetsearch.wsgi import application  # isort: skip
    from fleetsearch.housekeeping import sweep_for_ever

    # It depends on the port, which is not known until after the settings are read.
    settings.LAN_URL = lan_url
    reverse("home")  # Imports every view.
    calm_the_collector()
    share_one_heap()
    Thread(target=sweep_for_ever, daemon=True).start()
    stop_with_parent()
    if connection.vendor != "sqlite":
        return application
    database = connection.settings_dict["NAME"]
    Thread(target=checkpoint_for_ever, args=[database], daemon=True).start()
    return InTurn(application)


def calm_the_collector() -> None:
    # What is loaded by now lives for good, and walking it would make each collection a pause.
    gc.freeze()
    collect_garbage_seldom()
