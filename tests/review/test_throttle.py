from contextlib import ExitStack
from itertools import count

import pytest

from fleetsearch.server.reception import THREADS
from games.engine.axes import axes_for
from games.engine.chart import Chart
from games.local.saves import LocalSaves
from games.play.controls import Sea
from games.play.grids import Grid
from games.review import throttle
from games.review.heat import draw_heat
from games.review.throttle import PER_ADDRESS, PER_PROCESS, UPLOADS, BusyError, analysing, limiter
from tests.review.games import SMALL, TEXT, keep
from tests.review.reading import visit
from tests.web.fleets import SHORT, start_against
from tests.web.player import Player

HERE = "127.0.0.1"
SEA = "/lab/?size=5&fleet=3-2"


@pytest.fixture
def all_slots_taken():
    with ExitStack() as held:
        for _thread in range(THREADS - 1):
            held.enter_context(analysing("elsewhere"))
        yield held


def test_analysis_leaves_a_thread_for_live_games(all_slots_taken):
    with pytest.raises(BusyError, match="busy"):
        draw_heat(Grid(Sea.SEARCH, axes_for(5)), Chart(SMALL))


def test_a_hint_that_finds_no_slot_is_refused_and_not_counted(db, all_slots_taken):
    player = Player()
    start_against(player, SHORT)
    assert "busy" in player.press("Hint").notice
    assert LocalSaves(player.client.session).game.hints == 0


def test_only_one_summary_runs_at_a_time_and_steps_pass_it(client, db):
    url = keep()
    with analysing("elsewhere", is_long=True):
        assert visit(client, f"{url}summary/").first("progress").attrs["value"] == "0"
        assert visit(client, url).select(".grade")


@pytest.mark.parametrize("url", [f"{SEA}&press=choose+A1", "/review/key/?step=2"])
def test_a_page_that_finds_no_slot_asks_again_and_loses_nothing(client, db, all_slots_taken, url):
    keep()
    page = visit(client, url)
    assert (page.response.status_code, page.text_of(".study .notice")) == (200, "")
    all_slots_taken.close()
    again = visit(client, page.first("meta[http-equiv]").attrs["content"].partition("url=")[2])
    assert len(again.cells_that_are("water")) == 1
    assert again.select(".likeliest")


def test_an_address_is_charged_the_time_that_it_takes(client, monkeypatch):
    monkeypatch.setattr(throttle, "thread_time", count(step=10).__next__)
    assert all(
        visit(client, f"{SEA}&water={cell}").select(".layouts") for cell in ("A1", "B1", "C1")
    )
    refused = visit(client, f"{SEA}&water=A2")
    assert (refused.response.status_code, refused.response["Retry-After"]) == (429, "10")
    assert "Try again in a minute" in refused.notice
    assert refused.cells_that_are("water") == ["A2"]
    assert client.get(f"{SEA}&water=A2", REMOTE_ADDR="192.0.2.1").status_code == 200


def test_summaries_leave_some_of_the_allowance_for_steps(client, db):
    url = keep()
    limiter.hit(PER_ADDRESS, HERE, cost=PER_ADDRESS.amount - throttle.RESERVE + 1)
    assert client.get(f"{url}summary/").status_code == 429
    assert visit(client, url).select(".grade")


def test_a_known_position_meets_no_limit(client):
    visit(client, SEA)
    limiter.hit(PER_ADDRESS, HERE, cost=PER_ADDRESS.amount)
    assert visit(client, SEA).select(".layouts")


def test_all_addresses_together_have_a_limit_too(client):
    limiter.hit(PER_PROCESS, "", cost=PER_PROCESS.amount)
    assert "Try again in a minute" in visit(client, SEA, htmx=True).notice


def test_uploads_are_limited_and_the_paste_is_kept(client):
    limiter.hit(UPLOADS, HERE, cost=UPLOADS.amount)
    response = client.post("/open/", {"text": TEXT})
    assert response.status_code == 429
    assert "1 fleet A1-C1" in response.text
