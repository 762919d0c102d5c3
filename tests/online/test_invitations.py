import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.online import cleanup
from games.online.models import Match, Side
from tests.news.waiting import poll
from tests.online.people import invite
from tests.web.cookies import CSRF_COOKIE, SESSION_COOKIE
from tests.web.player import Player

DAY = 24 * 3600


def test_an_invitation_shows_a_link_a_qr_code_and_a_code(pair):
    link = invite(pair.host)
    assert len(link.split("/")[2]) >= 22
    assert pair.host.page.select(".qr svg")
    assert poll(pair.host).status_code == 204
    assert "8×8 with ships 4, 3, 2 · Hit again" in pair.guest.open(link).text_of("dd")
    assert pair.guest.press("Join game").kind == "placing"
    poll(pair.host)
    assert pair.host.page.kind == "placing"


def test_a_link_preview_takes_no_seat_and_stores_nothing(two):
    link = invite(two.host)
    assert Player().open(link).offers("Join game")
    assert (Side.objects.count(), Session.objects.count()) == (1, 1)


def test_a_third_person_is_told_that_the_match_is_full_on_every_route(two):
    link, late = invite(two.host), Player()
    for player in (late, two.guest):
        player.open(link)
    two.guest.press("Join game")
    two.host.reload()
    two.deploy()
    before = list(Match.objects.values())
    token = {"csrfmiddlewaretoken": late.client.cookies[CSRF_COOKIE].value}
    pages = [late.press("Join game").html]
    pages += [late.open(link + route).html for route in ("", "log/", "resign/")]
    for route in ("", "resign/", "adjust/"):
        fields = {**token, "press": "search A1", "revision": 4}
        pages.append(late.client.post(link + route, fields, follow=True).content.decode())
    assert all("This match is full" in html and "<table" not in html for html in pages)
    assert late.client.get(f"{link}poll/?seen=x&reports=0").content == b""
    assert list(Match.objects.values()) == before


def test_the_host_cannot_take_the_second_seat(two):
    link = invite(two.host)
    token = two.host.client.cookies[CSRF_COOKIE].value
    response = two.host.client.post(f"{link}join/", {"csrfmiddlewaretoken": token})
    assert response["Location"] == link
    assert Match.objects.get().status == "open"


def test_a_first_visits_double_click_keeps_the_seat_whichever_cookie_stays(two):
    two.guest.open(invite(two.host))
    again = two.guest.other_tab()
    two.guest.press("Join game")
    del two.guest.client.cookies[SESSION_COOKIE]
    assert again.press("Join game").kind == "placing"


def typed_with(zero, space):
    return lambda code: "".join(space if c == " " else chr(ord(zero) + int(c)) for c in code)


@pytest.mark.parametrize(
    "spell",
    [
        " {} ".format,
        typed_with("0", "-"),
        typed_with("\u0660", " "),
        typed_with("\uff10", "\u30fc"),
    ],
)
def test_joining_by_code(two, spell):
    invite(two.host)
    two.guest.open("/")
    two.guest.press("Join with a code")
    assert two.guest.press("Join", code=spell(two.host.page.text_of("#code"))).offers("Join game")


def test_guessing_codes_is_limited_beyond_what_a_class_mistypes(two):
    invite(two.host)
    two.guest.open("/join/")
    assert "eight digits" in two.guest.press("Join", code="12").notice
    Match.objects.update(code="11111111")
    for _guess in range(200):
        page = two.guest.press("Join", code="22222222")
    assert "No open match" in page.notice
    assert two.guest.press("Join", code="11111111").response.status_code == 429


def test_creating_matches_is_limited(two, monkeypatch, clock):
    monkeypatch.setattr("games.people.limits.NEW_MATCHES.amount", 3)
    two.host.open("/")
    for _match in range(4):
        page = two.host.other_tab().press("Invite a friend")
        clock.now += 10
    assert (page.headline, Match.objects.count()) == ("Too many tries", 3)


def test_a_double_click_makes_one_invitation(two):
    assert invite(two.host) == invite(two.host)


def test_nicknames_stay_text(pair):
    link = invite(pair.host)
    pair.host.press("Save nickname", nickname="<i>Ana")
    assert pair.guest.open(link).text_of("dd").startswith("<i>Ana")
    pair.guest.press("Join game", nickname='"><b>Ben')
    pair.host.reload()
    pair.deploy()
    assert pair.guest.page.headline == "<i>Ana’s turn"
    assert 'Match with "><b>Ben' in pair.host.open("/").text_of("a.choice")
    assert "<i>Ana" not in pair.guest.page.html
    assert "<b>Ben" not in pair.host.page.html


def test_an_abandoned_invitation_expires(two, clock):
    link = invite(two.host)
    two.guest.open(link)
    clock.now += DAY
    assert two.guest.press("Join game").headline == "This match is void"
    clock.now += DAY
    cleanup.expire(timezone.now())
    assert not Match.objects.exists()


def test_an_invitation_can_be_cancelled(two):
    link = invite(two.host)
    two.host.press("Cancel the invitation")
    assert two.guest.open(link).headline == "This match is void"
    assert not two.host.open("/").select("a.choice")
