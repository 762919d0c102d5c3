"""Opening a tournament, joining it, and whose its seats are."""

import pytest

from games.people import limits
from games.rounds.models import Entrant
from games.tournament import roster, tournaments
from games.tournament.models import Tournament
from tests.news.waiting import poll
from tests.online.people import PASSWORD, sign_up
from tests.tournament.club import Club
from tests.web.player import Player


def private_link(page):
    return page.first("#link").attrs["value"]


def test_the_home_page_brings_its_rules_along_and_the_code_leads_in():
    organiser, player = Player(), Player()
    organiser.open("/?preset=short&clock=1d")
    organiser.press("Tournament")
    second_tap = organiser.other_tab()
    wall = organiser.press("Create tournament", title=" Office  cup ", format="Round Robin")
    assert wall.text_of("#facts").startswith("All-play-all · 1 day a turn · 8×8")
    assert wall.first(".qr svg")
    assert (
        second_tap.press("Create tournament", title="Office cup", format="all-play-all").url
        == wall.url
    )
    player.open("/join/")
    assert player.press("Join", code=wall.text_of("#code")).headline == "Office cup"
    assert not Entrant.objects.exists()
    assert (
        player.press("Join tournament", name="Ana").text_of("#hint").startswith("You play as Ana.")
    )
    assert player.open("/").offers("Office cup Waiting for the start")
    assert "Office cup" not in Player().open("/").html + Player().open("/tournament/").html


@pytest.mark.parametrize(
    "fields",
    [
        {"rounds": "99"},
        {"clock": "2h"},
        {"format": "ladder"},
        {"fleet": "7-7-7-7-7-7-7-7-7-7-7-7", "size": "5"},
    ],
)
def test_a_refused_plan_says_why_and_keeps_its_title(fields):
    organiser = Player()
    organiser.open("/tournament/")
    page = organiser.press("Create tournament", title="Cup", **fields)
    assert (bool(page.notice), page.first("#title").attrs["value"]) == (True, "Cup")
    assert not Tournament.objects.exists()


@pytest.mark.parametrize("name", ["", " \u200b", "ana", "\u0410na", "Computer", "x" * 21])
def test_a_name_that_is_missing_or_taken_is_refused(name):
    club = Club("", "Ana")
    assert club.join(name).page.notice
    assert Entrant.objects.count() == 1


@pytest.mark.parametrize(("position", "is_offered"), [("friends", True), ("off", False)])
def test_tournaments_need_friends_but_no_strangers(online, position, is_offered):
    club = Club("", "Ana", "Ben")
    online(position)
    assert club["Ana"].open("/").offers("Tournament") == is_offered
    assert club["Ana"].open("/clear/").response.status_code == 200
    assert club.organiser.reload().offers("Start tournament") == is_offered


def test_a_double_tap_takes_one_seat():
    club, player = Club(), Player()
    player.open(club.url)
    second_tap = player.other_tab()
    assert [tab.press("Join tournament", name="Ana").kind for tab in (player, second_tap)] == [
        "lobby"
    ] * 2
    assert Entrant.objects.count() == 1


def test_a_seat_whose_cookie_was_lost_goes_to_the_second_try_and_then_to_nobody_else():
    club, lost = Club(), Player()
    page = lost.open(club.url)
    url, _form, fields = page.submission(page.find("Join tournament"))
    lost.client.post(url, fields | {"name": "Ana"})
    assert club.join("Ana").page.kind == "lobby"
    assert "has that name" in club.join("Ana").page.notice
    assert Entrant.objects.count() == 1


def test_leaving_or_removing_from_before_the_start_is_asked_again_after_it():
    club = Club("", "Ana", "Ben")
    withdrawing, removing = club["Ana"].other_tab(), club.organiser.other_tab()
    withdrawing.open(f"{club.url}withdraw/")
    removing.page = club.manage("Ben")
    club.start()
    assert "just begun" in withdrawing.press("Withdraw").notice
    assert "just begun" in removing.press("Remove from the tournament").notice
    assert [sorted(game) for game in club.games()] == [["Ana", "Ben"]]


def test_the_limits(monkeypatch, clock):
    monkeypatch.setattr(roster, "MOST_PLAYERS", 1)
    club = Club("", "Ana")
    assert "full" in club.join("Ben").page.notice
    assert "two players" in club.organiser.press("Start tournament").notice
    clock.now += 5
    for owner, limit, words in [
        (tournaments, "MOST_ON_A_SERVER", "all the tournaments"),
        (tournaments, "MOST_FOR_AN_ORGANISER", "Delete one"),
    ]:
        monkeypatch.setattr(owner, limit, 1)
        club.organiser.open("/tournament/")
        assert words in club.organiser.press("Create tournament").notice
    monkeypatch.setattr(limits.NEW_TOURNAMENTS, "amount", 3)
    assert club.organiser.press("Create tournament").response.status_code == 429


def test_somebody_who_withdraws_before_the_start_leaves_nothing_and_can_join_again():
    club = Club("", "Ana")
    assert "Ana" not in club.withdraw("Ana").text_of("#players")
    assert club.join("Ana", club["Ana"]).page.kind == "lobby"


def test_a_private_link_moves_a_seat_until_it_is_replaced():
    club, phone = Club.started("", 2), Player(htmx=True)
    desk = club["Ana"]
    desk.lay_out("C3-D3")
    link = private_link(desk.other_tab().open(f"{club.url}seat/"))
    phone.open(link)
    assert poll(desk).status_code == 204
    assert phone.press("Play here").cells_that_are("ship", "fleet") == ["C3", "D3"]
    poll(desk)
    assert "no longer has a seat" in desk.page.notice
    assert club["Ben"].open(link).cells_that_are("ship", "fleet") == []
    new_link = private_link(phone.press("Your seat", "Replace the link"))
    assert desk.open(link).response.status_code == 404
    sign_up(phone, "Ada")
    assert desk.open(new_link).response.status_code == 404
    assert not phone.open(f"{club.url}seat/").first("#link")


def test_the_organisers_link_adds_a_device_until_it_is_replaced():
    club, tablet = Club(), Player()
    link = private_link(club.manage())
    assert tablet.open(f"{link[:-2]}/").response.status_code == 403
    tablet.open(link)
    assert tablet.press("Manage here").offers("Start tournament")
    club.manage("Replace the link")
    assert not tablet.reload().offers("Manage")
    assert tablet.open(link).response.status_code == 403
    assert club.manage().headline == "Manage"


def test_deleting_an_account_withdraws_it_and_erases_its_name():
    club = Club.started("rounds=2", 3)
    leaver = club.games()[0][0]
    sign_up(club[leaver], "Ada")
    club[leaver].open("/account/delete/")
    club[leaver].press("Delete account", password=PASSWORD)
    *_others, last = club.results()
    assert (last["Name"][:6], last["Status"], club.stage()) == (
        "Player",
        "Withdrawn",
        "Round 2 of 2",
    )


@pytest.mark.parametrize("deletes", [False, True])
def test_clearing_a_device_offers_each_seat_and_tournament_for_deletion(deletes):
    club = Club.started("rounds=2", 3)
    for player in (club["Ana"], club.organiser):
        page = player.open("/clear/")
        link, key = (
            page.first("details input").attrs["value"],
            page.first("[name=delete]").attrs["value"],
        )
        player.press("Clear this device", delete=key if deletes else None)
        assert "Cup" not in player.open("/").html
        assert player.open(link).response.status_code == (404 if deletes else 200)
        assert Entrant.objects.filter(name="Ana").exists() != deletes
