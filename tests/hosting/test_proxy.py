"""FLEETSEARCH_PUBLIC_URL, behind nginx and Caddy with the configurations that deploy/ ships."""

from itertools import cycle, islice
from types import SimpleNamespace

import pytest

from tests.hosting.proxies import NAME, running_caddy, running_nginx
from tests.hosting.remote import remote_player
from tests.hosting.site import Site
from tests.hosting.waits import assert_that_a_pause_wakes_the_class
from tests.news.waiting import poll
from tests.online.people import Pair, sign_in
from tests.server import free_port
from tests.web.long_lesson import LONG_LESSON

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def port():
    return free_port()


@pytest.fixture(scope="module")
def public_site(tmp_path_factory, port):
    url = f" HTTPS://{NAME.title()}:{port}/"
    return Site(tmp_path_factory.mktemp("data"), FLEETSEARCH_PUBLIC_URL=url)


@pytest.fixture(scope="module")
def server(public_site):
    with public_site.serve() as server:
        yield server


@pytest.fixture(params=[running_nginx, running_caddy], ids=["nginx", "caddy"])
def running_proxy(request):
    return request.param


@pytest.fixture
def new_player(need, running_proxy, server, port, tmp_path):
    with running_proxy(need, tmp_path, port, server) as make:
        yield make


@pytest.fixture
def player(new_player):
    return new_player()


def test_the_deployment_check_is_clean(public_site):
    result = public_site.command("check", "--deploy", "--fail-level", "WARNING")
    assert result.stdout == "System check identified no issues (1 silenced).\n"


def test_a_game_and_an_invitation_through_the_proxy(player, port):
    home = player.open("/").response
    # It would bind whatever else this name serves, on other ports.
    assert "Strict-Transport-Security" not in home
    assert "Secure" in home["Set-Cookie"]
    link = player.press("Invite a friend").first("#link").attrs["value"]
    assert link.startswith(f"https://{NAME}:{port}/match/")
    player.start("size=5&fleet=2&quick=on")
    cookie = player.deploy().response["Set-Cookie"]
    assert f"-session={player.client.session_key};" in cookie
    assert "Secure" in cookie
    assert player.play_to_the_end().kind == "finished"


def test_a_whole_match_between_strangers_and_a_rematch_through_the_proxy(new_player):
    pair = Pair(new_player(), new_player())
    pair.meet_as_strangers()
    for player in pair:
        player.press("Confirm fleet")
    for player in islice(cycle(pair), 200):
        poll(player)
        while player.page.headline == "Your turn":
            player.step()
        if all(one.page.kind == "finished" for one in pair):
            break
    assert sorted(player.page.headline == "You win" for player in pair) == [False, True]
    pair.play_again()
    assert {player.page.kind for player in pair} == {"placing"}


def test_news_reaches_the_pages_that_wait(new_player):
    assert_that_a_pause_wakes_the_class(new_player)


def test_another_origin_is_refused(player):
    player.client.headers["Origin"] = "https://elsewhere.example"
    assert player.start().response.status_code == 403


def test_a_proxy_that_sets_no_header_works_too(server, port):
    player = remote_player(server)
    player.client.headers["Origin"] = f"https://{NAME}:{port}"
    assert player.start().kind == "placing"
    assert player.client.get("/healthz").content == b"ok\n"
    plain = player.client.get("/play/", headers={"X-Forwarded-Proto": "http"})
    assert plain["Location"] == f"https://{NAME}:{port}/play/"


def test_a_load_balancer_may_ask_for_health_by_ip_address(server):
    client = remote_player(server).client
    headers = {"Host": "192.0.2.7:8000", "X-Forwarded-Proto": "http"}
    assert client.get("/healthz", headers=headers).content == b"ok\n"
    assert client.get("/", headers={"Host": headers["Host"]}).status_code == 400


def test_the_longest_lesson_passes_the_proxy(player):
    player.open("/lesson/")
    page = player.press("Make the link", **LONG_LESSON)
    assert page.response.status_code == 200
    link = page.first("#link").attrs["value"]
    assert len(link) > 8192
    player.client.headers["Referer"] = link
    player.open(link)
    assert player.press("Start game").kind == "placing"


def test_a_player_cannot_name_their_own_address(player, public_site):
    player.client.headers["X-Forwarded-For"] = "192.0.2.7"
    sign_in(player, "Ada", "wrong")
    with public_site.open_sqlite() as database:
        addresses = database.execute("SELECT DISTINCT ip_address FROM axes_accessattempt")
        assert addresses.fetchall() == [("127.0.0.1",)]


def test_a_proxy_whose_server_is_away_logs_no_invitation(need, running_proxy, port, tmp_path):
    with running_proxy(need, tmp_path, port, SimpleNamespace(port=free_port())) as new_player:
        assert new_player().client.get("/match/kumquat/").status_code == 502
    assert "kumquat" not in (tmp_path / "log").read_text()
