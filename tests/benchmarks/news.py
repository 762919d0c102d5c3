"""How soon a class hears its teacher, and what waiting costs: python -m tests.benchmarks.news"""

import argparse
import asyncio
from collections import defaultdict
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from tests.benchmarks.in_process import set_up_django
from tests.benchmarks.processes import cpu_seconds, resident_megabytes
from tests.server import Server

set_up_django()  # The players share code with tests that import the models.

from tests.benchmarks.bots import Bot, seat_a_match  # noqa: E402
from tests.benchmarks.lesson import Lesson  # noqa: E402
from tests.benchmarks.waiting import HOLD_SECONDS  # noqa: E402

NEVER = 10**9
BUTTONS = ["start", "pause", "resume"] * 4
APART_SECONDS = 2


def ignore(*_response):
    pass


async def time_buttons(server, pupils):
    """Each time is from the teacher's press until a pupil has the new screen."""
    lesson, times = Lesson(server, "matches", pupils, Random(1), ignore), defaultdict(list)
    until = monotonic() + APART_SECONDS * (len(BUTTONS) + 2)

    async def teach():
        await lesson.connection.open()
        await asyncio.sleep(APART_SECONDS)
        for button in BUTTONS:
            pressed_at = await lesson.press(button)
            await asyncio.sleep(pressed_at + APART_SECONDS - monotonic())
            times[button] += [pupil.changed_at - pressed_at for pupil in lesson.pupils]
        lesson.connection.close()

    await asyncio.gather(teach(), *(pupil.attend(NEVER, until) for pupil in lesson.pupils))
    for button, seconds in times.items():
        assert min(seconds) > 0, "A pupil never heard."
        print(f"{button:<7} median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


async def cost_waiting(server, count):
    """Nine in ten are pupils before a round, and the others are placing in online matches."""
    rng = Random(1)
    pages = [Bot(one, rng, ignore) for n in range(count // 20) for one in seat_a_match(server, n)]
    while (left := count - len(pages)) > 0:
        pages += Lesson(server, "matches", min(left, 100), rng, ignore).pupils
    workers, seconds = server.workers(), 2 * HOLD_SECONDS
    until = monotonic() + HOLD_SECONDS + seconds
    waiting = asyncio.gather(*(page.play(NEVER, HOLD_SECONDS, until) for page in pages))
    await asyncio.sleep(HOLD_SECONDS)
    before = cpu_seconds(workers)
    await asyncio.sleep(seconds)
    cores = (cpu_seconds(workers) - before) / seconds
    largest = max(map(resident_megabytes, workers))
    await waiting
    print(f"{len(pages)} waiting pages: {cores:.2f} of a core. Largest worker: {largest:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=35)
    parser.add_argument("--pages", type=int, default=1000)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, Server(folder) as server:
        asyncio.run(time_buttons(server, options.pupils))
        if options.pages:
            asyncio.run(cost_waiting(server, options.pages))


if __name__ == "__main__":
    main()
