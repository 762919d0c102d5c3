from copy import deepcopy

import pytest
from django.test import RequestFactory

from games.online.models import Match
from games.online.models import Player as Account
from games.people import limits
from tests.news.waiting import poll
from tests.online.people import PASSWORD, Pair, invite, log_in, sign_in, sign_up, signed_in
from tests.web.cookies import CSRF_COOKIE
from tests.web.player import Player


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
        limits.WRONG_PASSWORDS.spend(RequestFactory().post(url))
    attempts = [("Boss", PASSWORD), ("Ana", "wrong"), ("Ben", "wrong")]
    answers = [client.post(url, {"username": name, "password": word}) for name, word in attempts]
    assert [answer.status_code for answer in answers] == [302, 200, 429]


def test_forty_pupils_can_sign_up_but_mass_creation_stops():
    player = Player()
    player.open("/account/sign-up/")
    for number in range(101):
        fields = {"username": f"pupil{number}", "password1": PASSWORD, "password2": PASSWORD}
        token = player.client.cookies[CSRF_COOKIE].value
        response = player.client.post("/account/sign-up/", {"csrfmiddlewaretoken": token, **fields})
    assert (response.status_code, Account.objects.count()) == (429, 100)


@pytest.mark.parametrize("url", ["/", "/players/Ann/", "/account/password/", "/account/delete/"])
def test_back_shows_no_page_of_an_account_that_has_signed_out(url):
    response = signed_in("Ann").open(url).response
    assert (response.status_code, response["Cache-Control"]) == (200, "no-store")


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
        assert not any(secret in page.html for secret in (match.key, match.state.seed, "A1-D1"))
    token = host.client.cookies[CSRF_COOKIE].value
    fields = {"csrfmiddlewaretoken": token, "action": "void", "_selected_action": match.pk}
    host.client.post("/admin/online/match/", fields)
    assert two.host.reload().headline == "This match is void"


@pytest.mark.parametrize("position", ["friends", "off"])
def test_classes_need_friends_but_no_strangers(online, position):
    online(position)
    assert Player().open("/lesson/").offers("Open a class") == (position == "friends")


def test_online_play_can_be_switched_off(online):
    online("off")
    player = Player()
    page = player.open("/")
    assert not any(
        map(page.find, ["Invite a friend", "Play someone", "Find a ranked match", "Sign in"])
    )
    for url in ("/join/", "/someone/", "/ranked/", "/leaderboard/", "/account/sign-in/", "/admin/"):
        assert player.open(url).response.status_code == 404
    assert player.start().kind == "placing"


@pytest.mark.parametrize(
    "name", ["राम", "น้ำ", "太郎", "علی\u200cپور", "葛\U000e0100城", "Ян"], ids=ascii
)
def test_names_in_other_scripts(name):
    assert sign_up(Player(), name).url == "/"
    assert sign_in(Player(), name).url == "/"


def test_a_school_can_keep_friends_and_nobody_else(online, two, boss):
    online("friends")
    page = two.host.open("/")
    assert not any(
        map(page.find, ["Play someone", "Find a ranked match", "Leaderboard", "Sign in"])
    )
    for url in ("someone", "ranked", "meanwhile", "leaderboard", "players/Boss", "account/sign-up"):
        assert two.host.open(f"/{url}/").response.status_code == 404
    two.join(nickname="Ben")
    two.deploy()
    assert not Player().open(two.host.page.url).find("Sign in")
    two.host.press("H8", "Search", "Resign", "Resign")
    for url in ("/history/", "/how-to-play/", "/join/", "/daily/"):
        assert two.host.open(url).response.status_code == 200
    for url in ("nickname/", f"player/{Account.objects.get().pk}/change/"):
        assert boss.get(f"/admin/online/{url}").status_code == 200


def test_among_friends_an_old_account_cannot_offer_a_ranked_match(online, rivals):
    online("friends")
    link = invite(rivals.host)
    assert not rivals.host.page.find("Offer a ranked match")
    Match.objects.update(ranked=True)
    rivals.guest.open(link)
    assert rivals.guest.press("Join game", ranked="on").text_of("#kind") == "Unranked"


@pytest.mark.parametrize(
    "name",
    ["pike\ufe0f", "pi\u200dke", "pike\u3164", "\u0440ike", "P\u0406KE", "\uff50ike"],
    ids=ascii,
)
def test_a_name_that_looks_like_another_is_taken(name):
    Account.objects.create_user("pike")
    assert "That name is taken" in sign_up(Player(), name).notice


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u115f\u1160", "a\u202eb"], ids=ascii)
def test_an_account_needs_a_name_that_can_be_read(name):
    assert "Use letters" in sign_up(Player(), name).notice


@pytest.mark.parametrize("first_answer_arrives", [False, True])
def test_a_double_tap_on_create_account_signs_in(first_answer_arrives):
    player = Player()
    player.start("preset=short")
    player.open("/account/sign-up/?next=/ranked/")
    again, cookies = player.other_tab(), deepcopy(player.client.cookies)
    fields = {"username": "Ana", "password1": PASSWORD, "password2": PASSWORD}
    player.press("Create account", **fields)
    if not first_answer_arrives:
        player.client.cookies = cookies
    assert again.press("Create account", **fields).url == "/ranked/"
    assert all(map(again.open("/").offers, ["Ana (1200)", "Continue"]))


def test_signing_up_is_no_way_to_try_a_password():
    sign_up(Player(), "Ana")
    assert "That name is taken" in sign_up(Player(), "Ana").notice


def test_a_password_that_the_host_resets_works_at_once(boss):
    ana = Account.objects.create_user("Ana", PASSWORD)
    pupil = Player()
    page = sign_in(pupil, "ana", "wrong")
    assert "case-sensitive" not in page.notice
    assert "person who runs this server can set a new one" in page.text_of("main")
    for _guess in range(10):
        page = sign_in(pupil, "ana", "wrong")
    assert page.headline == "Too many wrong passwords"
    assert "network" not in page.text_of("main")
    fields = {"password1": "a new tide", "password2": "a new tide", "usable_password": "true"}
    boss.post(f"/admin/online/player/{ana.pk}/password/", fields)
    assert sign_in(pupil, "Ana", "a new tide").offers("Ana (1200)")


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_guests_seat_follows_the_account_that_they_make(two, has_ended):
    two.join(nickname="Benny")
    two.deploy()
    link = two.host.press("H8", "Search").url
    if has_ended:
        two.host.press("Resign", "Resign")
    sign_up(two.guest, "Ben")
    elsewhere = Player()
    assert elsewhere.open(link).headline == "This match is full"
    elsewhere.press("Sign in")
    page = elsewhere.press("Sign in", username="Ben", password=PASSWORD)
    assert page.headline == ("You win" if has_ended else "Your turn")
    assert two.host.reload().text_of("#presence") == "Ben is here"


def test_signing_in_as_the_opponent_takes_no_second_seat():
    pair = Pair(signed_in("Ana"), Player(htmx=True))
    pair.join()
    sign_in(pair.guest, "Ana")
    assert Account.objects.get().sides.count() == 1


@pytest.mark.parametrize("has_begun", [False, True])
def test_deleting_an_account_ends_its_friendly_match_and_frees_no_seat(rivals, has_begun):
    rivals.join()
    rivals.deploy()
    link = rivals.host.page.url
    if has_begun:
        rivals.host.press("H8", "Search")
    rivals.guest.open("/players/Ben/")
    rivals.guest.press("Sign out")
    elsewhere = Player()
    sign_in(elsewhere, "Ben")
    elsewhere.open("/account/delete/")
    elsewhere.press("Delete account", password=PASSWORD)
    assert not rivals.guest.open(link).select(".sea")
    poll(rivals.host)
    page = rivals.host.page
    if has_begun:
        assert (page.headline, page.offers("Rematch")) == ("You win", False)
        assert "account is gone" in page.text_of("#standing")
    else:
        assert "account was deleted" in page.text_of("#reason")
