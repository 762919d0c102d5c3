"""A teacher's board and a class of pupils, who keep a steady pace."""

import asyncio
import re
from functools import partial
from html import unescape
from time import monotonic
from urllib.parse import urlencode

from tests.benchmarks.bots import Bot
from tests.benchmarks.connection import Connection
from tests.classroom.school import School
from tests.hosting.remote import at_once, remote_player

BOARD_POLL_SECONDS = 0.9
_EVERY = re.compile(r'data-every="(\d+)"')
_SEEN = re.compile(r'name="seen" value="(\w*)"')


class Pupil(Bot):
    def __init__(self, player, rng, on_response):
        super().__init__(player, rng, on_response)
        self.poll_url = unescape(player.page.first("#poll").attrs["hx-get"])
        self.seated_at = None

    @property
    def every(self):
        return int(_EVERY.search(self.html)[1]) / 1000

    async def attend(self, pace, until):
        """As the page does, it waits between any answer and the next poll."""
        await self.connection.open()
        poll_at, press_at = (monotonic() + self.rng.uniform(0, gap) for gap in (self.every, pace))
        while (due := min(poll_at, press_at)) < until:
            await asyncio.sleep(due - monotonic())
            if due == poll_at:
                seen = urlencode({name: self.fields[name] for name in ("seen", "reports")})
                await self._ask("class poll", f"{self.poll_url}&{seen}")
                poll_at = monotonic() + self.every
            else:
                if press := self._next_press():
                    await self._ask("class press", self.url, {**self.fields, "press": press})
                    poll_at = monotonic() + self.every
                press_at += pace
            if self.kind != "lobby" and not self.seated_at:
                self.seated_at = monotonic()
        self.connection.close()


class Lesson:
    def __init__(self, server, activity, size, rng, on_response, quick=False):
        browser = partial(remote_player, server)
        lesson = "preset=standard" + "&quick=on" * quick
        self.school = school = School(activity, lesson=lesson, browser=browser)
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
