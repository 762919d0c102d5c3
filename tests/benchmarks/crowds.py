"""A class does one thing at the same instant: python -m tests.benchmarks.crowds [SCENE ...]

Against the default command, 30 other players press once a second. They are timed for as
long as the class takes. Memory is the sum of every process's own peak.
"""

import argparse
import asyncio
from contextlib import ExitStack
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.in_process import set_up_django
from tests.benchmarks.processes import peak_megabytes
from tests.hosting.remote import at_once
from tests.hosting.site import Site
from tests.server import children_of

set_up_django()  # The players share code with tests that import the models.

from tests.benchmarks.bots import Bot, seat_players  # noqa: E402
from tests.benchmarks.scenes import SCENES  # noqa: E402

OTHERS, SETTLING_SECONDS = 30, 8


async def measure(site, server, names):
    times, rng = [], Random(1)
    bots = [
        Bot(player, rng, lambda _kind, _status, taken: times.append(1000 * taken))
        for player in seat_players(server, OTHERS)
    ]
    playing = asyncio.gather(*(bot.play(1, 1, float("inf")) for bot in bots))
    await asyncio.sleep(SETTLING_SECONDS)
    for name in names:
        with ExitStack() as stack:
            pupils = await asyncio.to_thread(stack.enter_context, SCENES[name](site, server))
            times.clear()
            waits = await asyncio.to_thread(at_once, pupils)
        report(name, waits, times, server)
    if playing.done():
        playing.result()  # Only an error ends a player.
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    for bot in bots:
        bot.connection.close()


def report(name, waits, times, server):
    print(f"{name}: {len(waits)} pupils")
    for what in waits[0]:
        seconds = [wait[what] for wait in waits]
        print(f"  {what}: median {median(seconds):.1f} s, last {max(seconds):.1f} s")
    slow = quantiles(times, n=100, method="inclusive")[98]
    print(f"  others' {len(times)} requests: median {median(times):.0f} ms, 99th {slow:.0f} ms")
    family = [server.process.pid, *children_of(server.process.pid)]
    peaks = [round(peak_megabytes(pid)) for pid in family]
    print(f"  memory so far: {' + '.join(map(str, peaks))} = {sum(peaks)} MB", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", help=f"of {', '.join(SCENES)}")
    names = parser.parse_args().scenes or list(SCENES)
    if unknown := set(names) - set(SCENES):
        parser.error(f"No scene is called {', '.join(sorted(unknown))}.")
    with TemporaryDirectory() as folder, (site := Site(folder)).serve() as server:
        asyncio.run(measure(site, server, names))


if __name__ == "__main__":
    main()
