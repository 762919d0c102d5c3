"""FLEETSEARCH_PUBLIC_URL, behind nginx with the configuration that deploy/ ships."""

import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

import pytest

from tests.hosting.remote import remote_player
from tests.hosting.site import Site
from tests.online.people import Pair, poll
from tests.server import free_port
from tests.web.long_lesson import LONG_LESSON

pytestmark = pytest.mark.slow
EXAMPLE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
NAME = "fleet.example.org"


@contextmanager
def running_nginx(program, folder, port, upstream):
    request = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -days 1"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*request.split(), *files], cwd=folder, check=True, capture_output=True)
    servers = (
        EXAMPLE.read_text()
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("/etc/ssl/fleetsearch", str(folder))
        .replace(":8000", f":{upstream}")
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    config = folder / "nginx.conf"
    config.write_text(f"daemon off; pid {folder}/pid; events {{}} http {{ {paths}\n{servers} }}")
    with subprocess.Popen([program, "-e", "stderr", "-c", config]) as nginx:
        try:
            while not (folder / "pid").exists():
                assert nginx.poll() is None
                time.sleep(0.02)
            yield
        finally:
            nginx.terminate()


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


@pytest.fixture
def new_player(need, server, port, tmp_path):
    """Makes browsers that find the public name on loopback, and trust the test's certificate."""
    program = need(shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), "nginx")

    def make():
        context = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        player = remote_player(server)
        connection = player.client.connection

        def connect():
            plain = socket.create_connection(("127.0.0.1", port), timeout=30)
            connection.sock = context.wrap_socket(plain, server_hostname=NAME)

        connection.connect = connect
        player.client.headers |= {"Host": f"{NAME}:{port}", "Origin": f"https://{NAME}:{port}"}
        return player

    with running_nginx(program, tmp_path, port, server.port):
        yield make


@pytest.fixture
def player(new_player):
    return new_player()


def test_the_deployment_check_is_clean(public_site):
    result = public_site.command("check", "--deploy", "--fail-level", "WARNING")
    assert result.stdout == "System check identified no issues (0 silenced).\n"


def test_a_game_and_an_invitation_through_the_proxy(player, port):
    home = player.open("/").response
    assert home["Strict-Transport-Security"].startswith("max-age=31536000")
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


def test_another_name_or_origin_is_refused(player):
    assert player.client.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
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
