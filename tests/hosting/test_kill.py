"""kill -9 in the middle of load, again and again."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import pytest

from tests.hosting.ledger import assert_ratings_add_up
from tests.hosting.lengths import briefly_or_at_length
from tests.hosting.remote import CONNECTION_ERRORS, reconnect, remote_player
from tests.online.people import Pair

LONG_GAME = "size=15&fleet=7-7-6-6-5-5-4-4&opponent=easy&quick=on"


def searched(page):
    return {cell for result in ("water", "hit", "sunk") for cell in page.cells_that_are(result)}


class Solo:
    def __init__(self, server):
        self.player = remote_player(server)
        self.start()

    def start(self):
        self.player.start(LONG_GAME)
        self.acknowledged = searched(self.player.deploy())

    def resume(self):
        saved = searched(self.player.reload())
        # The move that was in flight may have been saved too.
        assert self.acknowledged <= saved
        assert len(saved - self.acknowledged) <= 1
        self.acknowledged = saved
        if self.player.page.kind == "finished":
            self.start()

    def move(self):
        if self.player.page.kind == "finished":
            self.player.reload()
            return
        before, self.acknowledged = self.acknowledged, searched(self.player.step())
        assert len(self.acknowledged) == len(before) + 1


class Ranked:
    """Plays matches that end early by resignation, so that ratings keep moving."""

    def __init__(self, server, cookies):
        self.player = remote_player(server, cookies)
        self.searches, self.resignations = set(), set()

    def move(self):
        player = self.player
        page = player.open("/ranked/")
        assert page.response.status_code == 200
        if page.offers("Find a ranked match"):
            player.press("Find a ranked match")
        elif page.offers("Confirm fleet"):
            player.press("Confirm fleet")
        elif page.headline == "Your turn" and searched(page):
            if player.open(f"{page.url}resign/").offers("Resign"):
                assert player.press("Resign").kind == "finished"
                self.resignations.add(page.url)
        elif page.headline == "Your turn":
            self.searches |= {(page.url, cell) for cell in searched(player.send("search A1"))}


def play_until_killed(bot, moves):
    with suppress(*CONNECTION_ERRORS):
        while True:
            bot.move()
            moves.append(bot)


def kill_in_mid_play(server, bots, rng):
    moves = []
    with ThreadPoolExecutor(len(bots)) as threads:
        playing = [threads.submit(play_until_killed, bot, moves) for bot in bots]
        # By moves rather than by time, so that a slow machine plays as much as a fast one.
        while min(map(moves.count, bots)) < 2 and not any(one.done() for one in playing):
            time.sleep(0.005)
        time.sleep(rng.uniform(0, 0.05))
        server.kill()
    for one in playing:
        one.result()


@pytest.mark.parametrize("kills", briefly_or_at_length(5, 20))
def test_no_acknowledged_move_is_lost_and_ratings_add_up(site, kills):
    with site.serve() as server:
        solos = [Solo(server) for _player in range(2)]
        rivals = [Ranked(server, cookies) for cookies in site.backstage("accounts", 4)]
    bots, rng = [*solos, *rivals], Random(9)
    for start in range(kills + 1):
        with site.serve("--workers", "2") as server:
            for bot in bots:
                reconnect(bot.player, server)
            for solo in solos:
                solo.resume()
            if start < kills:
                kill_in_mid_play(server, bots, rng)
    ledger = site.backstage("ledger")
    assert_ratings_add_up(ledger)
    resignations = {url for rival in rivals for url in rival.resignations}
    assert {ledger["matches"][url]["status"] for url in resignations} == {"finished"}
    searches = Counter(search for rival in rivals for search in rival.searches)
    for (url, cell), count in searches.items():
        actions = ledger["matches"][url]["actions"]
        assert sum(action.endswith(f"search {cell}") for action in actions) >= count


@pytest.mark.slow
def test_the_clock_of_a_match_stands_still_while_the_server_is_dead(site):
    with site.serve() as server:
        pair = Pair(remote_player(server), remote_player(server))
        pair.join("preset=classic")
        server.kill()
    assert site.backstage("let_time_pass", 3600) == 1
    with site.serve() as server:
        reconnect(pair.host, server)
        assert pair.host.reload().kind == "placing"
        assert int(pair.host.page.text_of("#seconds")) > 60
