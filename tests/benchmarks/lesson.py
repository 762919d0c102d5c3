"""A teacher's board and a class of pupils, who keep a steady pace."""

import asyncio
import re
from functools import partial
from html import unescape
from time import monotonic

from tests.benchmarks.bots import Bot
from tests.benchmarks.connection import Connection
from tests.benchmarks.waiting import WaitingPage, spread_of
from tests.classroom.school import School
from tests.hosting.remote import at_once, remote_player

BOARD_GAP_SECONDS = 0.9
_SEEN = re.compile(r'name="seen" value="(\w*)"')


class Pupil(Bot):
    seated_at = None

    def __init__(self, player, rng, on_response, mode="class", quick=False):
        super().__init__(player, rng, on_response, quick=quick)
        self.mode, self.news_url = mode, unescape(player.page.first("#poll").attrs["hx-get"])

    @property
    def poll_url(self):
        return f"{self.news_url}&"

    async def attend(self, pace, until):
        await self.play(pace, 1, until)

    def _look_at(self, html):
        super()._look_at(html)
        self.changed_at, self.page.spread = monotonic(), spread_of(html)
        if self.kind != "lobby" and not self.seated_at:
            self.seated_at = monotonic()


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
        self.seen, self.rounds, self.started_at = "", 0, None

    def _join(self, player, number):
        player.open("/join/")
        player.press("Join", code=self.school.code)
        assert (
            player.press("Join class", name=f"Pupil {number}", partner=f"Partner {number}").kind
            == "lobby"
        )
        return player

    async def teach(self, start_at, until):
        await self.connection.open()
        board = WaitingPage(self.connection.port, self._poll, BOARD_GAP_SECONDS)
        await asyncio.gather(board.wait_until(until), self._start(start_at))
        self.connection.close()

    async def press(self, button):
        """Press a button of the board, and return when that was."""
        pressed_at, fields = monotonic(), self.start_fields | {"do": button, "round": self.rounds}
        await self.connection.ask(button, self.school.board_url, fields, htmx=False)
        self.rounds += button == "start"
        return pressed_at

    async def _start(self, start_at):
        await asyncio.sleep(start_at - monotonic())
        self.started_at = await self.press("start")

    async def _poll(self, headers):
        url = f"{self.school.board_url}?seen={self.seen}"
        answer = await self.connection.ask("board", url, more_headers=headers)
        self.seen = _SEEN.search(answer.html)[1] if answer.status == 200 else self.seen
        return answer

    @property
    def seating_seconds(self):
        return [pupil.seated_at - self.started_at for pupil in self.pupils]
