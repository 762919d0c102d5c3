"""Two servers on one PostgreSQL, with nginx giving them the requests by turns."""

from collections import Counter
from functools import partial
from secrets import token_urlsafe

import pytest

from games.people.limits import WRONG_CODES
from tests.classroom.school import School
from tests.hosting.crowd import arrive_together
from tests.hosting.proxies import NAME, running_nginx
from tests.hosting.remote import at_once
from tests.hosting.site import Site
from tests.hosting.waits import assert_that_a_pause_wakes_the_class
from tests.hunt.hunters import begin
from tests.server import free_port
from tests.web.player import UNCHOSEN

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def new_player(need, cluster, tmp_path_factory):
    """Makes a new browser. The servers share no folder."""
    port = free_port()
    settings = {
        "DATABASE_URL": cluster.new_database(),
        "FLEETSEARCH_SECRET_KEY": token_urlsafe(50),
        "FLEETSEARCH_PUBLIC_URL": f"https://{NAME}:{port}",
    }
    sites = [Site(tmp_path_factory.mktemp("data"), **settings) for _server in range(2)]
    with (
        sites[0].serve() as first,
        sites[1].serve() as second,
        running_nginx(need, tmp_path_factory.mktemp("nginx"), port, first, second) as make,
    ):
        yield make


def test_one_browser_meets_both_servers(new_player):
    player = new_player()
    assert len({player.open("/").response["X-Upstream"] for _visit in range(2)}) == 2


def test_a_crowd_is_paired_once(new_player):
    matches = Counter(url for url, _seconds in arrive_together(new_player, 20))
    assert list(matches.values()) == [2] * 10


def test_news_reaches_the_pages_that_wait(new_player):
    assert_that_a_pause_wakes_the_class(new_player)


def test_a_class_plays_a_round(new_player):
    school = School("matches", "Ana", "Ben", browser=new_player)
    school.control("Start round")
    latecomers = [new_player() for _pupil in range(6)]
    for pupil in latecomers:
        pupil.open(school.url)
    at_once(partial(pupil.press, "Join class", name="Cy", new="on") for pupil in latecomers)
    assert [len(game) for game in school.games()] == [2] * 4
    school.win("Ana", "Ben")
    assert school["Ana"].page.headline == "You win"
    assert len({row["Name"] for row in school.results()}) == 8


def test_everyone_has_the_same_daily_sea_and_one_try(new_player):
    players = [new_player() for _player in range(4)]
    at_once(partial(begin, player) for player in players)
    for player in players[:2]:
        while player.page.kind != "finished":
            player.send(player.page.first(UNCHOSEN).attrs["value"])
    first, second = (player.reload() for player in players[:2])
    assert first.headline.startswith("Found in")
    assert (first.headline, first.cells()) == (second.headline, second.cells())
    assert [players[0].open("/daily/").headline for _server in range(2)] == [first.headline] * 2


def test_a_limit_is_of_both_servers_together(new_player):
    player = new_player()
    player.open("/join/")
    url, _form, fields = player.page.submission(player.page.find("Join"))
    answers = [
        player.client.post(url, fields | {"code": "0000 0000"})
        for _guess in range(WRONG_CODES.amount + 2)
    ]
    assert [answer.status_code for answer in answers] == [200] * WRONG_CODES.amount + [429] * 2
    assert len({answer["X-Upstream"] for answer in answers[-2:]}) == 2
