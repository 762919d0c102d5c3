"""What the docs promise a host about proxies, databases and the service."""

import re
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlencode

import pytest
from axes.models import AccessAttempt
from django.db import connection

from games.http import client_address
from tests.web.long_lesson import LONG_LESSON
from tests.web.player import Player

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("forwarded", "meant"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("198.51.100.1:1, 192.0.2.7:51234 ", "192.0.2.7"),
        ("[2001:DB8::7]:51234", "2001:db8::7"),
        ("[2001:db8::7]", "2001:db8::7"),
        ("2001:db8::7:80", "2001:db8::7:80"),
        ("fe80::7%eth0", "fe80::7"),
        ("unknown", "127.0.0.1"),
        ("", "127.0.0.1"),
    ],
)
def test_the_address_that_a_proxy_adds(rf, settings, forwarded, meant):
    settings.PUBLIC_URL = "https://fleet.test"
    assert client_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == meant


@pytest.mark.parametrize(
    ("peer", "meant"),
    [
        ("::1", "192.0.2.7"),
        ("::ffff:127.0.0.1", "192.0.2.7"),
        ("", "192.0.2.7"),
        ("10.0.0.5", "192.0.2.7"),
        ("10.0.1.5", "10.0.1.5"),
        ("2001:db8::5", "2001:db8::5"),
    ],
)
def test_only_this_computer_and_the_hosts_proxies_are_believed(rf, settings, peer, meant):
    settings.PUBLIC_URL, settings.PROXIES = "https://fleet.test", [ip_network("10.0.0.0/24")]
    request = rf.get("/", headers={"X-Forwarded-For": "192.0.2.7"}, REMOTE_ADDR=peer)
    assert client_address(request) == meant


def test_wrong_passwords_from_two_ports_of_one_address_count_together(db, settings):
    settings.PUBLIC_URL = "https://fleet.test"
    player = Player()
    player.open("/account/sign-in/")
    for port in (51234, 51235):
        player.client.defaults["HTTP_X_FORWARDED_FOR"] = f"192.0.2.7:{port}"
        player.press("Sign in", username="Ada", password="wrong")
    attempts = AccessAttempt.objects.values_list("ip_address", "failures_since_start")
    assert list(attempts) == [("192.0.2.7", 2)]


@pytest.mark.parametrize("letters", [6, 24], ids=["in the Referer", "too long for it"])
def test_switching_language_keeps_a_long_lesson(db, letters):
    words = {
        axis: ",".join(word[:letters] for word in LONG_LESSON[axis].split(","))
        for axis in ("columns", "rows")
    }
    address = f"/lesson/link/?{urlencode(LONG_LESSON | words)}"
    assert len(address) > 2048
    player = Player()
    player.open(address)
    referer = f"http://testserver{address}"
    player.client.defaults["HTTP_REFERER"] = referer if len(referer) <= 4096 else referer[:18]
    page = player.press("Deutsch")
    assert page.url.endswith(address)
    assert page.first("html").attrs["lang"] == "de"


@pytest.mark.parametrize("page", ["//elsewhere.example/", "https://elsewhere.example", "", "\\\\a"])
def test_switching_language_never_leads_to_another_site(db, page):
    player = Player()
    player.open("/how-to-play/")
    assert player.press("Deutsch", next=f"{page}?size=5").url == "/"


def test_each_connection_is_set_up_as_the_docs_say(db):
    # SQLite waits for the disk and makes no checkpoints, and PostgreSQL gives up on a lock.
    expected = {
        "sqlite": {"PRAGMA synchronous": 2, "PRAGMA fullfsync": 1, "PRAGMA wal_autocheckpoint": 0},
        "postgresql": {"SHOW lock_timeout": "10s"},
    }[connection.vendor]
    with connection.cursor() as cursor:
        for query, value in expected.items():
            cursor.execute(query)
            assert cursor.fetchone() == (value,)


def test_the_services_home_is_a_folder_that_it_may_read():
    unit = (ROOT / "deploy" / "fleetsearch.service").read_text(encoding="utf-8")
    home = re.search(r"^Environment=HOME=(.+)", unit, re.MULTILINE)[1]
    assert home == "/var/lib/" + re.search(r"^StateDirectory=(.+)", unit, re.MULTILINE)[1]
    assert f"--home-dir {home} " in (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
