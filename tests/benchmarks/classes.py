"""Live classes over HTTP, against a server of its own: python -m tests.benchmarks.classes

The classes take the three activities in turn. Every pupil has a device, even in pairs, and waits
for news as a page does. All come from one address.
"""

import argparse
import asyncio
from collections import defaultdict
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic, process_time

from tests.benchmarks.in_process import set_up_django
from tests.benchmarks.processes import cpu_seconds
from tests.server import Server

set_up_django()  # The players share code with tests that import the models.

from tests.benchmarks.lesson import Lesson  # noqa: E402

ACTIVITIES = ["matches", "hunt", "pairs"]


async def measure(server, options):
    times, errors, rng = defaultdict(list), [], Random(1)

    def note(kind, status, taken):
        for row in ("all", kind):
            times[row].append(1000 * taken)
        if status >= 400:
            errors.append(status)

    activities = list(islice(cycle(ACTIVITIES), options.classes))
    lessons = [Lesson(server, activity, options.pupils, rng, note) for activity in activities]
    workers, began = server.workers(), monotonic()
    before, own, until = cpu_seconds(workers), process_time(), began + options.seconds
    starts = (began + 2 + options.apart * number for number in range(len(lessons)))
    await asyncio.gather(
        *(lesson.teach(at, until) for lesson, at in zip(lessons, starts, strict=True)),
        *(pupil.attend(options.pace, until) for lesson in lessons for pupil in lesson.pupils),
    )
    print("Seconds   all joined  half have a game  all have a game")
    for activity, lesson in zip(activities, lessons, strict=True):
        seating = lesson.seating_seconds
        figures = (lesson.joining_seconds, median(seating), max(seating))
        print("{:<9} {:10.2f} {:17.2f} {:16.2f}".format(activity, *figures))
    print("Milliseconds  requests  median    95th    99th")
    for kind, taken in times.items():
        cuts = quantiles(taken * 2, n=100, method="inclusive")  # One class starts only once.
        print(f"{kind:<13} {len(taken):8}", *(f"{cuts[n]:7.1f}" for n in (49, 94, 98)))
    used = (cpu_seconds(workers) - before, process_time() - own)
    presses = len(times["class press"]) / options.seconds
    print(f"Errors: {len(errors)}. Presses a second: {presses:.1f}")
    print("Cores used: server {:.2f}, pupils {:.2f}".format(*(s / options.seconds for s in used)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=1)
    parser.add_argument("--pupils", type=int, default=35)
    parser.add_argument("--pace", type=float, default=3, help="seconds between a pupil's presses")
    parser.add_argument("--apart", type=float, default=2, help="seconds from one start to the next")
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    if options.seconds < options.apart * options.classes + 10:
        parser.error("The run must last 10 seconds longer than the classes take to start.")
    with TemporaryDirectory() as folder, Server(folder) as server:
        asyncio.run(measure(server, options))


if __name__ == "__main__":
    main()
