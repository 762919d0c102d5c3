"""The figures of a finished hunt, the text to share, and the review."""

from datetime import timedelta
from random import Random
from statistics import fmean

import pytest

from games.analysis import orders
from games.engine import arena
from games.engine.computer import Level
from games.engine.game_file import read_game
from games.engine.rules import HIDER
from games.hunt.models import DailySea, HiddenFleet
from games.review.models import FinishedGame
from tests.hunt.hunters import CELLS, begin, finish, hunted, plant, rows, tiles
from tests.web.player import Player


def set_par(par):
    HiddenFleet.objects.update(hard_runs=[par] * 25)
    DailySea.objects.update(normal_searches=par + 2, easy_searches=par + 4)


def test_par_is_hards_mean_on_this_fleet_and_the_review_agrees(player):
    game = plant().game
    runs = [arena.hunt(Level.HARD, game.rules, game.fleet_of(HIDER), Random(n)) for n in range(25)]
    par = round(fmean(len(run.searches) for run in runs))
    begin(player)
    figures = tiles(finish(player, searches=8))
    assert (figures["Searches"], figures["Par"]) == ("8", str(par))
    review = player.press("Review game").url
    summary = dict(rows(player.open(f"{review}summary/"), "#summary .figures"))
    assert summary["Searches Hard needs for the same fleet"] == figures["Par"]
    assert summary["Accuracy"] == figures["Accuracy"]
    assert summary["Luck, in hits"] == figures["Luck"].replace("−", "-")


@pytest.mark.parametrize(
    ("searches", "verdict"),
    [
        (5, "Gold medal · 3 under par"),
        (8, "Gold medal · Level with par"),
        (9, "Silver medal · Gold takes 8"),
        (11, "Bronze medal · Silver takes 10"),
        (13, "Fleet found · Bronze takes 12"),
    ],
)
def test_the_result_is_a_medal_and_what_the_next_one_takes(searches, verdict):
    plant()
    set_par(8)
    assert hunted(searches=searches).page.text_of(".par") == verdict


def test_the_last_search_is_answered_before_the_figures_are_worked_out(visitor):
    plant()
    begin(visitor)
    page = visitor.press(*CELLS)
    assert tiles(page) == {"Searches": "5", "Par": "–", "Accuracy": "–", "Luck": "–"}
    assert page.first("#result").attrs["hx-get"] == "/daily/2027-01-04/result/"


def test_a_busy_server_says_so_and_the_page_asks_again(held, monkeypatch):
    plant()
    monkeypatch.setattr(orders, "MOST_WAITING", 0)
    player = hunted()
    assert "busy" in player.page.text_of(".par")
    assert 'http-equiv="refresh"' in player.page.html
    monkeypatch.setattr(orders, "MOST_WAITING", 1)
    held.let_go()
    assert "–" not in tiles(player.reload()).values()
    assert 'http-equiv="refresh"' not in player.page.html


def test_the_standing_counts_finished_tries_and_equals_share_a_place():
    plant()
    begin(Player())
    best, tied, _also_tied, last = (hunted(searches=searches) for searches in (5, 7, 7, 12))
    places = [one.reload().text_of(".standing p") for one in (best, tied, last)]
    assert places == ["Place 1 of 4", "Place 2 of 4", "Place 4 of 4"]
    assert rows(tied.page, ".bands")[1:] == [
        ["5–6", "1"],
        ["7–8", "2 You"],
        ["9–10", "0"],
        ["11–12", "1"],
    ]


def test_the_shared_text(clock):
    player = Player()
    for _day in range(2):
        clock.shift(timedelta(days=1))
        plant()
        set_par(9)
        hunted(searches=7, player=player)
    figures = tiles(player.page)
    blue = round(int(figures["Accuracy"][:-1]) / 10)
    assert player.page.first("#share-text").text().splitlines() == [
        "⚓ Fleet Search · Daily sea · Jan. 6, 2027",
        "🥇 Gold medal · 7 searches · 2 under par",
        f"{'🟦' * blue}{'⬜' * (10 - blue)} Accuracy {figures['Accuracy']}",
        f"🍀 Luck {figures['Luck']} · 🔥 Streak: 2 days",
        "http://testserver/daily/2027-01-06/",
    ]


def test_mirrored_hunts_share_the_same_text():
    texts = []
    for fleet, cells in [
        ("A1-C1 A3-A4", "E5 A1 B1 C1 A3 A4"),
        ("C5-E5 E2-E3", "A1 E5 D5 C5 E3 E2"),
    ]:
        sea, player = plant(fleet=fleet), Player()
        set_par(9)
        begin(player)
        texts.append(player.press(*cells.split()).first("#share-text").text())
        sea.delete()
    assert texts[0] == texts[1]


def test_a_result_outlasts_its_review():
    plant()
    player = hunted()
    FinishedGame.objects.all().delete()
    page = player.reload()
    assert (tiles(page)["Accuracy"], page.find("Review game")) == ("–", None)
    assert page.first("#result[hx-get]") is None


def test_a_hunt_is_reviewed_and_listed_like_any_game():
    plant()
    player = hunted(searches=6)
    page = player.press("Review game")
    assert "E5 water" in page.text_of("#judgement")
    assert not page.select("#side-2")
    assert "E5 water" in player.open(f"{page.url}?side=2").text_of("#judgement")
    assert (
        player.open("/history/")
        .text_of("#entries li")
        .startswith("Daily sea of Jan. 4, 2027 Found in 6 searches")
    )


def test_its_file_opens_as_a_hunt():
    plant()
    player = hunted(searches=6)
    text = player.press("Review game", "Download the game").html
    assert read_game(text.encode()).game == FinishedGame.objects.get().game
    reader = Player()
    reader.open("/open/")
    page = reader.press(reader.page.text_of("main form button"), text=text)
    assert "Daily sea · Found in 6 searches" in page.text_of("main")
