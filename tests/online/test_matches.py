import re

from games.online.models import Match
from tests.news.waiting import poll
from tests.online.people import Pair
from tests.web.fleets import SHORT, SHORT_CELLS, SHORT_ELSEWHERE, TWINS, sink
from tests.web.player import Player


def test_a_whole_match_and_a_rematch(pair):
    host, guest = pair
    pair.join(nickname="Ben")
    pair.deploy()
    assert host.press("H8", "Search").headline == "Ben’s turn"
    assert not any(map(host.page.find, ["Next turn", "Pause", "Hint"]))
    poll(guest)
    assert guest.page.speech == "Player 1: H8 water. Your turn."
    assert sink(guest, SHORT_CELLS).headline == "You win"
    poll(host)
    assert host.page.headline == "Ben wins"
    assert len(host.page.cells_that_are("ship")) == 9
    assert host.other_tab().press("Review game").response.status_code == 200

    assert "Waiting for Ben to agree" in host.press("Rematch").text_of("#standing")
    poll(guest)
    assert guest.page.text_of("#standing") == "Player 1 would like a rematch."
    assert guest.press("Rematch").kind == "placing"
    poll(host)
    pair.deploy()
    assert (host.page.headline, guest.page.headline) == ("Ben’s turn", "Your turn")


def test_one_sides_confirming_does_not_disturb_the_other(pair):
    host, guest = pair
    pair.join()
    guest.press("B2")
    assert host.deploy().headline == "Player 2 is placing"
    poll(guest)
    assert not guest.page.speech
    assert guest.press("Place a ship").cells_that_are("ship", "fleet") == ["B2", "C2", "D2", "E2"]


def test_an_unchanged_match_answers_204_whatever_the_other_side_queues(
    two, django_assert_num_queries
):
    two.join()
    two.deploy()
    two.host.press("C3")
    with django_assert_num_queries(1):
        assert poll(two.guest).status_code == 204


def test_a_seats_pages_do_not_depend_on_the_other_fleet():
    transcripts = []
    for fleet in TWINS:
        pair = Pair(Player(htmx=True), Player(htmx=True))
        pair.join()
        pair.deploy((SHORT_ELSEWHERE, fleet))
        names = ["A1", "Search", "H8", "Search", "Move log", "Back to the game"]
        sent = [pair.host.press(name).html for name in names]
        transcripts.append(re.sub(r'/match/[\w-]+|token" value="\w+', "", "".join(sent)))
    assert transcripts[0] == transcripts[1]


def test_out_of_turn_and_repeated_searches_change_nothing(pair):
    pair.join()
    pair.deploy()
    assert pair.guest.send("search A1").notice == "It is not your turn."
    pair.host.press("A1")
    again = pair.host.other_tab()
    pair.host.press("Search")
    assert "out of date" in again.press("Search").notice
    assert len(Match.objects.get().game.reports) == 1


def test_the_setup_timer_starts_when_both_are_present_and_a_poll_enforces_it(two, clock):
    two.host.open("/?preset=short&timer=90")
    two.host.press("Invite a friend")
    clock.now += 3600
    two.guest.open(two.host.page.url)
    assert two.guest.press("Join game").text_of("#seconds") == "90"
    two.guest.press("A1", "Place a ship")
    clock.now += 90
    poll(two.guest)
    assert two.guest.page.cells_that_are("ship 1", "fleet") == ["A1", "B1", "C1", "D1"]
    assert two.host.reload().headline == "Your turn"


def test_resigning_asks_first(pair):
    pair.join()
    pair.deploy()
    pair.host.press("H8", "Search")
    assert pair.host.press("Resign", "Keep playing").kind == "searching"
    assert pair.host.press("Resign", "Resign").text_of("#hint") == "You resigned."
    poll(pair.guest)
    assert (pair.guest.page.headline, pair.guest.page.text_of("#hint")) == (
        "You win",
        "Player 1 resigned.",
    )


def test_a_match_left_before_the_first_search_is_void(pair):
    pair.join()
    pair.deploy()
    pair.guest.press("Resign", "Resign")
    assert pair.host.press("A1").headline == "This match is void"


def test_a_win_can_be_claimed_after_ten_idle_minutes_by_the_waiting_side_only(pair, clock):
    host, guest = pair
    pair.join()
    pair.deploy()
    host.press("H8", "Search")
    clock.now += 599
    assert host.reload().text_of("#seconds") == "1"
    assert "no win to claim" in host.send("claim").notice
    clock.now += 1
    assert "no win to claim" in guest.send("claim").notice
    poll(host)
    assert host.press("Claim win").headline == "You win"


def test_a_late_search_still_beats_a_claim(two, clock):
    two.join()
    two.deploy()
    two.host.press("H8", "Search")
    clock.now += 600
    poll(two.host)
    two.guest.reload()
    two.guest.press("H8", "Search")
    assert two.host.press("Claim win").headline == "Your turn"


def test_the_home_page_lists_matches_beside_the_local_game(two):
    two.host.start("preset=salvo")
    two.join(nickname="Ben")
    two.deploy((SHORT, SHORT))
    page = two.host.open("/")
    assert page.text_of("a.choice") == "Match with Ben Your turn"
    assert len(two.host.press("Continue").cells("fleet")) == 100
    assert (
        two.host.open(page.first("a.choice").attrs["href"]).text_of("title").startswith("Your turn")
    )


def test_quick_search_and_house_rules_work_online(two):
    two.join("size=6&fleet=3,1&axes=xy")
    two.deploy((None, None))
    assert two.host.press("Quick search", "(0, 0)").speech.startswith("You: (0, 0) ")


def test_without_scripts_a_page_reloads_while_waiting_or_when_its_time_is_up(two):
    two.join()
    two.deploy()
    assert '"refresh" content="3;' in two.guest.reload().html
    assert '"refresh" content="600"' in two.host.reload().html
