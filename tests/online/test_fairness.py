"""The rules that keep a rating honest."""

import pytest

from games.online.models import Match
from tests.news.waiting import poll
from tests.online.people import Pair, invite, play_someone, ratings, signed_in
from tests.web.player import Player

DAY = 24 * 3600


def dodge(rivals):
    """Returns the question that the guest was asked."""
    rivals.meet_in_the_queue()
    question = rivals.guest.press("Resign").text_of("main")
    rivals.guest.press("Resign")
    return question


@pytest.fixture
def finished(rivals):
    rivals.meet_in_the_queue()
    rivals.throw_a_match()
    return rivals


def test_only_a_pairs_first_three_matches_in_a_day_move_ratings(finished, clock):
    for _match in range(2):
        assert "no rating" not in finished.host.page.text_of(".verdict")
        finished.play_again()
        finished.throw_a_match()
    after_three = ratings()
    assert after_three == {"Ana": 1244, "Ben": 1156}
    assert all("the next moves no rating" in side.page.text_of(".verdict") for side in finished)

    finished.play_again()
    for player in finished:
        assert player.page.text_of("#kind") == "Unranked"
        assert "first three ranked matches" in player.page.text_of("#note")
    finished.throw_a_match()
    finished.meet_in_the_queue()
    finished.throw_a_match()
    assert ratings() == after_three

    link = invite(finished.host)
    finished.host.press("Offer a ranked match")
    assert "the next moves no rating" in finished.guest.open(link).notice
    clock.now += DAY
    finished.meet_in_the_queue()
    finished.throw_a_match()
    assert ratings()["Ana"] == 1256


def test_a_rating_is_provisional_until_it_rests_on_three_opponents():
    ana, ben = signed_in("Ana"), signed_in("Ben")
    marks = []
    for opponent in (ben, ben, signed_in("Cem"), signed_in("Dee")):
        pair = Pair(ana, opponent)
        pair.meet_in_the_queue()
        pair.throw_a_match()
        marks.append("provisional" in ana.open("/leaderboard/").text_of(".own"))
    assert marks == [True, True, True, False]


def test_dodging_again_earns_a_growing_wait_that_a_day_forgives(rivals, clock):
    assert "If you leave early again" in dodge(rivals)
    assert not rivals.guest.page.notice
    for minutes in (2, 5):
        assert f"closed to you for {minutes} minutes" in dodge(rivals)
        rivals.meet_in_the_queue()
        assert f"opens again in {minutes} minutes" in rivals.guest.page.notice
        assert rivals.host.page.text_of("#others") == "Nobody else is waiting yet."
        clock.now += 60 * minutes
    clock.now += DAY
    assert "If you leave early again" in dodge(rivals)


def test_letting_the_clock_run_out_before_the_first_search_is_dodging_too(rivals, clock):
    rivals.meet_in_the_queue()
    for player in rivals:
        player.press("Confirm fleet")
    clock.now += 90
    idle, waiting = rivals.in_turn()
    assert waiting.press("Claim win").headline == "This match is void"
    assert "closed to you for 2 minutes" in dodge(Pair(waiting, idle))


def test_leaving_an_opponent_who_never_came_is_no_dodge(rivals, clock):
    for player in rivals:
        clock.now += 1
        player.open("/")
        player.press("Find a ranked match")
    rivals.host.reload()
    clock.now += 20
    assert "early" not in rivals.host.press("Resign").text_of("main")


@pytest.mark.parametrize(
    ("meet", "kind"), [(Pair.meet_in_the_queue, "Ranked"), (Pair.meet_as_strangers, "Unranked")]
)
def test_every_screen_says_whether_the_match_is_ranked(rivals, meet, kind):
    meet(rivals)
    pages = [rivals.host.page]
    rivals.first_search()
    pages += [rivals.host.reload(), rivals.host.other_tab().press("Move log")]
    pages += [rivals.host.press("Resign"), rivals.host.press("Resign")]
    assert all(kind in page.text_of("main").split() for page in pages)


@pytest.mark.parametrize(
    ("withdrawn", "ticked", "host_is_told", "guest_is_told"),
    [
        (False, "on", "Ben agreed to a ranked match.", ""),
        (False, None, "Ben chose an unranked match.", "10 minutes a turn."),
        (True, "on", "10 minutes a turn.", "The ranked offer was withdrawn before you joined."),
    ],
)
def test_each_is_told_what_became_of_a_ranked_offer(
    rivals, withdrawn, ticked, host_is_told, guest_is_told
):
    link = invite(rivals.host)
    rivals.host.press("Offer a ranked match")
    rivals.guest.open(link)
    if withdrawn:
        rivals.host.press("Withdraw the ranked offer")
    assert rivals.guest.press("Join game", ranked=ticked).text_of("#note") == guest_is_told
    assert rivals.host.reload().text_of("#note") == host_is_told


def test_a_guest_who_ticked_ranked_and_was_signed_out_is_asked_again(rivals):
    link, guest = invite(rivals.host), Player()
    rivals.host.press("Offer a ranked match")
    guest.open(link)
    assert "signed out" in guest.press("Join game", ranked="on").notice


def withdraw(player, _clock):
    player.press("Withdraw offer")


def wait_a_minute(player, clock):
    for _ten_seconds in range(6):
        clock.now += 10
        poll(player)
    assert "lapsed" in player.page.text_of("#standing")


def leave_and_return(player, clock):
    clock.now += 16
    player.reload()


def join_a_queue(player, _clock):
    play_someone(player.other_tab())


@pytest.mark.parametrize("end", [withdraw, wait_a_minute, leave_and_return, join_a_queue])
def test_a_rematch_offer_ends(finished, clock, end):
    finished.guest.press("Rematch")
    poll(finished.host)
    assert "would like a rematch" in finished.host.page.text_of("#standing")
    end(finished.guest, clock)
    watcher = finished.host.other_tab()
    poll(watcher)
    assert "would like a rematch" not in watcher.page.text_of("#standing")
    assert "Waiting for Ben to agree" in finished.host.press("Rematch").text_of("#standing")
    assert Match.objects.count() == 1


def test_an_open_tab_that_follows_a_rematch_costs_its_absent_owner_nothing(finished, clock):
    match, before = Match.objects.get(), ratings()
    absent, present = finished if match.seats[match.game.first].name == "Ana" else finished[::-1]
    absent.press("Rematch")
    present.press("Rematch")
    poll(absent)
    assert absent.page.kind == "placing"
    clock.now += 90
    absent.send("look")
    while present.reload().headline == "Your turn":
        present.step()
    clock.now += 90
    present.reload()
    assert present.press("Claim win").headline == "This match is void"
    assert ratings() == before


@pytest.mark.parametrize(
    ("tab", "result"), [({}, "You win"), ({"hidden": ""}, "This match is void")]
)
def test_a_queue_left_open_in_a_hidden_tab_costs_no_rating(rivals, clock, monkeypatch, tab, result):
    monkeypatch.setattr("games.setup.settings.choice", max)  # Whoever pressed last starts.
    for player in rivals:
        clock.now += 1
        player.open("/")
        player.press("Find a ranked match")
    absent, present = rivals
    absent.open("/ranked/", tab)
    clock.now += 90
    while present.open("/ranked/").headline == "Your turn":
        present.step()
    clock.now += 90
    present.reload()
    assert present.press("Claim win").headline == result


def test_resigning_against_an_opponent_who_never_came_is_free(rivals, clock, monkeypatch):
    monkeypatch.setattr("games.setup.settings.choice", max)  # Whoever pressed last starts.
    for player in rivals:
        clock.now += 1
        player.open("/")
        player.press("Find a ranked match")
    absent, present = rivals
    absent.open("/ranked/", {"hidden": ""})
    clock.now += 90
    while present.open("/ranked/").headline == "Your turn":
        present.step()
    question = present.press("Resign").text_of("main")
    assert "never came" in question
    assert "early" not in question
    assert present.press("Resign").headline == "This match is void"
    assert ratings() == {"Ana": 1200, "Ben": 1200}


@pytest.mark.parametrize(
    ("who", "notice", "ending"),
    [(0, "You ran out of time", "You ran out of time."), (1, "You won", "has run out of time.")],
)
def test_play_someone_says_what_became_of_an_overdue_match(two, clock, who, notice, ending):
    two.meet_as_strangers()
    two.first_search()
    player = two.in_turn()[who]
    link = player.page.url
    clock.now += 61
    assert play_someone(player).notice.startswith(notice)
    assert player.open(link).text_of("#hint").endswith(ending)
