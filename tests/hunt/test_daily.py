"""Which sea a day has, who gets a try at it, and when the day turns."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from fleetsearch import housekeeping
from games.engine.rules import HIDER
from games.hunt import daily
from games.hunt.models import DailySea, HiddenFleet, Hunt, end_of
from games.online.models import Player as Account
from tests.hunt.hunters import CELLS, begin, finish, hunted, plant, post
from tests.online.people import PASSWORD, log_in, signed_in
from tests.web.player import Player

MONDAY, DAY = date(2027, 1, 4), timedelta(days=1)


def fleet_on(day):
    """Made afresh, as by another worker or after a restart."""
    DailySea.objects.all().delete()
    return daily.sea_of(day).game.fleet_of(HIDER)


def streak_of(player):
    return player.open("/daily/").text_of(".week h2")


def sign_in(player, name):
    player.open("/account/sign-in/")
    player.press("Sign in", username=name, password=PASSWORD)
    return player


def test_it_is_two_presses_from_the_home_page_and_opening_it_stores_nothing(player):
    player.open("/")
    page = player.press("Daily sea")
    assert "8×8 with ships 4, 3, 2" in page.html
    assert [model.objects.count() for model in (Session, DailySea, Hunt)] == [0, 0, 0]
    assert len(player.press("Start searching").cells_that_are("unknown")) == 64


def test_the_fleet_follows_from_the_day_and_the_secret(settings):
    fleet = fleet_on(MONDAY)
    assert fleet_on(MONDAY) == fleet
    assert fleet_on(MONDAY + 7 * DAY) != fleet
    settings.SECRET_KEY = "another server"
    assert fleet_on(MONDAY) != fleet


def test_a_day_once_played_outlasts_a_change_of_secret(settings):
    record = daily.sea_of(MONDAY).record
    settings.SECRET_KEY = "a new secret"
    assert daily.sea_of(MONDAY).record == record


def test_everyone_hunts_the_same_fleet():
    players = [Player(htmx=True), Player()]
    cells = [str(cell) for ship in daily.sea_of(MONDAY).game.fleet_of(HIDER) for cell in ship.cells]
    for player in players:
        begin(player)
        assert player.press(*cells).headline == "Found in 9 searches"


def test_the_rules_differ_on_each_day_of_the_week():
    seas = [daily.sea_of(MONDAY + days * DAY).rules for days in range(8)]
    assert len(set(seas)) == 7
    assert seas[7] == seas[0]


def test_a_browser_has_one_try(visitor):
    plant()
    visitor.open("/daily/")
    old_tab = visitor.other_tab()
    visitor.press("Start searching", "E5")
    assert old_tab.press("Start searching").headline == "Search 2"
    visitor.reload()
    visitor.press(*CELLS)
    assert visitor.open("/daily/").headline == "Found in 6 searches"
    assert Hunt.objects.count() == 1


def test_an_account_has_one_try_on_all_its_devices():
    plant()
    phone, laptop = signed_in("Ada"), Player()
    log_in(laptop.client, Account.objects.get())
    begin(phone)
    phone.press("E5")
    assert laptop.open("/daily/").cells()["E5"] == "water"
    laptop.press(*CELLS)
    assert phone.reload().headline == "Found in 6 searches"
    for device in (phone, laptop):
        device.open("/daily/")
        assert device.press("Review game").response.status_code == 200


def test_a_try_moves_to_the_account_and_is_closed_by_signing_out():
    plant()
    Account.objects.create_user("Ada", PASSWORD)
    guest = sign_in(hunted(), "Ada")
    assert guest.open("/daily/").headline == "Found in 5 searches"
    elsewhere = sign_in(Player(), "Ada")
    assert streak_of(elsewhere) == "Streak: 1 day"
    assert elsewhere.press("Review game").response.status_code == 200
    post(guest, "/account/sign-out/")
    assert guest.open("/daily/").offers("Start searching")
    assert "Streak" not in guest.page.html


def test_an_accounts_own_try_stands_when_it_signs_in_where_a_guest_has_played():
    plant()
    hunted(searches=7, player=signed_in("Ada"))
    assert sign_in(hunted(), "Ada").open("/daily/").headline == "Found in 7 searches"


def test_two_accounts_that_share_a_device_each_have_a_try():
    plant()
    device = hunted(player=signed_in("Ada"))
    assert signed_in("Bo", player=device).open("/daily/").offers("Start searching")


@pytest.mark.parametrize(
    ("zone", "midnight"),
    [
        ("UTC", datetime(2027, 1, 5, tzinfo=UTC)),
        ("Asia/Tokyo", datetime(2027, 1, 4, 15, tzinfo=UTC)),
        ("America/Los_Angeles", datetime(2027, 1, 5, 8, tzinfo=UTC)),
    ],
)
def test_the_day_turns_at_the_servers_midnight(clock, settings, zone, midnight):
    settings.TIME_ZONE = zone
    plant(MONDAY)
    review = hunted().press("Review game").url
    stranger = Player()

    def seen():
        urls = ("/daily/2027-01-05/", review, f"{review}summary/", f"{review}game.txt")
        statuses = {stranger.open(url).response.status_code for url in urls}
        return stranger.open("/daily/").url, statuses

    clock.move_to(midnight - timedelta(minutes=1))
    assert seen() == ("/daily/2027-01-04/", {404})
    clock.move_to(midnight)
    assert seen() == ("/daily/2027-01-05/", {200})


def test_the_zone_that_a_page_shows_its_times_in_does_not_turn_the_day():
    with timezone.override("Pacific/Kiritimati"):
        assert (daily.today(), end_of(MONDAY)) == (MONDAY, datetime(2027, 1, 5, tzinfo=UTC))


def test_the_home_page_tells_a_daily_player_how_things_stand(visitor, clock):
    def news():
        return visitor.open("/").text_of("#hunts")

    plant()
    assert news() == ""
    begin(visitor)
    assert news() == "Today’s sea: Under way"
    visitor.press("Daily sea", *CELLS)
    assert news() == "Today’s sea: 5 searches · Streak: 1 day"
    clock.shift(DAY)
    assert news() == "Today’s sea: Not played · Streak: 1 day"


def test_a_hunt_begun_before_midnight_is_finished_after_it(player, clock):
    plant()
    begin(player)
    player.press("A1")
    clock.shift(DAY)
    assert player.press("B1").cells()["B1"] == "hit"
    player.open("/daily/")
    page = player.press("Finish yesterday’s sea", *CELLS[2:])
    assert (page.headline, page.text_of(".week h2")) == ("Found in 5 searches", "Streak: 1 day")
    assert player.press("Today’s sea").offers("Start searching")


def test_a_start_page_left_open_overnight_begins_the_new_day(visitor, clock):
    visitor.open("/daily/")
    clock.shift(DAY)
    assert visitor.press("Start searching").url == "/daily/2027-01-05/"


def test_the_streak_counts_days_in_a_row(visitor, clock):
    for _day in range(3):
        plant()
        hunted(player=visitor)
        clock.shift(DAY)
    assert streak_of(visitor) == "Streak: 3 days"
    clock.shift(DAY)
    assert streak_of(visitor) == ""
    plant()
    assert streak_of(hunted(player=visitor)) == "Streak: 1 day"


def test_an_earlier_day_is_practice_and_counts_for_nothing(clock):
    plant()
    first = hunted(searches=9)
    clock.shift(DAY)
    late = Player()
    late.open("/daily/")
    assert "for practice" in late.press("Earlier seas", "4 Jan. 4").html
    late.press("Start searching")
    page = finish(late)
    assert "Practice" in page.first("#share-text").text()
    assert "Place 1 of 2" in page.html
    assert streak_of(late) == ""
    assert "Place" not in first.reload().text_of(".standing")


@pytest.mark.parametrize(
    "day", ["2027-01-05", "2026-01-03", "2027-02-30", "0000-01-01", "9999-12-31"]
)
def test_no_other_day_can_be_opened_or_begun(visitor, day):
    response = post(visitor, f"/daily/{day}/start/")
    assert response.status_code == visitor.open(f"/daily/{day}/").response.status_code == 404
    assert not DailySea.objects.exists()


def test_the_calendar_runs_back_a_year_and_shows_what_was_played():
    plant()
    player = hunted(searches=6)
    page = player.press("Earlier seas")
    assert [day.text().strip() for day in page.select("a.day .sr")][-2:] == [
        "Jan. 3, 2027: Not played",
        "Jan. 4, 2027: 6 searches · Gold medal",
    ]
    assert not page.find("February 2027")
    assert player.press("December 2026").offers("January 2027")
    assert len(player.open("/daily/earlier/2026-01/").select("a.day")) == 28
    assert player.open("/daily/earlier/2025-12/").response.status_code == 404


def test_playing_daily_keeps_the_session_alive(visitor, clock):
    for _visit in range(3):
        begin(visitor)
        clock.shift(300 * DAY)
    assert Hunt.objects.values("browser").distinct().count() == 1


def test_a_sea_and_its_hunts_are_cleared_after_a_year(clock):
    begin(Player())
    for days, left in ((365, 1), (1, 0)):
        clock.shift(days * DAY)
        housekeeping.sweep()
        assert (HiddenFleet.objects.count(), Hunt.objects.count()) == (left, left)
