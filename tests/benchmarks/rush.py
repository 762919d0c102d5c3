"""Presses while a class signs up and 200 phones stall: python -m tests.benchmarks.rush

Against the default command, with its one worker, 30 players press once a second. Only the presses
made while the class's passwords are being hashed are counted.
"""

import asyncio
import socket
import time
from contextlib import ExitStack
from functools import partial
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.in_process import set_up_django
from tests.hosting.remote import at_once, remote_player
from tests.server import Server

set_up_django()  # The players share code with tests that import the models.

from tests.benchmarks.bots import Bot, seat_players  # noqa: E402
from tests.online.people import PASSWORD  # noqa: E402

PLAYERS, PUPILS, STALLED = 30, 30, 200
HEAD_ONLY = b"POST /play/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n"
FORMS = {
    "sign-up": ("Create account", {"password1": PASSWORD, "password2": PASSWORD}),
    "sign-in": ("Sign in", {"password": PASSWORD}),
}


def ready_to_send(server, form):
    """For each pupil, the press that is left once the form is filled in."""
    button, fields = FORMS[form]
    for number in range(PUPILS):
        pupil = remote_player(server)
        pupil.open(f"/account/{form}/")
        yield partial(pupil.press, button, username=f"Pupil {number}", **fields)


async def measure(server):
    times, rng = [], Random(1)
    bots = [
        Bot(player, rng, lambda _kind, _status, taken: times.append(1000 * taken))
        for player in seat_players(server, PLAYERS)
    ]
    playing = asyncio.gather(*(bot.play(1, 1, float("inf")) for bot in bots))
    await asyncio.sleep(4)
    print("The class  takes, s  let in  others' median, ms    99th")
    for form in FORMS:
        pupils = await asyncio.to_thread(list, ready_to_send(server, form))
        with ExitStack() as stalled:
            for _phone in range(STALLED):
                phone = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                phone.sendall(HEAD_ONLY)
            times.clear()
            began = time.monotonic()
            pages = await asyncio.to_thread(at_once, pupils)
            seconds = time.monotonic() - began
        let_in = sum(page.url == "/" for page in pages)
        slow = quantiles(times, n=100, method="inclusive")[98]
        print(f"{form:<10} {seconds:8.1f} {let_in:7} {median(times):19.1f} {slow:7.1f}")
    if playing.done():
        playing.result()  # Only an error ends a player.
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    for bot in bots:
        bot.connection.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(folder) as server:
        asyncio.run(measure(server))
