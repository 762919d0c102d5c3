import importlib

import pytest
from django.test import RequestFactory
from django.urls import clear_url_caches

from games.online import limits
from games.online.models import Match
from games.online.models import Player as Account
from tests.online.people import PASSWORD, log_in, signed_in
from tests.web.player import Player


def sign_up(player, name, password=PASSWORD):
    player.open("/account/sign-up/")
    return player.press("Create account", username=name, password1=password, password2=password)


def sign_in(player, name, password=PASSWORD):
    player.open("/account/sign-in/")
    return player.press("Sign in", username=name, password=password)


def test_the_local_game_survives_signing_up_out_and_in():
    player = Player()
    player.start("preset=short")
    assert sign_up(player, " Ana María ").offers("Ana María (1200)")
    assert player.press("Ana María (1200)", "Sign out").offers("Continue")
    assert sign_in(player, "ANA MARÍA").offers("Ana María (1200)")
    assert len(player.press("Continue").cells("fleet")) == 64


@pytest.mark.parametrize("name", ["éva", "ÉVA", "E\u0301va"])
def test_names_are_unique_whatever_their_case(name):
    Account.objects.create_user("Éva")
    assert "That name is taken" in sign_up(Player(), name).notice


@pytest.mark.parametrize(
    ("name", "password"), [("<b>", PASSWORD), ("..", PASSWORD), ("a/b", PASSWORD), ("Ana", "short")]
)
def test_unusable_names_and_passwords_are_refused_with_a_reason(name, password):
    page = sign_up(Player(), name, password)
    assert page.notice
    assert page.first("[name=username]").attrs["value"] == name
    assert not Account.objects.exists()


def test_signing_up_leads_back_to_the_queue():
    player = Player()
    player.open("/ranked/")
    player.press("Create an account")
    page = player.press("Create account", username="Ana", password1=PASSWORD, password2=PASSWORD)
    assert page.offers("Find a ranked match")
    assert page.url == "/ranked/"


def test_guessing_locks_one_name_and_not_the_class():
    for name in ("Ana", "Ben"):
        Account.objects.create_user(name, PASSWORD)
    for guess in range(10):
        sign_in(Player(), ["ana", "ANA"][guess % 2], "wrong")
    assert sign_in(Player(), "Ana").response.status_code == 429
    assert sign_in(Player(), "Ben").offers("Ben (1200)")


@pytest.mark.parametrize("url", ["/account/sign-in/", "/admin/login/"])
def test_one_guess_at_each_of_many_names_is_stopped(client, url):
    Account.objects.create_superuser("Boss", PASSWORD)
    for _guess in range(299):
        limits.spend(limits.WRONG_PASSWORDS, RequestFactory().post(url))
    attempts = [("Boss", PASSWORD), ("Ana", "wrong"), ("Ben", "wrong")]
    answers = [client.post(url, {"username": name, "password": word}) for name, word in attempts]
    assert [answer.status_code for answer in answers] == [302, 200, 429]


def test_forty_pupils_can_sign_up_but_mass_creation_stops():
    player = Player()
    player.open("/account/sign-up/")
    for number in range(101):
        fields = {"username": f"pupil{number}", "password1": PASSWORD, "password2": PASSWORD}
        token = player.client.cookies["csrftoken"].value
        response = player.client.post("/account/sign-up/", {"csrfmiddlewaretoken": token, **fields})
    assert (response.status_code, Account.objects.count()) == (429, 100)


def test_changing_the_password():
    player, new = signed_in("Ana"), {"new_password1": "a new tide", "new_password2": "a new tide"}
    player.open("/account/password/")
    assert "not your password" in player.press("Change password", old_password="x", **new).notice
    assert player.press("Change password", old_password=PASSWORD, **new).offers("Ana (1200)")
    assert sign_in(Player(), "Ana", "a new tide").offers("Ana (1200)")


def test_deleting_needs_the_password():
    player = signed_in("Ana")
    player.open("/account/delete/")
    assert "not your password" in player.press("Delete account", password="x").notice
    assert player.press("Delete account", password=PASSWORD).offers("Sign in")
    assert not Account.objects.exists()


def test_the_admin_shows_players_and_matches_but_no_secret(two):
    two.join()
    two.deploy()
    match, host = Match.objects.get(), Player()
    boss = Account.objects.create_superuser("Boss", PASSWORD)
    log_in(host.client, boss)
    for path in (
        "player/",
        "player/add/",
        f"player/{boss.pk}/change/",
        "match/",
        f"match/{match.pk}/change/",
    ):
        page = host.open(f"/admin/online/{path}")
        assert page.response.status_code == 200
        assert not any(secret in page.html for secret in (match.key, match.seed, "A1-D1"))
    token = host.client.cookies["csrftoken"].value
    fields = {"csrfmiddlewaretoken": token, "action": "void", "_selected_action": match.pk}
    host.client.post("/admin/online/match/", fields)
    assert two.host.reload().headline == "This match is void"


@pytest.fixture
def offline(settings):
    def reload_urls(online):
        settings.ONLINE = online
        importlib.reload(importlib.import_module(settings.ROOT_URLCONF))
        clear_url_caches()

    reload_urls(online=False)
    yield
    reload_urls(online=True)


def test_online_play_can_be_switched_off(offline):
    player = Player()
    page = player.open("/")
    assert not any(map(page.find, ["Invite a friend", "Find a ranked match", "Sign in"]))
    for url in ("/join/", "/ranked/", "/leaderboard/", "/account/sign-in/", "/admin/"):
        assert player.open(url).response.status_code == 404
    assert player.start().kind == "placing"


@pytest.mark.parametrize("name", ["राम", "น้ำ", "太郎"])
def test_names_in_other_scripts(name):
    assert sign_up(Player(), name).notice == ""
    assert Account.objects.count() == 1
