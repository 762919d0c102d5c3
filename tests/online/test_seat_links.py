"""A guest's private link, which takes their seat to another device."""

import pytest
from django.contrib.sessions.models import Session

from games.online.models import Side
from tests.news.waiting import poll
from tests.online.people import invite, link_in, sign_up, signed_in
from tests.web.cookies import SESSION_COOKIE
from tests.web.player import Player

GONE = "This link no longer works"


def private_link(player):
    return link_in(player.other_tab().press("Play on another device"), "#link")


def take(link, player=None):
    player = player or Player()
    player.open(link)
    player.press("Play here")
    return player


@pytest.fixture
def link(two):
    two.join("size=5&fleet=2&clock=1d", nickname="Ben")
    two.deploy(("A1-B1", "A1-B1"))
    return private_link(two.host)


def test_the_seat_moves_to_another_device_and_back(two, link):
    host, guest = two
    poll(host)
    phone = take(link)
    assert phone.page.cells_that_are("ship", "fleet") == ["A1", "B1"]
    assert link.split("/")[-2] not in phone.page.url
    poll(host)
    assert host.page.headline == "This match is full"
    assert not host.open("/").select("a.choice")
    phone.press("E5", "Search")
    assert take(link, host).page.cells()["E5"] == "water"
    assert guest.reload().headline == "Your turn"


def test_opening_the_link_moves_and_stores_nothing(two, link):
    before = list(Side.objects.values()), Session.objects.count()
    page = Player().open(link)
    assert (page.offers("Play here"), page.select(".sea")) == (True, [])
    assert "no-store" in page.response["Cache-Control"]
    assert (list(Side.objects.values()), Session.objects.count()) == before


def test_a_second_tap_or_a_lost_answer_keeps_the_seat(two, link):
    phone = Player()
    phone.open(link)
    again = phone.other_tab()
    phone.press("Play here")
    del phone.client.cookies[SESSION_COOKIE]
    assert again.press("Play here").kind == "searching"
    assert private_link(again) == link


def test_nobody_else_is_shown_the_link_or_can_use_it_from_the_other_seat(two, link):
    host, guest = two
    url, secret = host.page.url, link.split("/")[-2]
    watch = link_in(guest.other_tab().press("Let others watch"), "#watch")
    pages = [guest.open(path) for path in (f"{url}seat/", link, watch, url)]
    pages += [Player().open(path) for path in (f"{url}seat/", watch)] + [host.reload()]
    assert not [page.url for page in pages if secret in page.html]
    assert private_link(guest) != link
    assert host.reload().headline == "Your turn"
    assert Player().open(f"{url}seat/{secret[:-1]}/").headline == GONE


def replace_it(host):
    host.press("Play on another device", "Replace the link")


def clear(host):
    host.open("/clear/")
    host.press("Clear this device")


@pytest.mark.parametrize(
    "revoke",
    [
        replace_it,
        clear,
        lambda host: sign_up(host, "Ada"),
        lambda host: host.press("Resign", "Resign"),
    ],
    ids=["replaced", "cleared", "signed in", "ended"],
)
def test_a_link_stops_working(two, link, revoke):
    phone = Player()
    phone.open(link)
    revoke(two.host)
    assert phone.press("Play here").headline == Player().open(link).headline == GONE


def test_an_account_takes_the_seat_for_good_and_needs_no_link(two, link):
    ada = take(link, signed_in("Ada"))
    assert not ada.page.find("Play on another device")
    assert two.guest.reload().headline == "Ada’s turn"
    assert two.host.open(link).headline == GONE


def test_a_slow_invitation_can_be_taken_along_before_anybody_joins(two):
    invite(two.host, "clock=3d")
    assert take(private_link(two.host)).page.headline == "Invite a friend"
