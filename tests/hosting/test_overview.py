"""The admin's first page."""

import re
from datetime import timedelta

import time_machine
from django.utils import timezone

from games.online.models import Player as Account
from games.review.models import FinishedGame
from tests.online.people import Pair, log_in
from tests.web.player import Player

FIGURES = ["#in-matches", "#waiting", "#active-browsers", "#games-today"]


def test_the_host_sees_who_is_playing_and_what_was_played(db):
    host = Player()
    log_in(host.client, Account.objects.create_superuser("Host"))

    def figures():
        return [host.open("/admin/").text_of(figure) for figure in FIGURES]

    assert figures() == ["0", "0", "1", "0"]
    assert re.fullmatch(r"[\d.]+ [KM]B", host.page.text_of("#database-size"))

    playing, done = (Pair(Player(htmx=True), Player(htmx=True)) for _match in range(2))
    playing.join(nickname="<b>Zoe")
    done.join()
    done.deploy()
    done.in_turn()[0].press("A1", "Search", "Resign", "Resign")
    seeker = Player()
    seeker.open("/")
    seeker.press("Play someone")
    assert FinishedGame.objects.count() == 1
    assert figures() == ["Player 1, <b>Zoe", "1", "6", "1"]

    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert figures() == ["0", "0", "0", "0"]


def test_a_player_does_not_see_it(db):
    player = Player()
    log_in(player.client, Account.objects.create_user("Ada"))
    assert not player.open("/admin/").select("#in-matches")
