import logging

import pytest
from django.db import OperationalError

from fleetsearch.logs import OneLineFormatter
from tests.online.people import invite
from tests.web.cookies import SESSION_COOKIE
from tests.web.fleets import SHORT
from tests.web.player import Player


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(OneLineFormatter())
    return caplog


@pytest.fixture
def inviter(db):
    player = Player(htmx=True)
    player.client.raise_request_exception = False
    invite(player)
    return player


def fail_with(monkeypatch, error):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr("games.online.referee.find", fail)


def test_a_bug_is_one_line_with_its_place_but_not_its_data(inviter, log, monkeypatch):
    fail_with(monkeypatch, ValueError(f"Bad fleet:\n{SHORT}"))
    assert inviter.client.get(f"{inviter.page.url}?name1=Zoe").status_code == 500
    [line] = log.text.splitlines()
    assert "GET /match/<slug:key>/: ValueError at hosting/test_logs.py:" in line
    key = inviter.page.url.split("/")[2]
    for secret in (key, SHORT, "Zoe", inviter.client.cookies[SESSION_COOKIE].value):
        assert secret not in line


def test_a_failing_database_is_logged_with_its_reason(inviter, log, monkeypatch):
    fail_with(monkeypatch, OperationalError("database or disk\nis full"))
    assert inviter.client.get(inviter.page.url).status_code == 503
    [line] = log.text.splitlines()
    assert line.endswith("/match/<slug:key>/: OperationalError: database or disk is full")


def test_a_refused_form_is_logged_without_its_address_or_referer(inviter, log):
    headers = {"Referer": f"https://elsewhere.example{inviter.page.url}"}
    response = inviter.client.post(f"{inviter.page.url}resign/", secure=True, headers=headers)
    assert response.status_code == 403
    [line] = log.text.splitlines()
    assert "https://elsewhere.example" in line
    assert inviter.page.url.split("/")[2] not in line


def test_what_is_typed_at_sign_in_is_not_logged(db, log):
    player = Player()
    player.open("/account/sign-in/")
    page = player.press("Sign in", username="my-password-by-mistake", password="x")
    assert page.url == "/account/sign-in/"
    assert log.text == ""


def test_no_message_can_forge_a_line(log):
    logging.getLogger("fleetsearch").warning("one\r\nERROR two\x1b[2J")
    assert log.text.endswith(" WARNING one ERROR two [2J\n")
