"""Live classes over HTTP, against a server of its own: python -m tests.benchmarks.classes

The classes take the three activities in turn. Every pupil has a device, even in pairs, and asks for
news as often as a page does. All come from one address.
"""

import argparse
import asyncio
import re
from collections import defaultdict
from functools import partial
from html import unescape
from itertools import cycle, islice
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import monotonic, process_time
from urllib.parse import urlencode

from tests.benchmarks.in_process import set_up_django
from tests.benchmarks.processes import cpu_seconds
from tests.server import Server

set_up_django()  # The players share code with tests that import the models.

from tests.benchmarks.bots import Bot  # noqa: E402
from tests.benchmarks.connection import Connection  # noqa: E402
from tests.classroom.school import School  # noqa: E402
from tests.hosting.remote import at_once, remote_player  # noqa: E402

ACTIVITIES = ["matches", "hunt", "pairs"]
BOARD_POLL_SECONDS = 0.9
_SEEN = re.compile(r'name="seen" value="(\w*)"')


class Pupil(Bot):
    def __init__(self, player, rng, on_response):
        super().__init__(player, rng, on_response)
        poller = player.page.first("#poll").attrs
        self.poll_url, self.every = unescape(poller["hx-get"]), int(poller["data-every"]) / 1000
        self.seated_at = None

    async def attend(self, pace, until):
        """As the page does, it waits between an answer and the next poll."""
        await self.connection.open()
        poll_at, press_at = (monotonic() + self.rng.uniform(0, gap) for gap in (self.every, pace))
        while (due := min(poll_at, press_at)) < until:
            await asyncio.sleep(due - monotonic())
            if due == poll_at:
                seen = urlencode({name: self.fields[name] for name in ("seen", "told")})
                await self._ask("poll", f"{self.poll_url}&{seen}")
                poll_at = monotonic() + self.every
            else:
                if press := self._next_press():
                    await self._ask("press", self.url, {**self.fields, "press": press})
                press_at += pace
            if self.kind != "lobby" and not self.seated_at:
                self.seated_at = monotonic()
        self.connection.close()


class Lesson:
    def __init__(self, server, activity, size, rng, on_response):
        browser = partial(remote_player, server)
        self.school = school = School(activity, lesson="preset=standard", browser=browser)
        began = monotonic()
        joined = at_once(partial(self._join, browser(), number) for number in range(size))
        self.joining_seconds = monotonic() - began
        self.pupils = [Pupil(player, rng, on_response) for player in joined]
        self.connection = Connection(server.port, school.teacher.client.cookies, on_response)
        board = school.board()
        self.start_fields = board.submission(board.find("Start round"))[2]
        self.longest_lag = 0

    def _join(self, player, number):
        player.open("/join/")
        player.press("Find the match", code=self.school.code)
        assert player.press("Join class", name=f"Pupil {number}").kind == "lobby"
        return player

    async def teach(self, start_at, until):
        """A change just after one poll was sent shows, at the latest, when the next is answered."""
        url, seen, self.started_at = self.school.board_url, "", None
        await self.connection.open()
        asked_before = monotonic()
        while (asked := monotonic()) < until:
            if asked >= start_at and not self.started_at:
                self.started_at = asked
                await self.connection.ask("start", url, self.start_fields, htmx=False)
            answer = await self.connection.ask("board", f"{url}?seen={seen}")
            seen = _SEEN.search(answer.html)[1] if answer.status == 200 else seen
            self.longest_lag = max(self.longest_lag, monotonic() - asked_before)
            asked_before = asked
            await asyncio.sleep(BOARD_POLL_SECONDS)
        self.connection.close()

    @property
    def seating_seconds(self):
        return max(pupil.seated_at for pupil in self.pupils) - self.started_at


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
    print("Seconds   all joined  all have a game  board behind, at most")
    for activity, lesson in zip(activities, lessons, strict=True):
        figures = (lesson.joining_seconds, lesson.seating_seconds, lesson.longest_lag)
        print("{:<9} {:10.2f} {:16.2f} {:22.2f}".format(activity, *figures))
    print("Milliseconds  requests  median    95th    99th")
    for kind, taken in times.items():
        cuts = quantiles(taken * 2, n=100, method="inclusive")  # One class starts only once.
        print(f"{kind:<13} {len(taken):8}", *(f"{cuts[n]:7.1f}" for n in (49, 94, 98)))
    used = (cpu_seconds(workers) - before, process_time() - own)
    print(f"Errors: {len(errors)}")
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
    with TemporaryDirectory() as folder, Server(folder, "--workers", "2") as server:
        asyncio.run(measure(server, options))


if __name__ == "__main__":
    main()
