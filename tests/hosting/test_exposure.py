"""What a server shows to a network, and what it makes of a proxy that is set up in other ways."""

import runpy
from importlib.util import find_spec

import pytest
from ifaddr import IP, Adapter

from fleetsearch import advice
from tests.web.player import Player

SETTINGS = find_spec("fleetsearch.settings").origin
NAME = "fleet.test"
THROUGH_A_PROXY = {"HTTP_HOST": NAME, "HTTP_X_FORWARDED_FOR": "192.0.2.7"}


@pytest.fixture
def host_with(db, settings, monkeypatch):
    """Call it with variables, less their prefix, to get a browser on a site that has them."""
    monkeypatch.setattr(advice, "_given_at", {})
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [Adapter("", "", [IP("10.0.0.2", 24, "")])])

    def host_with(**variables):
        usual = runpy.run_path(SETTINGS)
        for name, value in variables.items():
            monkeypatch.setenv(f"FLEETSEARCH_{name}", value)
        for name, value in runpy.run_path(SETTINGS).items():
            if name.isupper() and (value != usual.get(name) or name == "ALLOWED_HOSTS"):
                setattr(settings, name, value)
        return Player()

    return host_with


@pytest.fixture
def player(host_with):
    player = host_with(PUBLIC_URL=f"https://{NAME}")
    player.client.defaults |= THROUGH_A_PROXY | {"HTTP_ORIGIN": f"https://{NAME}"}
    return player


def only_line(caplog):
    [line] = (record.getMessage() for record in caplog.records if record.name == advice.__name__)
    return line


@pytest.mark.parametrize(
    ("variables", "sender", "status"),
    [
        ({}, {"REMOTE_ADDR": "::1"}, 200),
        ({}, {"REMOTE_ADDR": "10.0.0.2"}, 200),
        ({}, {"REMOTE_ADDR": "10.0.0.3"}, 403),
        ({}, {"REMOTE_ADDR": "10.0.0.3", "HTTP_X_FORWARDED_FOR": "127.0.0.1"}, 403),
        ({}, THROUGH_A_PROXY, 403),
        ({"ONLINE": "on"}, {"REMOTE_ADDR": "10.0.0.3"}, 403),
        ({"REMOTE_ADMIN": "on"}, {"REMOTE_ADDR": "10.0.0.3"}, 200),
        ({"PUBLIC_URL": f"http://{NAME}"}, {"HTTP_HOST": NAME}, 403),
        ({"PUBLIC_URL": f"http://{NAME}"}, {"HTTP_HOST": "localhost:8000"}, 200),
        ({"PUBLIC_URL": f"https://{NAME}"}, THROUGH_A_PROXY, 200),
        ({"PUBLIC_URL": f"https://{NAME}", "REMOTE_ADMIN": "off"}, THROUGH_A_PROXY, 403),
    ],
)
def test_who_may_open_the_admin(host_with, caplog, variables, sender, status):
    client = host_with(**variables).client
    assert client.get("/admin/login/", **sender).status_code == status
    assert ("FLEETSEARCH_REMOTE_ADMIN=on" in caplog.text) == (status == 403)
    assert client.get("/", **sender).status_code == 200


def test_hsts_binds_no_other_site_and_a_good_proxy_gets_no_advice(player, caplog):
    assert player.start().response["Strict-Transport-Security"] == "max-age=31536000"
    assert caplog.text == ""


@pytest.mark.parametrize(("public", "typed"), [(NAME, f"WWW.{NAME}"), (f"www.{NAME}", NAME)])
def test_the_name_with_or_without_www_leads_to_the_site(host_with, public, typed):
    client = host_with(PUBLIC_URL=f"https://{public}").client
    response = client.get("/daily/?a=b", HTTP_HOST=typed)
    assert (response.status_code, response["Location"]) == (302, f"https://{public}/daily/?a=b")


def test_another_name_is_refused_with_one_line_for_the_host(player, caplog):
    for _try in range(2):
        assert player.client.get("/", HTTP_HOST="backend:8000").status_code == 400
    assert "'backend'. If players type it, put it in FLEETSEARCH_PUBLIC_URL" in only_line(caplog)


@pytest.mark.parametrize(
    ("site", "status"), [("same-origin", 200), ("same-site", 403), ("cross-site", 403)]
)
def test_under_no_referrer_only_our_own_forms_work(player, site, status):
    player.client.defaults |= {"HTTP_ORIGIN": "null", "HTTP_SEC_FETCH_SITE": site}
    assert player.start().response.status_code == status


def test_under_no_referrer_a_form_still_needs_its_token(player):
    player.client.defaults |= {"HTTP_ORIGIN": "null", "HTTP_SEC_FETCH_SITE": "same-origin"}
    player.open("/")
    assert player.press("Start game", csrfmiddlewaretoken="a" * 64).response.status_code == 403


def test_under_no_referrer_an_old_browser_gets_the_host_a_line(player, caplog):
    player.client.defaults["HTTP_ORIGIN"] = "null"
    assert player.start().response.status_code == 403
    assert "Referrer-Policy" in only_line(caplog)


def test_a_proxy_that_calls_https_http_is_no_loop_or_else_is_logged(player, caplog):
    player.client.defaults["HTTP_X_FORWARDED_PROTO"] = "http"
    assert player.client.get("/", HTTP_SEC_FETCH_SITE="none").status_code == 200
    assert caplog.text == ""
    for _try in range(2):
        assert player.client.get("/")["Location"] == f"https://{NAME}/"
    assert "X-Forwarded-Proto: https" in only_line(caplog)


def test_a_proxy_that_the_host_has_not_named_is_logged(player, caplog):
    assert player.client.get("/", REMOTE_ADDR="10.0.0.5").status_code == 200
    assert "10.0.0.5. If that is your proxy, add it to FLEETSEARCH_PROXIES" in only_line(caplog)


def test_a_proxy_that_hides_the_players_addresses_is_logged(player, caplog):
    del player.client.defaults["HTTP_X_FORWARDED_FOR"]
    assert player.client.get("/").status_code == 200
    assert "set X-Forwarded-For" in only_line(caplog)
