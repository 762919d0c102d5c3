"""A name that the host changes or removes, or that a player hides, goes everywhere at once."""

import re

import pytest

from games.online.models import Nickname
from games.online.models import Player as Account
from tests.news.waiting import poll
from tests.online.people import act_in_the_admin, invite
from tests.web.cookies import CSRF_COOKIE
from tests.web.player import Page, Player


def words_in(html):
    return set(re.findall(r"[\w-]+", html))


def everything_seen_by(player, *addresses):
    """The pages that can name an opponent, with the review and the file of each recent game."""
    tab = player.other_tab()
    reviews = set(re.findall(r"/review/\w+/", tab.open("/history/").html))
    assert reviews
    files = (f"{review}game.txt" for review in reviews)
    urls = ("/", "/history/", *addresses, *reviews, *files)
    return words_in(" ".join(tab.open(url).html for url in urls))


def play_one_and_begin_another(pair):
    """Returns the address of the first."""
    pair.throw_a_match()
    first = pair.host.page.url
    pair.play_again()
    return first


def test_a_renamed_player_is_renamed_everywhere_and_deleting_leaves_neither_name(rivals, boss):
    ben = Account.objects.get(username="Ben")
    rivals.meet_in_the_queue()
    addresses = (play_one_and_begin_another(rivals), "/players/Ana/", "/leaderboard/")
    boss.post(f"/admin/online/player/{ben.pk}/change/", {"username": "Pupil7", "is_active": "on"})
    poll(rivals.host)
    assert rivals.host.page.text_of("#presence") == "Pupil7 is here"
    assert {"Ben", "Pupil7"} & everything_seen_by(rivals.host, *addresses) == {"Pupil7"}
    rivals.host.open("/players/Ana/")
    assert rivals.host.press("Pupil7").headline == "Pupil7"
    act_in_the_admin(boss, "player", "delete_selected", [ben])
    assert not {"Ben", "Pupil7"} & everything_seen_by(rivals.host, *addresses)


def test_the_host_removes_a_guests_nickname(two, boss):
    two.join("preset=classic", nickname="Rudeword")
    first = play_one_and_begin_another(two)
    assert "Rudeword" in boss.get("/admin/online/nickname/?q=rude").content.decode()
    act_in_the_admin(boss, "nickname", "remove", Nickname.objects.filter(nickname="Rudeword")[:1])
    poll(two.host)
    assert two.host.page.text_of("#presence") == "Player 2 is here"
    assert "Rudeword" not in everything_seen_by(two.host, first)
    assert "Rudeword" not in two.guest.open(invite(Player())).html


def test_a_player_hides_an_opponents_name_for_themselves(rivals):
    rivals.meet_in_the_queue()
    assert "Ben" not in words_in(rivals.host.press("Hide their name").html)
    first = play_one_and_begin_another(rivals)
    seen = everything_seen_by(rivals.host, first, rivals.host.page.url, "/players/Ana/")
    assert "Ben" not in seen
    assert "Ben" in words_in(Player().open("/players/Ana/").html)
    rivals.host.press("Resign", "Resign")
    rivals.meet_in_the_queue()
    assert "Ben" not in words_in(rivals.host.page.html)
    assert rivals.host.press("Show their name").text_of("#presence") == "Ben is here"


def test_a_name_can_be_hidden_after_the_game(pair):
    pair.join("preset=classic", nickname="Rudeword")
    pair.throw_a_match()
    assert "Rudeword" not in pair.host.press("Hide their name").html
    assert "Rudeword" not in everything_seen_by(pair.host)


@pytest.mark.parametrize(("typed", "answer"), [("Ana", "sees Ana."), ("A" * 21, "at most 20")])
def test_a_nickname_is_saved_as_it_is_typed(two, typed, answer):
    link = invite(two.host)
    url = two.host.page.first("[hx-trigger=input]").attrs["hx-post"]
    fields = {"csrfmiddlewaretoken": two.host.client.cookies[CSRF_COOKIE].value, "nickname": typed}
    response = two.host.client.post(url, fields, headers={"HX-Request": "true"})
    assert answer in Page(response, url).text_of("body")
    assert poll(two.host).status_code == 204
    assert (typed in two.guest.open(link).text_of("dd")) is (typed == "Ana")


def test_a_nickname_is_remembered_for_inviting_and_joining(two, clock):
    two.join(nickname="Ben")
    clock.now += 10
    link = invite(two.guest)
    assert two.host.open(link).text_of("dd").startswith("Ben")
    assert two.guest.open(invite(two.host)).first("[name=nickname]").attrs["value"] == "Ben"


def test_a_right_to_left_name_is_isolated_from_the_score(two):
    name = "\u05d3\u05e0\u05d4"
    two.join("preset=classic", nickname=name)
    two.throw_a_match()
    assert two.host.page.text_of("#score") == f"Score: you 1, \u2068{name}\u2069 0."
