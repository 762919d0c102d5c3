"""A class that signs up at the same moment."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from fleetsearch.server.asgi import THREADS
from tests.hosting.remote import remote_player
from tests.online.people import PASSWORD
from tests.server import FLEETSEARCH

# Each hash says that it has begun, and then takes until the test lets it go.
HELD_HASHES = """
import pathlib, time
from django.contrib.auth import hashers

def held(password, salt, iterations, **options):
    pathlib.Path({folder!r}, "begun").touch()
    while not pathlib.Path({folder!r}, "go").exists():
        time.sleep(0.01)
    return real(password, salt, 1, **options)

real, hashers.pbkdf2 = hashers.pbkdf2, held
"""


@pytest.mark.slow
def test_a_game_goes_on_while_more_pupils_sign_up_than_there_are_threads(site, tmp_path):
    command = [*FLEETSEARCH[:-1], HELD_HASHES.format(folder=str(tmp_path)) + FLEETSEARCH[-1]]
    with site.serve(command=command) as server, ThreadPoolExecutor(2 * THREADS) as threads:
        pupils = [remote_player(server) for _pupil in range(2 * THREADS)]
        for pupil in pupils:
            pupil.open("/account/sign-up/")
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        signing_up = [
            threads.submit(pupil.press, "Create account", username=f"Pupil{number}", **passwords)
            for number, pupil in enumerate(pupils)
        ]
        try:
            while not (tmp_path / "begun").exists() and not signing_up[0].done():
                time.sleep(0.01)
            player = remote_player(server)
            player.start()
            assert player.deploy().kind == "searching"
            assert not any(one.done() for one in signing_up)
        finally:
            (tmp_path / "go").touch()
        assert {one.result().url for one in signing_up} == {"/"}
