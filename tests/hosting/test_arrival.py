"""Requests that arrive slowly, in part, or spelt as few clients spell them."""

import socket
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest

from tests.hosting.remote import FORM, remote_player
from tests.hosting.site import Site
from tests.server import command_with

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("data")).serve() as server:
        yield server


@pytest.fixture
def player(server):
    player = remote_player(server)
    player.start("quick=on")
    player.deploy()
    return player


def connect(server, sent):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=15)
    connection.sendall(sent)
    return connection


def head(player, *lines):
    cookies = "; ".join(map("=".join, player.client.cookies.items()))
    lines = ["POST /play/ HTTP/1.1", "Host: localhost", f"Cookie: {cookies}", *lines]
    return "\r\n".join([*lines, f"Content-Type: {FORM}", "", ""]).encode()


def tap_on(player, cell):
    """The body, which ends with the cell."""
    _url, _form, fields = player.page.submission(player.page.find(cell))
    return urlencode(fields).encode()


def chunk(content):
    return b"%x\r\n%b\r\n" % (len(content), content)


def searched(player):
    return [cell for cell, state in player.reload().cells().items() if state != "unknown"]


def test_others_play_on_while_two_hundred_stall_and_a_late_body_still_counts(server, player):
    body = tap_on(player, "A10")
    with ExitStack() as held:
        start = head(player, f"Content-Length: {len(body)}")
        stalled = [held.enter_context(connect(server, start)) for _phone in range(200)]
        assert remote_player(server).start().kind == "placing"
        stalled[0].sendall(body)
        assert stalled[0].recv(12) == b"HTTP/1.1 303"
    assert searched(player) == ["A10"]


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_body_cut_short_is_not_acted_on(server, player, is_chunked):
    body = tap_on(player, "A10")
    assert body.endswith(b"A10")
    if is_chunked:
        sent = head(player, "Transfer-Encoding: chunked") + chunk(body[:-1])
    else:
        sent = head(player, f"Content-Length: {len(body)}") + body[:-1]
    for _attempt in range(10):
        with connect(server, sent) as connection:
            connection.shutdown(socket.SHUT_WR)
            assert connection.recv(12) in {b"", b"HTTP/1.1 408"}
    assert searched(player) == []


def test_a_body_in_chunks_is_read_up_to_the_limit(server, player):
    start = head(player, "Transfer-Encoding: chunked")
    with connect(server, start + chunk(b"a" * 250_001)) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"
    with connect(server, start + chunk(tap_on(player, "B2")) + chunk(b"")) as connection:
        assert connection.recv(12) == b"HTTP/1.1 303"
    assert searched(player) == ["B2"]


def test_a_connection_that_stalls_at_any_point_is_dropped(site, tmp_path):
    impatient = command_with("fleetsearch.server.asgi", ARRIVAL_SECONDS=1)
    with (tmp_path / "log").open("w") as log, site.serve(command=impatient, log=log) as server:
        start = head(remote_player(server), "Content-Length: 20")
        connections = [connect(server, sent) for sent in (b"", start[:30], start, start + b"a=")]
        for connection in connections:
            with connection, connection.makefile("rb") as answer:
                assert answer.read()[:12] in {b"", b"HTTP/1.1 408"}
    assert "ERROR" not in (tmp_path / "log").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_another_sites_cookie_may_hold_any_letter(player, encoding):
    player.client.cookies["city"] = "München".encode(encoding).decode("latin-1")
    player.press("C3")
    assert searched(player) == ["C3"]


def test_an_address_may_hold_letters_that_are_not_percent_encoded(server):
    request = "GET /?opponent=device&name1=Zoë HTTP/1.0\r\nHost: localhost\r\n\r\n".encode()
    with connect(server, request) as connection, connection.makefile("rb") as answer:
        assert 'value="Zoë"' in answer.read().decode()
