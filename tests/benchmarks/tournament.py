"""A Swiss over HTTP, against a server of its own: python -m tests.benchmarks.tournament

Half of the watchers have the wall open, and the others all watch one game. The start is among what
is timed.
With `--rules "size=5&fleet=5-5-5-5&turn=hit-again" --seconds 100`, most games end together.
"""

import argparse
import asyncio
import re
from collections import defaultdict
from functools import partial
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import monotonic, process_time

from tests.benchmarks.in_process import set_up_django
from tests.benchmarks.processes import cpu_seconds
from tests.hosting.remote import remote_player
from tests.server import Server

set_up_django()  # The players share code with tests that import the models.

from tests.benchmarks.connection import Connection  # noqa: E402
from tests.benchmarks.lesson import Pupil  # noqa: E402
from tests.benchmarks.waiting import WaitingPage, spread_of  # noqa: E402
from tests.tournament.club import Club  # noqa: E402

# In seconds, as the pages set them.
WALL_GAP, GAME_GAP = 3, 0.9
ARRIVAL_SECONDS = 5
_SEEN = re.compile(r'name="seen" value="([^"]*)"')
_GAME_UNDER_WAY = re.compile(r'id="game-(\d+)" class="table"')


class Watcher:
    """One who `follows` goes from the wall to its first game under way, and back at its end."""

    def __init__(self, club, port, rng, on_response, follows):
        self.club, self.rng, self.follows = club, rng, follows
        self.connection = Connection(port, {}, on_response)
        self.page = WaitingPage(port, self._poll)

    async def watch(self, until):
        await asyncio.sleep(self.rng.uniform(0, ARRIVAL_SECONDS))
        await self.connection.open()
        await self._open("wall", self.club.wall_url, WALL_GAP)
        await self.page.wait_until(until)
        self.connection.close()

    async def _open(self, kind, url, gap):
        self.kind, self.url, self.page.shortest_gap = kind, url, gap
        self.html = (await self.connection.ask("page", url, htmx=False)).html
        self.page.spread = spread_of(self.html)

    async def _poll(self, headers):
        if self.follows and self.kind == "wall" and (game := _GAME_UNDER_WAY.search(self.html)):
            await asyncio.sleep(self.rng.uniform(0, ARRIVAL_SECONDS))
            await self._open("watched game", f"{self.club.url}game/{game[1]}/", GAME_GAP)
        elif self.kind != "wall" and " wins</p>" in self.html:
            await asyncio.sleep(self.rng.uniform(0, ARRIVAL_SECONDS))
            await self._open("wall", self.club.wall_url, WALL_GAP)
        url = f"{self.url}?seen={_SEEN.search(self.html)[1]}"
        answer = await self.connection.ask(self.kind, url, more_headers=headers)
        self.html = answer.html or self.html
        return answer


async def start(club):
    await asyncio.sleep(ARRIVAL_SECONDS + 1)
    await asyncio.to_thread(club.organiser.press, "Start tournament")


async def measure(server, options):
    times, errors, rng = defaultdict(list), [], Random(1)

    def note(kind, status, taken):
        for row in ("all", kind):
            times[row].append(1000 * taken)
        if status >= 400:
            errors.append(status)

    names = (f"Sailor {number}" for number in range(options.players))
    club = Club("clock=1m", *names, rules=options.rules, browser=partial(remote_player, server))
    players = [Pupil(player, rng, note, "player", quick=True) for player in club.players.values()]
    watchers = [Watcher(club, server.port, rng, note, n % 2) for n in range(options.watchers)]
    workers = server.workers()
    before, own, until = cpu_seconds(workers), process_time(), monotonic() + options.seconds
    await asyncio.gather(
        start(club),
        *(player.attend(options.pace, until) for player in players),
        *(watcher.watch(until) for watcher in watchers),
    )
    used = (cpu_seconds(workers) - before, process_time() - own)
    print("Milliseconds  requests  median    95th    99th")
    for kind, taken in times.items():
        cuts = quantiles(taken, n=100, method="inclusive")
        print(f"{kind:<13} {len(taken):8}", *(f"{cuts[n]:7.1f}" for n in (49, 94, 98)))
    print(f"Errors: {len(errors)}. Reached: {club.stage()}")
    print("Cores used: server {:.2f}, browsers {:.2f}".format(*(s / options.seconds for s in used)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=64)
    parser.add_argument("--watchers", type=int, default=200)
    parser.add_argument("--pace", type=float, default=3, help="seconds between a player's presses")
    parser.add_argument("--rules", default="preset=standard", help="as address parameters")
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, Server(folder) as server:
        asyncio.run(measure(server, options))


if __name__ == "__main__":
    main()
