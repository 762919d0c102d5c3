import pytest

from games.engine.elo import points_won
from games.engine.pairing import Waiter, opponent_for
from games.online.models import Match
from games.online.models import Player as Account
from tests.news.waiting import poll
from tests.online.people import PASSWORD, Pair, invite, log_in, ratings, signed_in
from tests.web.fleets import SHORT_CELLS, sink
from tests.web.player import Player


@pytest.mark.parametrize(
    ("winner", "loser", "points"), [(1200, 1200, 16), (1400, 1200, 8), (1200, 1400, 24)]
)
def test_elo(winner, loser, points):
    assert points_won(winner, loser) == points


def test_the_nearest_rating_is_paired_first_and_the_range_widens():
    waiters = [Waiter(1200, 0, 1), Waiter(1280, 0, 2), Waiter(1290, 0, 3), Waiter(1700, 0, 4)]
    assert [opponent_for(player, waiters) for player in (1, 2, 3, 4)] == [None, 3, 2, None]
    waiters[0] = Waiter(1200, 20, 1)
    assert [opponent_for(player, waiters) for player in (1, 2, 3, 4)] == [4, 3, 2, 1]


def test_a_ranked_match_moves_both_ratings_once_and_shows_it(rivals):
    rivals.meet_in_the_queue()
    assert rivals.host.page.text_of("#seconds") == "90"
    assert "Hit again · Leave corners clear" in rivals.guest.page.text_of(".menu")
    rivals.first_search()
    rivals.guest.press("Resign")
    again = rivals.guest.other_tab()
    assert rivals.guest.press("Resign").text_of("#standing") == "Your rating: 1184 (-16)."
    again.press("Resign")
    assert rivals.host.send("claim").text_of("#standing") == "Your rating: 1216 (+16)."
    assert ratings() == {"Ana": 1216, "Ben": 1184}

    onlooker = Player()
    rows = onlooker.open("/leaderboard/").text_of("tr + tr")
    assert rows == "1 Ana 1216 1 0 provisional 2 Ben 1184 0 1 provisional"
    page = onlooker.press("Ben")
    assert page.text_of("tr + tr").endswith("Ana Lost 1184 (-16)")
    assert page.first("polyline").attrs["points"] == "44,12 392,128"
    assert "/match/" not in page.html


def test_the_idle_limit_is_a_countdown_of_90_seconds(rivals, clock):
    rivals.meet_in_the_queue()
    rivals.first_search()
    clock.now += 60
    _idle, waiting = rivals.in_turn()
    assert waiting.page.text_of("#seconds") == "30"
    clock.now += 30
    poll(waiting)
    assert "(+16)" in waiting.press("Claim win").text_of("#standing")


def test_void_and_friendly_matches_move_no_rating(rivals):
    rivals.meet_in_the_queue()
    rivals.host.press("Resign", "Resign")
    rivals.join()
    rivals.deploy()
    assert sink(rivals.host, SHORT_CELLS).headline == "You win"
    assert ratings() == {"Ana": 1200, "Ben": 1200}


def test_the_queue_needs_an_account():
    guest = Player()
    guest.open("/")
    assert guest.press("Find a ranked match").headline == "Sign in"


def test_the_queue_counts_others_waits_for_the_range_and_can_be_cancelled(clock):
    ana, ben = signed_in("Ana"), signed_in("Ben", rating=1400)
    Pair(ana, ben).meet_in_the_queue()
    assert ana.reload().text_of("#others") == "1 other player is waiting."
    ben.press("Cancel")
    assert ana.reload().text_of("#others") == "Nobody else is waiting yet."
    ben.press("Find a ranked match")
    for _second in range(5):
        assert not Match.objects.exists()
        clock.now += 1
        ben.open("/ranked/")
        ana.open("/ranked/")
    assert ana.page.kind == "placing"


@pytest.mark.parametrize("seconds_gone", [1, 60])
def test_nobody_is_paired_with_somebody_who_left(rivals, clock, seconds_gone):
    for player in rivals:
        clock.now += seconds_gone
        player.open("/")
        player.press("Find a ranked match")
    for _second in range(8):
        clock.now += 1
        rivals.guest.reload()
    assert not Match.objects.exists()


def test_nobody_plays_themselves_or_two_ranked_matches(rivals):
    twin = Player()
    log_in(twin.client, Account.objects.get(username="Ana"))
    Pair(rivals.host, twin).meet_in_the_queue()
    assert not Match.objects.exists()
    rivals.meet_in_the_queue()
    Pair(twin, signed_in("Cem")).meet_in_the_queue()
    assert twin.page.url == Match.objects.get().get_absolute_url()


@pytest.mark.parametrize(("offered", "agreed"), [(True, True), (True, False), (False, True)])
def test_an_invitation_is_ranked_only_when_both_agree(rivals, offered, agreed):
    link = invite(rivals.host)
    if offered:
        rivals.host.press("Offer a ranked match")
    rivals.guest.open(link)
    page = rivals.guest.press("Join game", ranked="on" if agreed else None)
    assert Match.objects.get().ranked is (offered and agreed)
    assert len(page.cells("fleet")) == (100 if offered and agreed else 64)


def test_a_second_ranked_match_is_refused_and_leaves_the_invitation_open(rivals):
    link = invite(rivals.host)
    rivals.host.press("Offer a ranked match")
    rivals.meet_in_the_queue()
    third = signed_in("Cem")
    third.open(link)
    assert "already in a ranked match" in third.press("Join game", ranked="on").notice
    assert third.press("Join game", ranked=None).kind == "placing"


def test_a_ranked_rematch_is_refused_while_one_side_plays_elsewhere(rivals):
    rivals.meet_in_the_queue()
    rivals.first_search()
    rivals.guest.press("Resign", "Resign")
    Pair(rivals.guest.other_tab(), signed_in("Cem")).meet_in_the_queue()
    rivals.guest.press("Rematch")
    rivals.host.reload()
    assert "already in a ranked match" in rivals.host.press("Rematch").notice
    assert Match.objects.count() == 2


@pytest.mark.parametrize("meet", [Pair.meet_in_the_queue, Pair.join])
def test_an_accounts_seat_does_not_stay_with_a_signed_out_browser(rivals, meet):
    meet(rivals)
    url = rivals.host.page.url
    rivals.host.open("/players/Ana/")
    assert not rivals.host.press("Sign out").select("a.choice")
    assert rivals.host.open(url).headline == "This match is full"


def test_deleting_an_account_resigns_its_match_and_erases_its_name(rivals):
    rivals.meet_in_the_queue()
    rivals.first_search()
    rivals.guest.open("/account/delete/")
    rivals.guest.press("Delete account", password=PASSWORD)
    assert ratings() == {"Ana": 1216}
    assert "Ben" not in rivals.host.reload().text_of("body")
    assert "Deleted account" in rivals.host.open("/players/ana/").text_of("tr + tr")
    assert "Ben" not in rivals.host.open("/history/").text_of("body")


@pytest.mark.parametrize("from_the_list", [False, True])
def test_the_admin_deletes_an_account_as_its_owner_would(rivals, client, from_the_list):
    rivals.meet_in_the_queue()
    rivals.first_search()
    log_in(client, Account.objects.create_superuser("Boss"))
    ben = Account.objects.get(username="Ben").pk
    fields = {"post": "yes", "action": "delete_selected", "_selected_action": ben}
    client.post("/admin/online/player/" + ("" if from_the_list else f"{ben}/delete/"), fields)
    assert ratings() == {"Ana": 1216, "Boss": 1200}
    assert "Ben" not in rivals.host.reload().text_of("body")


def test_saving_an_account_keeps_a_result_that_came_after_it_was_read(rivals):
    rivals.meet_in_the_queue()
    rivals.first_search()
    ana = Account.objects.get(username="Ana")
    rivals.guest.press("Resign", "Resign")
    ana.set_password("a new tide")
    ana.save()
    ana.refresh_from_db()
    assert (ana.rating, ana.games, ana.wins) == (1216, 1, 1)
    assert ana.check_password("a new tide")


def test_signing_out_in_another_tab_takes_the_queue_to_the_sign_in_page():
    player = signed_in("Ana")
    player.open("/")
    player.press("Find a ranked match")
    player.client.logout()
    assert poll(player)["HX-Redirect"] == "/account/sign-in/?next=/ranked/"
    assert player.page.url.startswith("/account/sign-in/")


def test_a_resignation_promised_as_void_is_asked_again_after_a_search(rivals):
    rivals.meet_in_the_queue()
    question = rivals.guest.other_tab()
    assert "void" in question.press("Resign").text_of("main p")
    rivals.first_search()
    assert "your rating goes down" in question.press("Resign").text_of("main p")
    assert ratings() == {"Ana": 1200, "Ben": 1200}


def test_an_abandoned_wait_is_not_resumed_by_a_link(rivals, clock):
    rivals.host.open("/")
    rivals.host.press("Find a ranked match")
    clock.now += 1800
    assert rivals.host.open("/ranked/").offers("Find a ranked match")
