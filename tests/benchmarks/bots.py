"""Players who keep a steady pace, for as long as they are asked to."""

import asyncio
import re
import time
from urllib.parse import urlencode

from tests.benchmarks.connection import Connection
from tests.hosting.remote import remote_player
from tests.online.people import invite

POLL_SECONDS = 1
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
        self._look_at(player.page.html)

    async def play(self, pace, arrival_seconds, until):
        """Press every `pace` seconds and poll every second, each from a random start."""
        move = self._take_turn if self.quick else self._press
        jobs = [(move, pace), *[(self._poll, POLL_SECONDS)] * self.is_online]
        await asyncio.sleep(self.rng.uniform(0, arrival_seconds))
        due = [time.monotonic() + self.rng.uniform(0, every) for _job, every in jobs]
        await self.connection.open()
        while (soonest := min(due)) < until and time.monotonic() < until:
            await asyncio.sleep(soonest - time.monotonic())
            which = due.index(soonest)
            job, every = jobs[which]
            await job()
            due[which] += every
        self.connection.close()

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
            kind = "online press" if self.is_online else "local press"
            await self._ask(kind, self.url, {**self.fields, "press": press})

    async def _poll(self):
        seen = urlencode({name: self.fields[name] for name in ("seen", "reports")})
        await self._ask("poll", f"{self.url}poll/?{seen}")

    async def _ask(self, kind, url, fields=None):
        answer = await self.connection.ask(kind, url, fields)
        if rematch := answer.headers.get("hx-redirect"):
            self.url, answer = rematch, await self.connection.ask("page", rematch, htmx=False)
        if answer.status == 200:
            self._look_at(answer.html)


def seat_players(server, count):
    """A tenth hunt the Daily sea. The rest are in thirds: online, solo and on shared devices."""
    for _hunter in range(hunters := count // 10):
        player = remote_player(server)
        player.open("/daily/")
        player.press("Start searching")
        yield player
    count -= hunters
    for number in range(count // 6):
        host, guest = remote_player(server), remote_player(server)
        guest.open(invite(host, f"preset={PRESETS[number % len(PRESETS)]}"))
        guest.press("Join game")
        host.reload()
        yield from (host, guest)
    for number in range(count - count // 6 * 2):
        opponent = "device" if number % 2 else LEVELS[number // 2 % len(LEVELS)]
        player = remote_player(server)
        player.start(f"preset={PRESETS[number % len(PRESETS)]}&opponent={opponent}")
        yield player
