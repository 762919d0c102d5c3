"""The Daily sea's medals, and what a maker is told of a challenge."""

from datetime import timedelta

import pytest

from games.engine.computer import Level
from games.engine.medals import Bars, mean_searches
from games.engine.rules import HIDER
from games.hunt import daily
from games.hunt.models import DailySea, Hunt
from tests.hunt.hunters import CELLS, begin, hide, hunted, plant
from tests.web.player import Player


def test_the_bars_are_what_the_levels_need_for_this_fleet():
    game = plant().game
    hunted()
    sea = DailySea.objects.get()
    normal, easy = (
        mean_searches(level, game.rules, game.fleet_of(HIDER))
        for level in (Level.NORMAL, Level.EASY)
    )
    assert sea.bars == Bars.from_levels(hard=sea.par, normal=normal, easy=easy)


def test_each_medal_is_within_reach_although_a_weaker_level_was_lucky():
    bars = Bars.from_levels(hard=30, normal=28, easy=29)
    assert list(map(bars.medal_for, range(30, 34))) == ["gold", "silver", "bronze", None]


def test_the_calendar_works_out_the_medal_of_a_day_that_has_none_stored():
    plant()
    player = hunted()
    DailySea.objects.update(easy_searches=None, normal_searches=None, hard_runs=[])
    page = player.open("/daily/earlier/")
    assert page.text_of(".day.done .sr") == "Jan. 4, 2027: 5 searches · Gold medal"
    assert page.select(".day.done .medal.gold")


def test_the_text_to_share_is_held_back_until_it_is_whole(visitor):
    plant()
    begin(visitor)
    assert visitor.press(*CELLS).select("#share-text[data-unfinished]")
    assert not visitor.reload().select("#share-text[data-unfinished]")


@pytest.mark.parametrize("page", ["history", "review"])
def test_practice_is_called_practice_with_the_day_of_its_sea(page):
    day = plant(daily.today() - timedelta(days=3)).day
    player = hunted(daily.url_of(day))
    url = "/history/" if page == "history" else player.page.find("Review game").attrs["href"]
    assert "Practice on the sea of Jan. 1, 2027" in player.open(url).text_of("main")
    assert "Daily sea" not in player.page.text_of("main")


def test_the_home_page_tells_a_maker_of_each_new_result_until_they_have_looked():
    link = hide(maker := Player())
    begin(Player(), link)
    assert not maker.open("/").select(".success")
    hunted(link)
    maker.open("/")
    assert maker.press("1 person has finished your challenge.").url == link
    assert not maker.open("/").select(".success")


def test_remove_asks_first():
    link = hide(maker := Player())
    hunted(link, nickname="Zoë")
    maker.open(link)
    assert "Zoë" in maker.press("Remove").text_of(".message")
    maker.press("Keep it")
    assert Hunt.objects.get().is_listed
    maker.press("Remove", "Remove")
    assert not Hunt.objects.get().is_listed
