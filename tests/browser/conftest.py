"""Browser tests run against the real server, and fail on any console error."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import find_chromium, launch_options
from tests.browser.player import PHONE, BrowserPlayer
from tests.server import run_python, running_server

DESKTOP = {"width": 1280, "height": 800}
# In milliseconds. Some pages ask for news only every three seconds, and the machine may be busy.
PATIENCE = 15_000
FIX_THE_GAME = """
from games.sessions import SessionStore
session = SessionStore("{key}")
session["game"] |= {{"actions": ["2 fleet {fleet}", "1 fleet {fleet}"], "seed": "fixed"}}
session.save()
"""
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser_type_launch_args(need):
    need(find_chromium(), "Chromium, on the PATH or named by FLEETSEARCH_CHROMIUM")
    return launch_options()


@pytest.fixture(scope="session")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def address(browser, data_dir):
    with running_server(data_dir) as address:
        yield address


@pytest.fixture
def console_errors():
    """A test that provokes errors clears this list."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_player(browser, address, console_errors):
    """Makes players, each in a browser profile of their own."""
    contexts = []

    def make(*, phone=False, scripts=True, at=address, **options):
        options.setdefault("viewport", PHONE if phone else DESKTOP)
        context = browser.new_context(
            has_touch=phone, is_mobile=phone, java_script_enabled=scripts, **options
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on(
            "console", lambda note: note.type == "error" and console_errors.append(note.text)
        )
        context.on("weberror", lambda problem: console_errors.append(str(problem.error)))
        return BrowserPlayer(context.new_page(), at, touch=phone, scripts=scripts)

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def face_known_fleet(data_dir):
    """Starts a game in which both sides hide `fleet`, and the computer's searches are fixed."""

    def start(player, query, fleet):
        player.start(query)
        player.deploy()
        run_python(data_dir, FIX_THE_GAME.format(key=player.session_key, fleet=fleet))
        player.page.reload()

    return start
