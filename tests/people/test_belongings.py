"""Signing in and out, renaming, closing and clearing, as people on a shared computer meet them."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from fleetsearch.housekeeping import sweep
from games.online.models import Match
from games.online.models import Player as Account
from games.people import limits, name_admin
from games.review.models import FinishedGame
from tests.classroom.school import School
from tests.hunt.hunters import begin, hide, hunted, plant, post
from tests.news.waiting import poll
from tests.online.people import PASSWORD, Pair, act_in_the_admin, sign_in, sign_up, signed_in
from tests.web.player import Page, Player

DAY = 24 * 3600


def change_account(boss, name, **fields):
    boss.post(f"/admin/online/player/{Account.objects.get(username=name).pk}/change/", fields)


def recent_games(player):
    return len(player.open("/history/").select("#entries li"))


def test_the_next_person_does_not_play_on_in_an_accounts_hunt():
    plant()
    device = Player()
    sign_up(device, "Ada")
    begin(device)
    device.press("E5")
    post(device, "/account/sign-out/")
    assert begin(device).cells()["E5"] == "unknown"
    device.press("A1")
    sign_in(device, "Ada")
    cells = device.open("/daily/").cells()
    assert (cells["E5"], cells["A1"]) == ("water", "unknown")


def test_a_streak_moves_with_its_latest_day(clock):
    guest = Player()
    for _day in range(3):
        clock.now += DAY
        plant()
        hunted(player=guest)
    sign_up(guest, "Ada")
    elsewhere = Player()
    assert "Streak: 3 days" in sign_in(elsewhere, "Ada").text_of("#hunts")
    assert recent_games(elsewhere) == 3


def test_an_old_challenge_does_not_go_to_whoever_signs_up_next(clock):
    device = Player()
    link = hide(device)
    clock.now += 20 * DAY
    sign_up(device, "Ada")
    device.open("/account/delete/")
    device.press("Delete account", password=PASSWORD)
    assert device.open(link).headline == "Your fleet is hidden"


def test_a_matchs_review_moves_with_its_seat(two):
    two.join("preset=classic")
    two.throw_a_match()
    sign_up(two.guest, "Ben")
    elsewhere = Player()
    sign_in(elsewhere, "Ben")
    post(two.guest, "/account/sign-out/")
    assert recent_games(two.guest) == 0
    post(two.guest, "/clear/")
    assert recent_games(elsewhere) == 1
    post(two.host, "/clear/")
    post(elsewhere, "/account/delete/", password=PASSWORD)
    assert not FinishedGame.objects.exists()


def test_a_signed_in_teacher_has_their_class_on_any_device():
    school = School("hunt", browser=lambda: signed_in("Ada"))
    elsewhere = Player()
    sign_in(elsewhere, "Ada")
    post(school.teacher, "/account/sign-out/")
    assert school.board().response.status_code == 403
    assert elsewhere.open(school.board_url).text_of("#code") == school.code


def test_among_friends_a_visit_to_the_admin_moves_nothing(online):
    online("friends")
    school = School("hunt")
    Account.objects.create_superuser("Boss", PASSWORD)
    assert post(school.teacher, "/admin/login/?next=/admin/", username="Boss", password=PASSWORD)
    assert school.teacher.open("/admin/").select("#in-matches")
    post(school.teacher, "/admin/logout/")
    assert school.board().text_of("#code") == school.code


def test_a_rename_reaches_a_challenge(boss):
    maker, rude = Player(), signed_in("Rudeword")
    link, own_link = hide(maker), hide(rude)
    rude.press("Save nickname", nickname="rudeword")
    begin(rude, link)
    change_account(boss, "Rudeword", username="Pupil7", is_active="on")
    for page in (maker.reload(), Player().open(own_link)):
        assert "Pupil7" in page.html
        assert "udeword" not in page.html


def test_unticking_active_closes_an_account_until_it_is_ticked_again(rivals, boss):
    maker = Player()
    link, own_link = hide(maker), hide(rivals.guest)
    begin(rivals.guest, link)
    rivals.meet_in_the_queue()
    rivals.first_search()
    change_account(boss, "Ben", username="Ben")
    poll(rivals.host)
    assert (rivals.host.page.headline, rivals.host.page.offers("Rematch")) == ("You win", False)
    for page in (rivals.host.page, rivals.host.open("/history/"), maker.reload()):
        assert "Ben" not in page.text_of("body")
    assert Player().open(own_link).headline == "No such challenge"
    change_account(boss, "Ben", username="Ben", is_active="on")
    assert "Ben" in maker.reload().text_of("#entries")
    assert Player().open(own_link).offers("Start searching")


def test_hiding_a_name_reaches_earlier_games(rivals):
    for _match in range(2):
        rivals.meet_in_the_queue()
        rivals.throw_a_match()
    rivals.host.press("Hide their name")
    assert recent_games(rivals.host) == 2
    assert "Ben" not in rivals.host.page.text_of("main") + rivals.host.open(
        "/players/Ana/"
    ).text_of("main")


@pytest.mark.parametrize("deletes", [False, True])
def test_clearing_a_device_offers_to_delete_what_it_leaves_or_to_keep_a_link(deletes):
    school = School("hunt", "Ana")
    device, link = school.teacher, hide(school.teacher)
    page = device.open("/clear/")
    assert school.code in page.text_of("legend")
    boxes = [box.attrs["value"] for box in page.select("[name=delete]")]
    private = [field.attrs["value"] for field in page.select("details input")]
    device.press("Clear this device", delete=boxes if deletes else None)
    statuses = [Player().open(url).response.status_code for url in (link, school.url)]
    assert statuses == [404 if deletes else 200] * 2
    assert device.open(school.board_url).response.status_code >= 403
    if not deletes:
        home = Player()
        home.open(private[0])
        assert home.press("Open the challenge").offers("Remove the challenge")
        home.open(private[1])
        assert home.press("Open the board").text_of(".chips a") == "Ana"


def test_clearing_a_device_deletes_nothing_of_anybody_elses():
    link = hide(Player())
    post(Player(), "/clear/", delete=link.split("/")[2])
    assert Player().open(link).offers("Start searching")
    assert Player().open(f"{link}link/guess/").response.status_code == 404


def test_clearing_a_device_ends_its_match_and_takes_its_nickname_off(two):
    two.join("preset=classic", nickname="Rudeword")
    two.first_search()
    post(two.guest, "/clear/")
    poll(two.host)
    assert two.host.page.text_of("#hint") == "Player 2 resigned."


def test_a_hunters_review_keeps_a_running_challenges_fleet_and_goes_with_the_challenge():
    maker = Player()
    link = hide(maker)
    hunter = hunted(link)
    review = hunter.press("Review game").url
    assert Player().open(f"{review}game.txt").headline == "This review is not open yet"
    assert maker.open(review).response.status_code == 200
    post(maker, f"{link}remove/")
    assert [one.open(review).response.status_code for one in (maker, hunter)] == [404, 404]


def test_a_hunters_review_outlasts_a_challenge_that_expires(clock):
    hunter = hunted(hide(Player()))
    review = hunter.press("Review game").url
    clock.now += 31 * DAY
    sweep()
    assert [one.open(review).response.status_code for one in (Player(), hunter)] == [200, 200]


def test_a_match_that_the_host_deletes_is_not_said_to_be_saved(two, boss):
    two.join()
    two.deploy()
    act_in_the_admin(boss, "match", "delete_selected", Match.objects.all())
    poll(two.guest)
    for page in (two.guest.page, two.host.other_tab().press("A1"), two.host.press("Resign")):
        assert page.headline == "There is no such match"
        assert "saved" not in page.text_of("main")


def test_the_host_erases_the_names_of_two_on_one_device(boss):
    pair = Player(htmx=True)
    pair.start_shared(query="size=5&fleet=2&quick=on&name1=Rudeword")
    pair.play_to_the_end()
    assert "Rudeword" in boss.get("/admin/review/finishedgame/?q=rude").content.decode()
    fields = {"action": "erase_names", "_selected_action": FinishedGame.objects.get().pk}
    boss.post("/admin/review/finishedgame/", fields)
    assert "Rudeword" not in pair.press("Review game").html


def test_the_admin_finds_part_of_a_name_in_new_rows_and_a_whole_name_in_all(boss, monkeypatch):
    monkeypatch.setattr(name_admin, "NEWEST", 2)
    for name in ("Rudeword", "Ruder"):
        Pair(Player(htmx=True), Player(htmx=True)).join(nickname=name)
    pages = (Page(boss.get(f"/admin/online/nickname/?q={q}"), "") for q in ("rude", "Rudeword"))
    assert [page.text_of(".field-nickname") for page in pages] == ["Ruder", "Rudeword"]


def test_sign_up_can_be_closed_while_accounts_go_on(settings, boss):
    settings.SIGN_UP = False
    visitor = Player()
    assert not visitor.open("/account/sign-in/").find("Create an account")
    fields = {"username": "Ada", "password1": PASSWORD, "password2": PASSWORD}
    assert post(visitor, "/account/sign-up/", **fields).status_code == 403
    boss.post("/admin/online/player/add/", fields | {"usable_password": "true"})
    assert sign_in(visitor, "Ada").offers("Ada (1200)")
    assert visitor.page.offers("Find a ranked match")


@pytest.mark.parametrize(
    ("position", "parts"),
    [("on", {"Classes", "Accounts"}), ("friends", {"Classes"}), ("off", set())],
)
def test_the_privacy_page_speaks_only_of_what_the_server_has(online, position, parts):
    online(position)
    page = Player().open("/privacy/")
    assert {"Classes", "Accounts"} & set(page.text_of("h2").split()) == parts
    assert ("account" in page.text_of("article").lower()) == (position == "on")


def test_one_address_may_begin_only_so_many_sessions(monkeypatch):
    monkeypatch.setattr(limits.NEW_SESSIONS, "amount", 2)
    players = [Player() for _player in range(3)]
    for player in players:
        player.open("/")
        player.press("Play now")
    assert [player.page.response.status_code for player in players] == [200, 200, 429]
    assert players[0].press("Confirm fleet").kind == "searching"
    assert Session.objects.count() == 2


def test_a_session_in_which_nothing_was_played_lapses_in_a_week():
    player = Player()
    player.open("/")
    lifetimes = []
    for label in ("Play now", "Confirm fleet"):
        player.press(label)
        lifetimes.append(Session.objects.get().expire_date - timezone.now())
    assert lifetimes == [timedelta(days=7), timedelta(days=365)]
