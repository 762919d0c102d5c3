"""Sharing a host, and so its cookies, with other sites."""

import pytest

from tests.hosting.remote import reconnect, remote_player
from tests.hosting.site import Site
from tests.web.cookies import CSRF_COOKIE, SESSION_COOKIE
from tests.web.player import Player


@pytest.fixture
def returning(db):
    """A browser that holds a game under Django's name for the cookie."""
    player = Player(htmx=True)
    player.start()
    jar = player.client.cookies
    jar["sessionid"] = jar.pop(SESSION_COOKIE).value
    return player


def test_another_django_sites_token_and_language_are_not_taken_for_ours(db):
    player = Player()
    player.client.cookies.load({"csrftoken": "b" * 32, "django_language": "de"})
    assert player.open("/").first("html").attrs["lang"] == "en"
    assert player.client.cookies[CSRF_COOKIE].value != "b" * 32


def test_one_look_moves_the_session_out_of_other_sites_reach(returning):
    cookie = returning.open("/").response.cookies[SESSION_COOKIE]
    assert (cookie["httponly"], cookie["max-age"]) == (True, 365 * 24 * 3600)
    del returning.client.cookies["sessionid"]
    page = returning.open("/play/")
    assert page.kind == "placing"
    assert SESSION_COOKIE not in page.response.cookies


def test_another_django_sites_cookies_are_left_alone(db):
    theirs = {"sessionid": "a" * 32, "csrftoken": "b" * 32, "django_language": "fr"}
    player = Player()
    player.client.cookies.load(theirs)
    player.open("/")
    assert player.client.cookies[SESSION_COOKIE].value == ""
    player.start()
    assert player.deploy().kind == "searching"
    player.open("/")
    player.press("Clear this device", "Clear this device", "Deutsch")
    assert {name: player.client.cookies[name].value for name in theirs} == theirs


@pytest.mark.slow
def test_two_servers_on_one_host_each_keep_their_game(tmp_path):
    with Site(tmp_path / "one").serve() as one, Site(tmp_path / "two").serve() as two:
        player, sizes = remote_player(one), {one: 5, two: 6}
        for server, size in sizes.items():
            reconnect(player, server)
            player.start(f"size={size}&fleet=2")
        for server, size in sizes.items():
            reconnect(player, server)
            assert len(player.open("/play/").cells("fleet")) == size**2
