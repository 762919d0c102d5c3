"""Whether the time to read a user's text grows in step with its length, up to each limit.

Run as `python -m tests.benchmarks.parsers`. Each reader gets every awkward text, and the slowest is
timed again at an eighth, a quarter, a half and all of the limit. A growth of 1 is in step with the
length, and 2 is with its square.
"""

from contextlib import suppress
from math import log
from time import thread_time

from games.engine.game_file import MOST_BYTES
from tests.benchmarks.in_process import set_up_django

LARGEST_BODY = 240_000
LONGEST_ADDRESS = 60_000


def milliseconds(read, text):
    began = thread_time()
    read(text)
    return 1000 * (thread_time() - began)


def forgiving(reader):
    def read(text):
        with suppress(*reader.refusals):
            reader.read(text)

    return read


def requests():
    """Whole requests, since Django and django-axes read them too."""
    from django.test import Client

    from tests.engine.readers import Reader

    def post(path, field, limit=LARGEST_BODY, **fields):
        def send(text):
            assert Client().post(path, {field: text, **fields}).status_code < 500

        return Reader(f"POST {path} {field}", send, limit)

    def get(path, field):
        def send(text):
            assert Client().get(path, {field: text}).status_code < 500

        # An address spells each byte with up to three characters.
        return Reader(f"GET {path} {field}", send, LONGEST_ADDRESS // 3)

    return [
        post("/settings/", "fleet"),
        post("/settings/", "columns", axes="words"),
        post("/settings/", "name1", opponent="device", name2="Ana"),
        post("/join/", "code"),
        post("/open/", "text", MOST_BYTES),
        post("/account/sign-in/", "username", password="x"),
        post("/account/sign-up/", "username"),
        get("/lab/", "sunk"),
    ]


def measure(reader):
    from tests.engine.readers import AWKWARD

    read = forgiving(reader)
    read("")
    texts = [(frame, piece) for frame in reader.frames for piece in AWKWARD]
    # A quarter of the limit finds the slowest, and spares a quadratic reader fifteen sixteenths.
    worst = max(texts, key=lambda text: milliseconds(read, reader.filled(*text, 1 / 4)))
    times = [
        min(milliseconds(read, reader.filled(*worst, share)) for _run in range(3))
        for share in (1 / 8, 1 / 4, 1 / 2, 1)
    ]
    figures = "".join(f"{time:9.2f}" for time in times)
    growth = log(times[-1] / times[0], 8)
    print(f"{reader.name:32}{reader.limit:8,}{figures}{growth:8.1f}  {worst[1]!a}", flush=True)


def main():
    set_up_django()
    from tests.engine.readers import READERS

    shares = "".join(f"{share:>9}" for share in ("1/8, ms", "1/4", "1/2", "All"))
    print(f"{'Reader':32}{'Bytes':>8}{shares}{'Growth':>8}  Slowest when repeated")
    for reader in [*READERS, *requests()]:
        measure(reader)


if __name__ == "__main__":
    main()
