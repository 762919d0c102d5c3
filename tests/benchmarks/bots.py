"""Players who keep a steady pace, for as long as they are asked to."""

import time

from tests.hosting.remote import remote_player
from tests.online.people import invite, poll

POLL_SECONDS = 1
LEVELS = ["easy", "normal", "hard", "expert"]
PRESETS = ["standard", "short", "hit-again", "salvo", "short"]


class Bot:
    def __init__(self, player, rng, is_online=False):
        self.player, self.rng, self.is_online = player, rng, is_online
        self.games_finished = 0

    def act(self):
        """One press, unless the bot is waiting for its opponent."""
        player, page = self.player, self.player.page
        main = page.first("#main:not([aria-disabled])")
        if page.kind == "finished":
            if again := page.first("#again:not([aria-disabled])"):
                self.games_finished += 1
                player.send(again.attrs["value"])
        elif page.kind == "placing" and not main:
            player.send("arrange")
        elif page.kind == "searching" and not main:
            player.send(self.rng.choice(page.select("button[aria-label$=unknown]")).attrs["value"])
        elif not (main and main.attrs["value"] == "look"):
            player.step()

    def play(self, pace, until):
        """Press every `pace` seconds and poll every second, each from a random start."""
        jobs = [(self.act, pace), *[(lambda: poll(self.player), POLL_SECONDS)] * self.is_online]
        due = [time.monotonic() + self.rng.uniform(0, every) for _job, every in jobs]
        while (soonest := min(due)) < until and time.monotonic() < until:
            time.sleep(max(soonest - time.monotonic(), 0))
            which = due.index(soonest)
            job, every = jobs[which]
            job()
            due[which] += every


def seat_players(server, count, rng):
    """A third play online in pairs, a third against the computer, a third on shared devices."""
    bots = []
    for number in range(count // 6):
        host, guest = remote_player(server), remote_player(server)
        guest.open(invite(host, f"preset={PRESETS[number % len(PRESETS)]}"))
        guest.press("Join game")
        host.reload()
        bots += [Bot(player, rng, is_online=True) for player in (host, guest)]
    for number in range(count - len(bots)):
        opponent = "device" if number % 2 else LEVELS[number // 2 % len(LEVELS)]
        player = remote_player(server)
        player.start(f"preset={PRESETS[number % len(PRESETS)]}&opponent={opponent}")
        bots.append(Bot(player, rng))
    return bots
