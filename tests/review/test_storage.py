from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine.rules import Seat
from games.people import belongings
from games.people.owners import Owner
from games.review import history
from games.review.models import FinishedGame
from tests.review.games import FLEETS, keep, scripted

pytestmark = pytest.mark.django_db


def keys(browser):
    return [finished.key for finished in history.games_of(Owner(browser))]


def test_a_game_is_kept_once_and_listed_for_each_owner():
    keep()
    keep()
    keep(browser="other", seat=Seat.TWO)
    assert FinishedGame.objects.count() == 1
    assert keys("browser") == keys("other") == ["key"]
    assert history.find("key", Owner("other")).seat == Seat.TWO
    assert history.find("key", Owner("stranger")).seat is None
    assert history.find("key", Owner("browser")).game == scripted()


def test_an_unfinished_game_is_refused():
    with pytest.raises(ValueError, match="finished"):
        keep(scripted(f"{FLEETS}; 1 search A1"))
    assert not FinishedGame.objects.exists()


def test_only_a_browsers_latest_games_are_kept(monkeypatch):
    monkeypatch.setattr(history, "GAMES_FOR_AN_OWNER", 3)
    keep(browser="other")
    for number in range(history.GAMES_FOR_AN_OWNER + 2):
        keep(key=str(number))
    assert keys("browser") == [str(n) for n in range(history.GAMES_FOR_AN_OWNER + 1, 1, -1)]
    assert keys("other") == ["key"]


def test_uploads_are_bounded_and_in_nobodys_history(monkeypatch):
    monkeypatch.setattr(history, "MOST_UPLOADS", 2)
    for key in "abc":
        keep(key=key, browser="")
    belongings.clear_browser("")
    assert keys("") == []
    assert [finished.key for finished in FinishedGame.objects.order_by("-pk")] == ["c", "b"]


def test_forgetting_leaves_the_other_players_copy():
    keep()
    keep(browser="other")
    belongings.clear_browser("browser")
    assert (keys("browser"), keys("other")) == ([], ["key"])


def test_games_expire_after_a_year_and_uploads_after_a_week():
    ages = {("a", "browser"): 364, ("b", "browser"): 366, ("c", ""): 6, ("d", ""): 8}
    for (key, browser), days in ages.items():
        keep(key=key, browser=browser)
        FinishedGame.objects.filter(key=key).update(stored_at=timezone.now() - timedelta(days))
    history.expire(timezone.now())
    assert {finished.key for finished in FinishedGame.objects.all()} == {"a", "c"}
