"""Hiding a fleet for others, tried as its maker, as a hunter and as a stranger."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session

from fleetsearch import housekeeping
from games.hunt import challenges
from games.hunt.models import Challenge, HiddenFleet, Hunt
from games.online.models import Player as Account
from games.people import limits
from tests.hosting.remote import remote_player
from tests.hunt.hunters import CELLS, FLEET, SMALL, begin, finish, hide, hunted, post, rows
from tests.online.people import log_in, signed_in
from tests.server import Server
from tests.web.player import Player


@pytest.fixture
def maker():
    return Player(htmx=True)


@pytest.fixture
def link(maker):
    link = hide(maker)
    HiddenFleet.objects.update(hard_runs=[8] * 25)
    return link


def entries(maker):
    return [row[:2] for row in rows(maker.reload(), "#entries")[2:]]


def test_a_placed_fleet_is_the_one_that_is_hunted(player):
    link, hunter = hide(player), Player(htmx=player.htmx)
    assert player.page.cells_that_are("ship", "fleet") == CELLS
    assert player.page.first("details.hideout[open]") is None
    assert len(begin(hunter, link).cells()) == 25
    assert finish(hunter).offers("Hide a fleet in return")


def test_a_salvo_lesson_is_hunted_a_cell_at_a_time_on_plain_axes(maker):
    words = "axes=words&columns=a1,b1,c1,d1,rude&rows=v,w,x,y,z"
    page = begin(hunter := Player(), hide(maker, None, f"{SMALL}&turn=salvo&timer=90&{words}"))
    assert "rude" not in page.html
    assert hunter.press("A1").headline == "Search 2"


def test_the_link_tells_nothing_and_fetching_it_starts_nothing(maker, link):
    assert hide(maker) != link
    sessions, crawler = Session.objects.count(), Player()
    page = crawler.open(link)
    assert crawler.client.head(link).status_code == 200
    assert (page.select(".board"), page.offers("Start searching")) == ([], True)
    assert (Hunt.objects.count(), Session.objects.count()) == (0, sessions)


def test_the_maker_sees_who_tried_beside_par(maker, link):
    begin(slow := Player(), link, nickname="Cy")
    slow.press("E5")
    hunted(link, 9, nickname="  <b>Bo</b> ")
    hunted(link, 6)
    assert entries(maker) == [
        ["No nickname", "6: Review game 2 under par"],
        ["<b>Bo</b>", "9: Review game 1 over par"],
        ["Cy", "1 Still searching"],
    ]
    assert rows(maker.page, "#entries")[1][1] == "8"
    assert maker.press("9: Review game").response.status_code == 200
    maker.open("/")
    assert rows(maker.press("Your challenges"), ".tries")[1][1:] == ["2", "6"]


def test_par_is_there_before_anybody_has_tried(maker):
    hide(maker)
    while Challenge.objects.get().par is None:
        maker.reload()
    assert rows(maker.page, "#entries")[1][1] == str(Challenge.objects.get().par)


def test_hunters_see_the_makers_nickname_and_never_each_others(maker, link):
    maker.press("Save nickname", nickname="Zoë <3")
    assert Player().open(link).text_of("bdi") == "Zoë <3"
    hunted(link, nickname="Bo-the-first")
    page = hunted(link, 6).page
    assert "Place 2 of 2" in page.html
    assert "Bo-the-first" not in page.html


def test_an_accounts_name_is_offered_as_the_nickname(link):
    assert signed_in("Ada").open(link).first("[name=nickname]").attrs["value"] == "Ada"


def test_a_nickname_that_is_too_long_is_refused_and_kept_in_its_field(maker, link):
    for page in (
        begin(Player(), link, nickname="n" * 21),
        maker.press("Save nickname", nickname="n" * 21),
    ):
        assert "at most 20 characters" in page.notice
        assert page.first("[name=nickname]").attrs["value"] == "n" * 21
    assert (Hunt.objects.count(), Challenge.objects.get().name) == (0, "")


def test_a_removed_entry_loses_its_nickname_and_cannot_come_back(maker, link):
    begin(rude := Player(), link, nickname="Rude")
    polite = hunted(link, 7, nickname="Polite")
    maker.reload()
    maker.press("Remove, Rude", "Remove")
    assert not Hunt.objects.filter(nickname="Rude").exists()
    finish(rude)
    post(rude, f"{link}start/", nickname="Rude")
    assert [name for name, _searches in entries(maker)] == ["Polite"]
    assert "Place" not in polite.reload().text_of(".standing")


def test_removing_the_challenge_asks_and_then_ends_its_hunts(maker, link, player):
    begin(player, link)
    maker.press("Remove the challenge", "Keep it", "Remove the challenge")
    second_tap = maker.other_tab()
    for tab in (maker, second_tap):
        assert tab.press("Remove the challenge").headline == "Your challenges"
    assert (HiddenFleet.objects.count(), Hunt.objects.count()) == (0, 0)
    assert player.press("A1").headline == "No such challenge"


def test_nobody_else_may_do_what_the_maker_may(maker, link):
    hunter, rival = hunted(link, nickname="Bo"), Player()
    entry, rivals_link = Hunt.objects.get().pk, hide(rival)
    for stranger in (hunter, rival, Player(), signed_in("Ada")):
        assert not stranger.open(f"{link}entries/").select("#entries")
        assert stranger.open(f"{link}remove/").response.status_code == 404
        for part in ("nickname/", "entries/remove/", "remove/"):
            post(stranger, link + part, nickname="Rude", entry=entry)
    post(rival, f"{rivals_link}entries/remove/", entry=entry)
    assert [name for name, _searches in entries(maker)] == ["Bo"]
    assert not Challenge.objects.filter(nickname="Rude").exists()


def test_the_maker_cannot_enter(maker, link):
    post(maker, f"{link}start/")
    assert not Hunt.objects.exists()


def test_the_fleet_in_return_has_the_same_rules(link):
    hunter = hunted(link)
    assert len(hunter.press("Hide a fleet in return").cells("fleet")) == 25
    assert hunter.deploy().headline == "Your fleet is hidden"
    assert len({challenge.rules for challenge in Challenge.objects.all()}) == 1


def test_a_draft_survives_a_reload_and_a_misfit_says_why(player):
    player.open(f"/?{SMALL}")
    player.press("Hide a fleet", "A1", "Place a ship")
    assert player.press("B1", "Place a ship").notice == "Ship 2 overlaps ship 1."
    assert player.reload().cells_that_are("ship 1", "fleet") == CELLS[:3]


def test_confirming_twice_makes_one_challenge(player):
    player.open(f"/?{SMALL}")
    player.press("Hide a fleet", "Arrange fleet")
    pages = [tab.press("Confirm fleet") for tab in (player.other_tab(), player)]
    assert [page.url for page in pages] == [Challenge.objects.get().get_absolute_url()] * 2
    assert not player.press("Your challenges", "Hide a fleet").cells_that_are("ship", "fleet")


def test_a_challenge_follows_its_makers_account_and_goes_with_it(maker, link):
    account = Account.objects.create_user("Ada", "eight bells at noon")
    maker.open("/account/sign-in/")
    maker.press("Sign in", username="Ada", password="eight bells at noon")
    log_in((laptop := Player()).client, account)
    assert laptop.open(link).headline == "Your fleet is hidden"
    post(maker, "/account/sign-out/")
    assert maker.open(link).offers("Start searching")
    account.delete()
    assert not HiddenFleet.objects.exists()


def test_a_challenge_lasts_thirty_days(maker, link, clock):
    assert "Open until Feb. 3, 2027" in " ".join(maker.page.text_of("main").split())
    begin(Player(), link)
    clock.shift(timedelta(days=30, minutes=-1))
    housekeeping.sweep()
    assert Player().open(link).offers("Start searching")
    clock.shift(timedelta(minutes=1))
    assert Player().open(link).headline == "No such challenge"
    housekeeping.sweep()
    assert (HiddenFleet.objects.count(), Hunt.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("owner", "limit", "notice"),
    [
        (challenges, "MOST_FOR_A_MAKER", "You have 1 challenges already."),
        (challenges, "MOST_ON_A_SERVER", "This server holds all the challenges that it can."),
        (limits.NEW_CHALLENGES, "amount", "There have been too many tries"),
    ],
)
def test_past_a_limit_the_fleet_is_refused_and_kept(maker, monkeypatch, owner, limit, notice):
    monkeypatch.setattr(owner, limit, 1)
    hide(maker)
    maker.press("Your challenges", "Hide a fleet")
    assert maker.deploy(FLEET).notice.startswith(notice)
    assert maker.reload().cells_that_are("ship", "fleet") == CELLS
    assert Challenge.objects.count() == 1


def test_a_full_challenge_takes_nobody_until_an_entry_is_removed(maker, link, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_ENTRIES", 2)
    for name in ("Bo", "Cy"):
        begin(Player(), link, nickname=name)
    assert begin(late := Player(), link).notice == "This challenge is full: 2 people have tried it."
    maker.reload()
    maker.press("Remove, Bo", "Remove")
    assert late.press("Start searching").kind == "searching"


@pytest.mark.parametrize("model", [Challenge, Hunt])
def test_the_host_finds_and_erases_a_nickname_and_sees_no_fleet(maker, link, model):
    begin(Player(), link, nickname="Rude")
    maker.press("Save nickname", nickname="Rude")
    host = signed_in("Host")
    Account.objects.update(is_staff=True, is_superuser=True)
    listing, pk = f"/admin/hunt/{model._meta.model_name}/", model.objects.get().pk
    for words in ("rude", link.split("/")[2]):
        assert "Rude" in host.open(listing, {"q": words}).text_of("#result_list")
    for page in ("change", "delete"):
        assert "A1" not in host.open(f"{listing}{pk}/{page}/").text_of("#content")
    post(host, listing, action="erase_nicknames", _selected_action=pk)
    assert model.objects.get().name == ""
    post(host, f"{listing}{pk}/delete/", post="yes")
    assert not model.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize(("online", "has_challenges"), [("off", False), ("friends", True)])
def test_challenges_go_with_online_play_and_the_daily_sea_stays(tmp_path, online, has_challenges):
    with Server(tmp_path, FLEETSEARCH_ONLINE=online) as server:
        maker, hunter = remote_player(server), remote_player(server)
        assert maker.open("/").offers("Hide a fleet") == has_challenges
        assert begin(maker).headline == "Search 1"
        if has_challenges:
            hunted(hide(maker), player=hunter, nickname="Bo")
            assert [name for name, _searches in entries(maker)] == ["Bo"]
        else:
            assert maker.open("/challenges/new/").response.status_code == 404
