"""Real games over HTTP against a server of its own: python -m tests.benchmarks.load

Each player has a thread and a connection, and sends what htmx would. Memory is read from /proc.
"""

import argparse
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.in_process import set_up_django
from tests.server import Server

set_up_django()  # The players share code with tests that import the models.

from tests.benchmarks.bots import seat_players  # noqa: E402

MEMORY_SAMPLES = 4


def resident_megabytes(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000


def cpu_seconds(pids):
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def measure(server, bots, pace, seconds):
    answers, workers, memory = [], server.workers(), []
    for bot in bots:
        bot.player.client.on_response = lambda *answer: answers.append(answer)
    server_cpu, own_cpu = cpu_seconds(workers), time.process_time()
    until = time.monotonic() + seconds
    with ThreadPoolExecutor(len(bots)) as threads:
        playing = [threads.submit(bot.play, pace, until) for bot in bots]
        for _sample in range(MEMORY_SAMPLES):
            time.sleep(seconds / MEMORY_SAMPLES)
            memory.append(max(map(resident_megabytes, workers)))
    server_cpu, own_cpu = cpu_seconds(workers) - server_cpu, time.process_time() - own_cpu
    stopped = [error for one in playing if (error := one.exception())]
    errors = sum(status >= 400 for status, _seconds in answers)
    cuts = quantiles((1000 * taken for _status, taken in answers), n=100)
    print(f"{len(answers)} requests in {seconds:g} s, {len(answers) / seconds:.0f} a second")
    print(f"Median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms, 99th {cuts[98]:.1f} ms")
    print(f"Errors: {errors}. Players stopped by one: {len(stopped)}", *map(repr, stopped[:3]))
    print(f"Games played to the end: {sum(bot.games_finished for bot in bots)}")
    print(f"Cores used: server {server_cpu / seconds:.2f}, players {own_cpu / seconds:.2f}")
    print("Largest worker after each quarter:", ", ".join(f"{size:.0f} MB" for size in memory))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=30)
    parser.add_argument("--pace", type=float, default=1, help="seconds between a player's presses")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--workers", default="2")
    options = parser.parse_args()
    with TemporaryDirectory() as folder, Server(folder, "--workers", options.workers) as server:
        bots = seat_players(server, options.players, Random(1))
        measure(server, bots, options.pace, options.seconds)


if __name__ == "__main__":
    main()
