"""A hunt is reviewed, listed and filed like any game, with one side to it."""

from datetime import timedelta

import pytest
from django.test import Client

from games.engine.game_file import GameFile, GameFileError, read_game, write_game
from tests.hunt.hunters import hunted, plant
from tests.review.games import SMALL, TEXT, keep, scripted
from tests.review.reading import visit
from tests.web.player import Player

pytestmark = pytest.mark.django_db

SEARCHES = "; ".join(f"1 search {cell}" for cell in ["E5", "A1", "B1", "C1", "A3", "A4"])
HUNT = scripted(f"2 fleet A1-C1 A3-A4; {SEARCHES}", SMALL.as_hunt())


@pytest.mark.parametrize("asked", [{}, {"side": 2}])
def test_the_review_has_only_the_hunters_side(owner, asked):
    page = visit(owner, keep(HUNT, opponent="daily"), asked)
    assert "E5 water" in page.text_of("#judgement")
    assert "Daily sea · Found in 6 searches" in page.text_of("main")
    assert not page.select("#side-2")


def test_the_history_says_how_many_searches_it_took(owner):
    keep(HUNT, opponent="challenge")
    entry = visit(owner, "/history/").text_of("#entries li")
    assert entry.startswith("Challenge Found in 6 searches")


def test_a_hunt_that_was_given_up_is_not_called_found(owner):
    url = keep(scripted("2 fleet A1-C1 A3-A4; 1 resigns", HUNT.rules), opponent="")
    assert "Hunt · Not found" in visit(owner, f"{url}summary/").text_of("main")


def test_only_a_hunts_file_mentions_hunts():
    text = write_game(GameFile(HUNT, opponent="daily"))
    assert "hunt: on" in text
    assert read_game(text.encode()).game == HUNT
    assert "hunt" not in write_game(read_game(TEXT.encode()))


def test_a_file_cannot_give_the_hunter_a_fleet():
    with pytest.raises(GameFileError) as refusal:
        read_game(TEXT.replace("size: 5", "hunt: on\nsize: 5").encode())
    assert refusal.value.text == "1 fleet A1-C1 A3-A4"


@pytest.mark.parametrize("part", ["", "try/?side=1&step=1", "summary/", "game.txt"])
def test_a_private_game_opens_only_for_its_player_until_its_time(clock, part):
    plant()
    hunter = hunted()
    url = hunter.press("Review game").url + part
    assert [client.get(url).status_code for client in (hunter.client, Client())] == [200, 404]
    assert "opens to everyone on Jan. 5, 2027, midnight UTC" in Player().open(url).text_of("main")
    clock.shift(timedelta(hours=12))
    assert Client().get(url).status_code == 200
