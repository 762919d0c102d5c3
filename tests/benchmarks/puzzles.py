"""What puzzles cost on a real server: python -m tests.benchmarks.puzzles

Opening is the time from pressing a size to the whole page, with 30 players pressing at the same
moment, a few seconds after they opened Puzzles. Nobody on the server has had those puzzles before.
A friend's link is the one request for a puzzle's start page, which shows its sea.
Presses are those of 30 other players, first on a quiet server and then while sheets keep every
analyst making puzzles. Hints are all those of Large puzzles at level 4, played by hints alone.

With --make, it starts no server, and checks so many puzzles of each size, a quarter at each level.
"""

import argparse
import asyncio
import re
import time
from collections import defaultdict
from itertools import count, product
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from games.engine.puzzles import Grade, Size, layouts_of, make_puzzle, reason
from games.engine.puzzles.making import grade_in_play
from tests.benchmarks.connection import Connection
from tests.benchmarks.hunts import timed
from tests.benchmarks.in_process import set_up_django
from tests.hosting.remote import remote_player
from tests.server import Server

set_up_django()  # The players share code with tests that import the models.

from tests.benchmarks.bots import Bot, seat_players  # noqa: E402

CROWD = 30
CHOOSING_SECONDS = 3
PRESSING_SECONDS = 12


def show(name, times):
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    print(f"{name:<36} {median(times):7.0f} {p99:7.0f} {max(times):7.0f} {len(times):6}")


async def connect(player):
    connection = Connection(player.client.connection.port, player.client.cookies, lambda *_: None)
    await connection.open()
    return connection


async def open_one(connection, fields):
    began = time.perf_counter()
    answer = await connection.ask("start", "/puzzles/start/", fields, htmx=False)
    while 'id="screen"' not in answer.html:
        if cookie := re.match(r"([^=]+)=([^;]*)", answer.headers.get("set-cookie", "")):
            connection.cookies[cookie[1]] = cookie[2]
        if "/puzzle/" in (url := answer.headers["location"]):
            answer = await connection.ask("page", url, htmx=False)
        else:
            await asyncio.sleep(1)  # It is still being made, and its page waits this long.
            answer = await connection.ask("start", "/puzzles/start/", fields, htmx=False)
    connection.close()
    return 1000 * (time.perf_counter() - began)


async def open_at_once(server, level):
    players = [remote_player(server) for _player in range(CROWD)]
    pages = [player.open(f"/puzzles/?level={level}") for player in players]
    sizes = ["Small", "Medium", "Large"] * CROWD
    forms = [page.submission(page.find(size))[2] for page, size in zip(pages, sizes, strict=False)]
    connections = [await connect(player) for player in players]
    await asyncio.sleep(CHOOSING_SECONDS)
    return await asyncio.gather(*map(open_one, connections, forms))


async def follow_at_once(server):
    url, times = remote_player(server).open("/puzzles/next/?size=large").url, []
    friends = [
        Connection(server.port, {}, lambda *told: times.append(told[2])) for _ in range(CROWD)
    ]
    for _wave in range(3):
        await asyncio.gather(*(friend.open() for friend in friends))
        await asyncio.gather(*(friend.ask("page", url, htmx=False) for friend in friends))
        for friend in friends:
            friend.close()
    return [1000 * seconds for seconds in times]


async def order_sheets(server, until, numbers):
    player = remote_player(server)
    player.open("/teachers/")
    connection = await connect(player)
    while time.monotonic() < until:
        url = f"/puzzles/sheet/?size=large&level=3&number={next(numbers)}"
        await connection.ask("sheet", url, htmx=False)
        await asyncio.sleep(1)
    connection.close()


async def press_beside(server, teachers):
    times, rng, numbers = [], Random(0), count(1)

    def note(kind, status, seconds):
        assert status < 400
        times.extend([1000 * seconds] if kind.endswith("press") else [])

    bots = [Bot(player, rng, note) for player in seat_players(server, CROWD)]
    until = time.monotonic() + PRESSING_SECONDS
    sheets = (order_sheets(server, until, numbers) for _teacher in range(teachers))
    await asyncio.gather(*(bot.play(1, 1, until) for bot in bots), *sheets)
    return times


def hints(server, puzzles):
    player, times = remote_player(server), []
    for _puzzle in range(puzzles):
        while not player.open("/puzzles/next/?size=large&level=4").offers("Start searching"):
            time.sleep(1)
        player.press("Start searching")
        while player.page.kind != "finished":
            times += [timed(player.press, "Hint") for _stage in range(2)]
            if not (words := player.page.text_of(".tip")).endswith("water."):
                player.press(*re.findall(r"[A-J]\d+", words.rpartition("So ")[2]))
    return times


def check(number):
    print("Size    Level  Made  One layout  Solved at its level  Given cells  CPU ms: median  most")
    for size, grade in product(Size, Grade):
        results = defaultdict(list)
        for seed in range(number // len(Grade)):
            began = time.process_time()
            puzzle = make_puzzle(size, grade, seed)
            results["ms"].append(1000 * (time.process_time() - began))
            results["one"].append([*map(set, layouts_of(puzzle.chart))] == [set(puzzle.fleet)])
            results["solved"].append(reason(puzzle.chart).grade == grade_in_play(puzzle) == grade)
            results["given"].append(len(puzzle.rules.given))
        ms, one, solved, given = results.values()
        print(
            f"{size:<7} {grade:5} {len(ms):5} {sum(one):11} {sum(solved):20}"
            f" {min(given):10}–{max(given)} {median(ms):15.0f} {max(ms):5.0f}",
            flush=True,
        )
        assert all(one + solved)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--make", type=int, metavar="NUMBER")
    parser.add_argument("--hinted", type=int, default=5, help="puzzles to play by hints")
    options = parser.parse_args()
    if options.make:
        return check(options.make)
    with TemporaryDirectory() as data, Server(data) as server:
        print(f"{'Milliseconds':<36}  median     p99    most  count")
        show("Opening, on a server just started", asyncio.run(open_at_once(server, 1)))
        openings = [asyncio.run(open_at_once(server, level)) for level in (2, 3, 4)]
        show("Opening, 30 at once", [ms for times in openings for ms in times])
        show("A friend's link, 30 at once", asyncio.run(follow_at_once(server)))
        show("A hint", hints(server, options.hinted))
        show("A press, with nothing being made", asyncio.run(press_beside(server, 0)))
        show("A press, while puzzles are made", asyncio.run(press_beside(server, 4)))
    return None


if __name__ == "__main__":
    main()
