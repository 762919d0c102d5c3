"""Browser tests run against the real server, and fail on any console error."""

import pytest

from tests.browser.chromium import find_chromium, launch_options
from tests.browser.player import PHONE, BrowserPlayer
from tests.server import running_server

DESKTOP = {"width": 1280, "height": 800}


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
        context.set_default_timeout(15_000)
        context.on(
            "console", lambda note: note.type == "error" and console_errors.append(note.text)
        )
        context.on("weberror", lambda problem: console_errors.append(str(problem.error)))
        return BrowserPlayer(context.new_page(), at, touch=phone, scripts=scripts)

    yield make
    for context in contexts:
        context.close()
