import importlib

import pytest
from django.urls import clear_url_caches

from games.online.models import Player as Account
from tests.online.people import Pair, log_in, signed_in
from tests.web.player import Player


@pytest.fixture(autouse=True)
def fresh_server(db, clock, settings):
    """Every test here has a database, a clock that it can move, and a server that holds polls."""
    settings.HOLDS_POLLS = True


@pytest.fixture(params=[False, True], ids=["plain", "htmx"])
def pair(request):
    return Pair(Player(htmx=request.param), Player(htmx=request.param))


@pytest.fixture
def two():
    """For tests in which htmx makes no difference."""
    return Pair(Player(htmx=True), Player(htmx=True))


@pytest.fixture
def rivals():
    return Pair(signed_in("Ana"), signed_in("Ben"))


@pytest.fixture
def boss(client):
    """The host's client, signed in to the admin."""
    log_in(client, Account.objects.create_superuser("Boss"))
    return client


@pytest.fixture
def online(settings):
    """Call it to restart the site as FLEETSEARCH_ONLINE would."""

    def switch(position):
        settings.ONLINE, settings.STRANGERS = position != "off", position == "on"
        parts = (f"games.{part}.urls" for part in ("home", "online", "classroom"))
        for name in (*parts, settings.ROOT_URLCONF):
            importlib.reload(importlib.import_module(name))
        clear_url_caches()

    yield switch
    switch("on")
