"""What pages show while their work is in the queue, and when the queue is full."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import Client

from games.analysis.asking import BusyError, odds_for
from games.analysis.orders import Asker
from games.engine.chart import Chart
from games.local.saves import LocalSaves
from tests.review.games import SMALL, keep, played
from tests.review.reading import visit
from tests.web.fleets import SHORT, start_against
from tests.web.player import Player

pytestmark = pytest.mark.django_db
SEA = "/lab/?size=5&fleet=3-2"


def test_a_hint_that_has_to_wait_comes_by_itself_and_counts_once(held):
    player = Player()
    start_against(player, SHORT)
    page = player.press("Hint")
    assert (page.text_of("#hint"), page.notice) == ("Working out the odds…", "")
    assert 'http-equiv="refresh"' in page.html
    held.let_go()
    page = player.reload()
    assert page.text_of("#hint").startswith("Likeliest: ")
    assert not page.select("#await-hint")
    assert LocalSaves(player.client.session).game.state.hints == len(held.begun) == 1


def test_a_hint_that_finds_the_queue_full_is_refused_and_not_counted(full_queue):
    player = Player()
    start_against(player, SHORT)
    assert "busy" in player.press("Hint").notice
    assert LocalSaves(player.client.session).game.state.hints == 0


@pytest.mark.parametrize(
    "url", [f"{SEA}&press=choose+A1", "/lab/?preset=short&press=choose+A1", "/review/key/?step=2"]
)
def test_a_page_that_has_to_wait_asks_again_and_loses_nothing(client, held, url):
    keep()
    page = visit(client, url)
    assert (page.response.status_code, page.text_of(".study .notice")) == (200, "")
    held.let_go()
    again = visit(client, page.first("meta[http-equiv]").attrs["content"].partition("url=")[2])
    assert len(again.cells_that_are("water")) == 1
    assert again.select(".likeliest")


def test_browsers_at_one_address_take_turns_and_each_sees_its_progress(held):
    urls = [keep(), keep(played(SMALL, seed=1), key="other")]
    browsers = [(Client(), f"{url}summary/") for url in urls]

    def progress():
        return [int(visit(*browser).first("progress").attrs["value"]) for browser in browsers]

    assert progress() == [0, 0]
    held.allow(5)
    held.await_job(6)
    # Both games begin with the same empty sea.
    assert progress() == [3, 3]


def test_only_one_thread_waits_for_the_queue(held, settings):
    settings.ANALYSIS_WAIT_SECONDS = 60
    with ThreadPoolExecutor() as threads:
        first = threads.submit(odds_for, Chart(SMALL), Asker("home"))
        held.await_job(1)
        with pytest.raises(BusyError):
            odds_for(Chart(SMALL), Asker("school"))
        held.allow()
        assert first.result().exact


def test_a_full_queue_says_so_and_keeps_the_marks(client, full_queue):
    refused = visit(client, "/lab/?preset=short&water=A2")
    assert (refused.response.status_code, refused.response["Retry-After"]) == (429, "10")
    assert "Try again in a minute" in refused.notice
    assert refused.cells_that_are("water") == ["A2"]
    assert client.get(f"{keep()}summary/").status_code == 429


def test_a_known_position_meets_no_limit(client, monkeypatch):
    visit(client, SEA)
    monkeypatch.setattr("games.analysis.orders.MOST_WAITING", 0)
    assert visit(client, SEA).select(".layouts")
