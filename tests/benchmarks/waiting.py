"""A page that waits for news as its script does: a poll, and then a wait at the server."""

import asyncio
import re
from random import random
from secrets import token_hex
from time import monotonic

from tests.benchmarks.connection import Connection

HOLD_SECONDS = 25
_SPREAD = re.compile(r'data-spread="(\d+)"')


def spread_of(html):
    """The seconds over which a page spreads its polls."""
    return int(found[1]) / 1000 if (found := _SPREAD.search(html)) else 0


class WaitingPage:
    """`poll` is given the headers to send, and returns the answer."""

    def __init__(self, port, poll, shortest_gap=0.05):
        self.poll, self.shortest_gap, self.name = poll, shortest_gap, token_hex(5)
        self.spread = 0
        self.connection = Connection(port, {}, lambda *_response: None)

    async def wait_until(self, until):
        await self.connection.open()
        try:
            while monotonic() < until:
                asked_at = monotonic()
                answer = await self.poll({"News-Hold": HOLD_SECONDS, "News-Page": self.name})
                if not (url := answer.headers.get("news-url")):
                    await asyncio.sleep(1)
                    continue
                try:
                    wait = self.connection.ask("wait", f"{url}&page={self.name}", htmx=False)
                    await asyncio.wait_for(wait, until - monotonic())
                except TimeoutError:
                    return
                gap = max(asked_at + self.shortest_gap - monotonic(), 0)
                await asyncio.sleep(gap + self.spread * random())
        finally:
            self.connection.close()
