"""What each format version stored still opens and plays on. Add to this file; change nothing."""

import json
from pathlib import Path

import pytest
from django.core.management import call_command

from games.online.models import Match
from games.online.models import Player as Account
from tests.web.player import Player

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def load(db, settings, clock):
    """Loads rows as a server stored them, and gives the browsers that they belong to."""

    def load(name):
        facts = json.loads((FIXTURES / f"{name}.browsers.json").read_text(encoding="utf-8"))
        settings.SECRET_KEY, clock.now = facts["secret"], facts["time"]
        call_command("loaddata", FIXTURES / f"{name}.json", verbosity=0)
        players = [Player(htmx=True) for _key in facts["sessions"]]
        for player, key in zip(players, facts["sessions"], strict=True):
            player.client.cookies["sessionid"] = key
        return players

    return load


def test_a_session_of_version_1(load):
    [player] = load("session-v1")
    assert player.open("/history/").select("a[href^='/review/']")
    player.open("/")
    page = player.press("Continue")
    assert page.cells_that_are("sunk") == ["A5", "B5"]
    assert page.cells_that_are("water") == ["H8"]
    assert page.first("#main").attrs["value"] == "search A1"
    player.play_to_the_end()
    assert (
        sum(player.client.session["record"][key].get("easy", 0) for key in ("wins", "losses")) == 2
    )


def test_a_match_of_version_1(load):
    leader, waiter = load("match-v1")
    url = Match.objects.get().get_absolute_url()
    assert "hit" in waiter.open(url).cells("fleet")["B1"]
    assert leader.open(url).cells_that_are("hit") == ["A1", "B1"]
    assert leader.press("C1", "Search").cells_that_are("hit") == ["A1", "B1", "C1"]
    waiter.open(f"{url}resign/")
    assert waiter.press("Resign").kind == "finished"
    assert dict(Account.objects.values_list("username", "rating")) == {"Ada": 1216, "Bo": 1184}


def test_a_game_file_of_version_1(db):
    text, player = (FIXTURES / "game-v1.txt").read_text(encoding="utf-8"), Player()
    player.open("/open/")
    token = player.page.first("[name=csrfmiddlewaretoken]").attrs["value"]
    opened = player.client.post("/open/", {"csrfmiddlewaretoken": token, "text": text})
    assert "Zoë" in player.open(opened["Location"]).html
    again = player.client.get(f"{opened['Location']}game.txt").content.decode()
    assert moves_in(again) == moves_in(text)


def moves_in(text):
    return [line.partition("#")[0].split() for line in text.splitlines() if line[:1].isdigit()]
