"""Players who keep a steady pace, for as long as they are asked to."""

import asyncio
import re
import time
from urllib.parse import urlencode

from tests.benchmarks.connection import Connection
from tests.benchmarks.waiting import WaitingPage
from tests.hosting.remote import remote_player
from tests.online.people import invite

WITHIN_A_TURN_SECONDS = 0.5
MOST_PRESSES_A_TURN = 10
LEVELS = ["easy", "normal", "hard", "expert"]
PRESETS = ["standard", "short", "hit-again", "salvo", "short"]

# Parsing each page whole would cost a third as much as the server spends on it.
_KIND = re.compile(r'id="screen"\s+class="screen (\w+)')
_HIDDEN = re.compile(r'<input type="hidden"[^>]*\sname="(\w+)"\s+value="([^"]*)"')
_WAY_ON = re.compile(r'id="(?:main|again|reveal)"\s+value="([^"]*)"(?![^>]*aria-disabled)')
_HINT = re.compile(r'value="hint on"(?![^>]*aria-disabled)')
_UNKNOWN = re.compile(r'value="(choose \w+)"\s+aria-label="\w+, unknown"')


class Bot:
    """Takes over from a `Player` who has opened a game. It asks for a share of the `hints`.

    One that is `quick` switches Quick search on, and keeps its pace in turns rather than presses.
    """

    def __init__(self, player, rng, on_response, hints=0, quick=False):
        self.quick = quick
        client = player.client
        self.connection = Connection(client.connection.port, client.cookies, on_response)
        self.url, self.is_online = player.page.url, player.page.first("#poll") is not None
        self.rng, self.hints, self.fields, self.games_finished = rng, hints, {}, 0
        self.page = WaitingPage(client.connection.port, self._poll)
        self.mode = "online" if self.is_online else "local"
        self._look_at(player.page.html)

    async def play(self, pace, arrival_seconds, until):
        """Press every `pace` seconds from a random start, and wait for news in between."""
        await asyncio.sleep(self.rng.uniform(0, arrival_seconds))
        await self.connection.open()
        waits = [self.page.wait_until(until)] if self.is_online else []
        await asyncio.gather(self._keep_pace(pace, until), *waits)
        self.connection.close()

    @property
    def poll_url(self):
        return f"{self.url}poll/?"

    async def _keep_pace(self, pace, until):
        due = time.monotonic() + self.rng.uniform(0, pace)
        while max(due, time.monotonic()) < until:
            await asyncio.sleep(due - time.monotonic())
            await (self._take_turn() if self.quick else self._press())
            due += pace

    def _look_at(self, html):
        self.html, self.kind = html, _KIND.search(html)[1]
        self.fields |= _HIDDEN.findall(html)

    def _next_press(self):
        """None while the bot is waiting for its opponent."""
        if self.quick and 'value="quick on"' in self.html:
            return "quick on"
        if way_on := _WAY_ON.search(self.html):
            return None if way_on[1] == "look" else way_on[1]
        if self.hints and _HINT.search(self.html) and self.rng.random() < self.hints:
            return "hint on"
        if self.kind == "searching":
            return self.rng.choice(_UNKNOWN.findall(self.html))
        return "arrange" if self.kind == "placing" else None

    async def _take_turn(self):
        """With the rest of a salvo, or the handing over of a shared device."""
        for _press in range(MOST_PRESSES_A_TURN):
            await self._press()
            press = self._next_press()
            if not press or (press.startswith("choose") and 'value="unchoose' not in self.html):
                return
            await asyncio.sleep(WITHIN_A_TURN_SECONDS)

    async def _press(self):
        if press := self._next_press():
            self.games_finished += self.kind == "finished"
            fields, name = {**self.fields, "press": press}, {"News-Page": self.page.name}
            await self._ask(f"{self.mode} press", self.url, fields, name)

    async def _poll(self, headers):
        seen = urlencode({name: self.fields[name] for name in ("seen", "reports")})
        return await self._ask(f"{self.mode} poll", self.poll_url + seen, None, headers)

    async def _ask(self, kind, url, fields, headers):
        answer = await self.connection.ask(kind, url, fields, more_headers=headers)
        if rematch := answer.headers.get("hx-redirect"):
            self.url, answer = rematch, await self.connection.ask("page", rematch, htmx=False)
        if answer.status == 200:
            self._look_at(answer.html)
        return answer


def seat_a_match(server, number):
    host, guest = remote_player(server), remote_player(server)
    guest.open(invite(host, f"preset={PRESETS[number % len(PRESETS)]}"))
    guest.press("Join game")
    host.reload()
    return host, guest


def seat_players(server, count):
    """A tenth hunt the Daily sea. The rest are in thirds: online, solo and on shared devices."""
    for _hunter in range(hunters := count // 10):
        player = remote_player(server)
        player.open("/daily/")
        player.press("Start searching")
        yield player
    count -= hunters
    for number in range(count // 6):
        yield from seat_a_match(server, number)
    for number in range(count - count // 6 * 2):
        opponent = "device" if number % 2 else LEVELS[number // 2 % len(LEVELS)]
        player = remote_player(server)
        player.start(f"preset={PRESETS[number % len(PRESETS)]}&opponent={opponent}")
        yield player
