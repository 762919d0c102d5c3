"""Real games over HTTP against a server of its own: python -m tests.benchmarks.load

Each player has a connection, and sends what htmx would. Among them are a live class and hunters of
the Daily sea. Memory is read from /proc.
"""

import argparse
import asyncio
import time
from collections import defaultdict
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.in_process import set_up_django
from tests.benchmarks.processes import cpu_seconds, resident_megabytes, stolen_seconds
from tests.server import Server

set_up_django()  # The players share code with tests that import the models.

from tests.benchmarks.bots import Bot, seat_players  # noqa: E402
from tests.benchmarks.lesson import Lesson  # noqa: E402

SAMPLES, LARGEST_CLASS = 10, 35


async def sample_intervals(workers, times, seconds):
    """Shows whether slow answers come in a burst, and whether the machine was slower then."""
    rows = []
    for _sample in range(SAMPLES):
        answered, cpu, stolen = len(times), cpu_seconds(workers), stolen_seconds()
        await asyncio.sleep(seconds / SAMPLES)
        if len(latest := times[answered:]) > 1:
            slow = quantiles(latest, n=100, method="inclusive")[98]
            cost = 1000 * (cpu_seconds(workers) - cpu) / len(latest)
            cores_stolen = (stolen_seconds() - stolen) * SAMPLES / seconds
            rows.append((slow, cost, cores_stolen, max(map(resident_megabytes, workers))))
    return rows


async def measure(server, count, pace, arrival, seconds, hints, quick=False):
    times, errors, rng, workers = defaultdict(list), [], Random(1), server.workers()

    def note(kind, status, taken):
        for row in ("all", kind):
            times[row].append(1000 * taken)
        if status >= 400:
            errors.append(status)

    lesson = Lesson(server, "matches", min(count // 10, LARGEST_CLASS), rng, note, quick)
    others = seat_players(server, count - len(lesson.pupils))
    bots = [Bot(player, rng, note, hints, quick) for player in others]
    before, own_cpu = {pid: cpu_seconds([pid]) for pid in workers}, time.process_time()
    until = time.monotonic() + seconds
    playing = [
        lesson.teach(time.monotonic() + arrival, until),
        *(pupil.attend(pace, until) for pupil in lesson.pupils),
        *(bot.play(pace, arrival, until) for bot in bots),
    ]
    intervals, *endings = await asyncio.gather(
        sample_intervals(workers, times["all"], seconds), *playing, return_exceptions=True
    )
    used = [cpu_seconds([pid]) - cpu for pid, cpu in before.items()]
    own_cpu = time.process_time() - own_cpu
    print("Milliseconds  requests  a second  median    95th    99th")
    for kind, taken in times.items():
        cuts = quantiles(taken * 2, n=100, method="inclusive")  # The class starts only once.
        figures = (len(taken) / seconds, cuts[49], cuts[94], cuts[98])
        print(f"{kind:<13} {len(taken):8}  ", *(f"{figure:7.1f}" for figure in figures))
    stopped = [repr(error) for error in endings if error]
    print(f"Errors: {len(errors)}. Players stopped by one: {len(stopped)}", *stopped[:3])
    print(f"Games played to the end: {sum(bot.games_finished for bot in bots)}")
    cores = " + ".join(f"{cpu / seconds:.2f}" for cpu in used)
    print(f"Cores used: workers {cores}, players {own_cpu / seconds:.2f}")
    print(f"Server's CPU for a request: {1000 * sum(used) / len(times['all']):.1f} ms")
    print("Tenth  99th, ms  CPU a request, ms  cores stolen  largest worker, MB")
    for tenth, (slow, cost, stolen, megabytes) in enumerate(intervals, 1):
        print(f"{tenth:5} {slow:9.1f} {cost:18.1f} {stolen:13.2f} {megabytes:19.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=30)
    parser.add_argument("--pace", type=float, default=1, help="seconds between a player's presses")
    parser.add_argument("--quick", action="store_true", help="Quick search; the pace is of turns")
    parser.add_argument("--arrival", type=float, default=10, help="seconds in which players begin")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--hints", type=float, default=0, help="share of solo turns with a hint")
    options = parser.parse_args()
    plan = (options.players, options.pace, options.arrival, options.seconds, options.hints)
    with TemporaryDirectory() as folder, Server(folder) as server:
        asyncio.run(measure(server, *plan, options.quick))


if __name__ == "__main__":
    main()
