"""What a class does together, for `crowds`.

A scene gets ready, and gives a call for each pupil. The call returns the seconds that it waited, by
what it waited for.
"""

import socket
from contextlib import ExitStack, contextmanager
from functools import partial
from random import Random, uniform
from time import monotonic, sleep

from tests.hosting.remote import remote_player
from tests.online.people import PASSWORD
from tests.web.player import Page

PUPILS, STALLED = 30, 200
HEAD_ONLY = b"POST /play/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n"
HTMX = {"HX-Request": "true"}


@contextmanager
def signing(url, button, fields, _site, server):
    """Meanwhile, 200 phones have sent a POST's headers and stalled."""

    def send(pupil, name):
        began = monotonic()
        assert pupil.press(button, username=name, **fields).url == "/"
        return {"let in": monotonic() - began}

    pupils = [remote_player(server) for _pupil in range(PUPILS)]
    for pupil in pupils:
        pupil.open(url)
    with ExitStack() as stalled:
        for _phone in range(STALLED):
            phone = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.sendall(HEAD_ONLY)
        yield [partial(send, pupil, f"Pupil {number}") for number, pupil in enumerate(pupils)]


@contextmanager
def hints(_site, server):
    """Each has made up to ten random searches: early positions cost most, and these differ."""

    def ask(pupil):
        began, page = monotonic(), pupil.press("Hint")
        while button := page.first("#await-hint"):
            _pause(button.attrs["data-after"])
            page = pupil.send("look")
        assert page.text_of("#hint").startswith("Likeliest")
        return {"hint": monotonic() - began}

    rng, pupils = Random(1), [remote_player(server) for _pupil in range(PUPILS)]
    for number, pupil in enumerate(pupils):
        pupil.start("preset=standard&opponent=easy&quick=on")
        pupil.deploy()
        for _search in range(1 + number % 10):
            pupil.press(rng.choice(pupil.page.cells_that_are("unknown")))
    yield [partial(ask, pupil) for pupil in pupils]


@contextmanager
def reviews(sea, count, site, server):
    """Of different games between Normal and Hard. The page asks for the summary by itself."""

    def read(pupil, url):
        began = monotonic()
        pupil.open(url)
        pupil.client.get(f"{url}summary/", headers=HTMX)
        # Every game's first step is the same empty sea, which would be too easy.
        assert _await(pupil, f"{url}?step=2", "#judgement").css_first(".grade")
        verdict = monotonic() - began
        assert _await(pupil, f"{url}summary/", "#summary").css_first(".figures")
        return {"verdict on the second search": verdict, "whole summary": monotonic() - began}

    urls = site.backstage("finished_games", sea, count)
    yield [partial(read, remote_player(server), url) for url in urls]


def _await(pupil, url, selector):
    while True:
        part = Page(pupil.client.get(url, headers=HTMX), url).first(selector)
        if not (button := part.css_first("[data-again]")):
            return part
        _pause(button.attrs["data-again"])


def _pause(milliseconds):
    """As the page's script does."""
    sleep(int(milliseconds) / 1000 * uniform(0.5, 1.5))


SCENES = {
    "sign-up": partial(
        signing,
        "/account/sign-up/",
        "Create account",
        {"password1": PASSWORD, "password2": PASSWORD},
    ),
    "sign-in": partial(signing, "/account/sign-in/", "Sign in", {"password": PASSWORD}),
    "hints": hints,
    "standard": partial(reviews, "standard", PUPILS),
    "russian": partial(reviews, "russian", PUPILS),
    "largest": partial(reviews, "15×15", 2),
}
