"""Whose history a game goes into, and how it is told there."""

import pytest
import time_machine
from django.utils import timezone

from games.engine.rules import Seat
from games.online.models import Player as Account
from games.people import belongings
from games.people.owners import Owner
from games.review import history
from games.review.models import FinishedGame
from tests.online.people import Pair, log_in, signed_in
from tests.review.games import FLEETS, keep, scripted
from tests.review.reading import visit
from tests.web.fleets import SHORT, SHORT_CELLS, sink, start_against
from tests.web.player import Player

pytestmark = pytest.mark.django_db


def listed(player):
    return [link.text() for link in player.open("/history/").select(".entries a")]


def second_device(name):
    log_in((device := Player(htmx=True)).client, Account.objects.get(username=name))
    return device


def test_a_match_finished_on_a_second_device_is_in_the_accounts_history():
    pair = Pair(signed_in("Ada"), Player(htmx=True))
    pair.join()
    pair.deploy()
    pair.in_turn()[0].press("H8", "Search")
    phone = second_device("Ada")
    phone.open(pair.host.page.url)
    review = phone.press("Resign", "Resign").find("Review game").attrs["href"]
    assert listed(phone) == listed(pair.host) == ["Ada against Player 2 · Online"]
    assert listed(pair.guest) == ["You against Ada · Online"]
    assert "You resigned" in phone.open(review).text_of("main")
    pair.host.open("/players/Ada/")
    pair.host.press("Sign out")
    assert listed(pair.host) == []
    assert "Ada resigned" in pair.host.open(review).text_of("main")


def test_a_game_against_the_computer_follows_the_account_too():
    laptop = signed_in("Ada")
    start_against(laptop, SHORT, "preset=short&turn=hit-again&opponent=easy")
    sink(laptop, SHORT_CELLS)
    assert listed(second_device("Ada")) == ["Against the computer (Easy)"]


def test_an_accounts_games_outlast_a_cleared_device_and_a_week_but_not_the_account(monkeypatch):
    monkeypatch.setattr(history, "GAMES_FOR_AN_OWNER", 2)
    ada = Account.objects.create_user("Ada")
    with time_machine.travel("2026-01-01"):
        for key in "abcc":
            keep(key=key, player_id=ada.pk)
        keep(key="own")
    assert {game.key for game in history.games_of(Owner("browser", ada.pk))} == {"b", "c", "own"}
    belongings.clear_browser("browser")
    with time_machine.travel("2026-02-01"):
        history.expire(timezone.now())
    assert [game.key for game in history.games_of(Owner("", ada.pk))] == ["c", "b"]
    belongings.delete_account(ada)
    assert not FinishedGame.objects.exists()


@pytest.mark.parametrize(
    ("ending", "told"),
    [
        ("1 resigns", "You win · Ben resigned"),
        ("1 timeout", "You win · Ben ran out of time"),
        ("2 resigns", "Ben wins · You resigned"),
        ("2 timeout", "Ben wins · You ran out of time"),
    ],
)
def test_an_online_game_says_so_and_how_it_ended(owner, ending, told):
    game = scripted(f"{FLEETS}; 1 search A1; {ending}")
    url = keep(game, seat=Seat.TWO, opponent="online", names=("Ben", ""))
    for page in (visit(owner, "/history/"), visit(owner, url)):
        assert "You against Ben · Online" in page.text_of("main")
        assert told in page.text_of("main")


@pytest.mark.parametrize(
    ("zone", "query", "day", "stamp"),
    [
        ("Asia/Tokyo", "", "Dec. 27, 2026", "2026-12-27-0447"),
        ("UTC", "?offset=540", "Dec. 26, 2026", "2026-12-27-0447"),
        ("Asia/Tokyo", "?offset=0", "Dec. 27, 2026", "2026-12-26-1947"),
        ("UTC", "?offset=9999", "Dec. 26, 2026", "2026-12-26-1947"),
    ],
)
def test_dates_are_in_the_servers_zone_until_a_script_knows_better(
    owner, settings, zone, query, day, stamp
):
    settings.TIME_ZONE = zone
    url = keep()
    FinishedGame.objects.update(stored_at="2026-12-26T19:47Z")
    assert visit(owner, "/history/").text_of("time") == day
    assert f"{stamp}.txt" in owner.get(f"{url}game.txt{query}")["Content-Disposition"]


def test_the_history_comes_in_pages_and_states_its_limit(owner, monkeypatch):
    monkeypatch.setattr(history, "GAMES_A_PAGE", 2)
    for key in "abc":
        keep(key=key)
    first = visit(owner, "/history/")
    assert "up to your latest 5,000" in first.text_of("main")
    older = visit(owner, first.find("Older").attrs["href"])
    assert [link.attrs["href"] for link in older.select(".entries a")] == ["/review/a/"]
    assert "%" in visit(owner, "/history/accuracy/?page=2").text_of(".entries b")
    assert len(visit(owner, "/history/?page=north").select(".entries a")) == 2
