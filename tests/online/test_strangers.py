"""Play someone, and the waiting that it shares with the ranked queue."""

from copy import deepcopy

import pytest
from django.utils import translation

from games.online.models import Match, QueuePlace, Side
from games.people.made_up_names import made_up_name
from tests.news.waiting import poll
from tests.online.people import Pair, invite, play_someone, ratings, sign_up, signed_in
from tests.web.cookies import CSRF_COOKIE
from tests.web.player import Page, Player

MEANWHILE = "Play the computer meanwhile"


@pytest.fixture(params=["Play someone", "Find a ranked match"])
def queue_up(request):
    def enter(name):
        player = Player(htmx=True) if request.param == "Play someone" else signed_in(name)
        player.open("/")
        player.press(request.param)
        return player

    return enter


def strip_of(player, seen=""):
    headers = {"HX-Request": "true"}
    return Page(player.client.get("/waiting/", {"seen": seen}, headers=headers), "")


def test_strangers_get_an_unranked_match_with_a_ready_fleet_and_one_tap_a_search(pair):
    pair.meet_as_strangers()
    for player in pair:
        assert player.page.text_of("#kind") == "Unranked"
        player.press("Confirm fleet")
    mover, waiter = pair.in_turn()
    assert [player.page.text_of("#seconds") for player in pair] == ["60", "60"]
    assert mover.press("A1").cells()["A1"] in {"water", "hit"}
    assert waiter.reload().cells("fleet")["A1"].endswith(("water", "hit"))


def test_quick_search_belongs_to_the_match_and_not_to_the_settings(two):
    two.meet_as_strangers()
    assert two.host.press("Quick search").find("Quick search").attrs["aria-pressed"] == "false"
    assert two.host.press("Quick search").find("Quick search").attrs["aria-pressed"] == "true"
    assert two.host.start().find("Quick search").attrs["aria-pressed"] == "false"


def test_a_guest_is_never_shown_under_anything_that_they_typed(two):
    invite(two.guest)
    two.guest.press("Save nickname", nickname="Rudeword")
    play_someone(two.host)
    two.guest.open("/")
    name = two.guest.press("Play someone", name1="Rudeword", nickname="Rudeword").text_of("bdi")
    for player in two:
        player.open("/someone/")
    assert two.host.page.text_of("#presence bdi") == two.guest.page.text_of("#note")[12:-1]
    token = two.guest.client.cookies[CSRF_COOKIE].value
    for route in ("adjust/", "join/"):
        fields = {"csrfmiddlewaretoken": token, "nickname": "Rudeword"}
        two.guest.client.post(two.guest.page.url + route, fields)
    sign_up(two.guest.other_tab(), "Rudeword")
    two.guest.reload()
    two.throw_a_match()
    two.play_again()
    assert len(name.split()) == 2
    assert not two.host.page.find("Hide their name")
    assert "Rudeword" not in two.host.page.html + two.host.open("/history/").html


def test_two_guests_never_have_one_name(two):
    for player in two:
        play_someone(player)
    QueuePlace.objects.update(made_up_name="Brave Puffin")
    two.host.reload()
    assert Side.objects.values("nickname").distinct().count() == 2


@pytest.mark.parametrize("language", ["en", "es", "de", "ja"])
def test_every_made_up_name_fits(language):
    with translation.override(language):
        names = {made_up_name(str(seed)) for seed in range(1500)}
    assert len(names) == 144
    assert max(map(len, names)) <= 20


def test_accounts_play_someone_under_their_names_and_for_no_rating(rivals):
    rivals.meet_as_strangers()
    rivals.throw_a_match()
    assert rivals.host.page.text_of("#hint") == "Ben resigned."
    assert ratings() == {"Ana": 1200, "Ben": 1200}


def test_the_two_queues_do_not_mix(rivals):
    play_someone(rivals.host)
    rivals.guest.open("/")
    rivals.guest.press("Find a ranked match")
    assert rivals.host.reload().text_of("#others") == "Nobody else is waiting yet."


def test_a_first_visits_double_tap_is_one_person(two):
    two.host.open("/")
    again, cookies = two.host.other_tab(), deepcopy(two.host.client.cookies)
    two.host.press("Play someone")
    two.host.client.cookies = cookies
    assert again.press("Play someone").text_of("#others") == "Nobody else is waiting yet."
    assert QueuePlace.objects.count() == 1


def test_opening_the_address_queues_nobody():
    assert Player().open("/someone/").offers("Play someone")
    assert not QueuePlace.objects.exists()


def test_the_page_counts_only_those_who_are_really_playing(two, clock, queue_up):
    two.join()
    invite(Player())
    waiter = queue_up("Ana")
    assert waiter.page.text_of("#playing") == "2 people are in matches."
    assert poll(waiter).status_code == 204
    clock.now += 16
    poll(two.host)
    poll(waiter)
    assert waiter.page.text_of("#playing") == "1 person is in a match."


def test_somebody_who_plays_the_computer_is_asked_and_keeps_that_game(queue_up, clock):
    ana = queue_up("Ana")
    searched = ana.press(MEANWHILE, "Confirm fleet", "A1").cells()
    assert searched["A1"] != "unknown"
    for _minute in range(3):
        clock.now += 60
        assert "Others waiting: 0" in strip_of(ana).text_of("#queue p")
    ben = queue_up("Ben")
    assert "playing the computer meanwhile" in ben.page.text_of("#crowd")
    assert strip_of(ana).text_of("[role=alert]") == "Somebody is ready."
    assert strip_of(ana, "asked").response.status_code == 204
    poll(ben)
    assert not Match.objects.exists()

    ana.reload()
    ana.press("Play the match")
    strip_of(ana, "asked")  # The page that she is leaving had already sent this.
    for player in (ben, ana):
        player.open(player.page.url)
    assert ana.page.url == ben.page.url == Match.objects.get().get_absolute_url()
    ana.open("/")
    assert ana.press("Continue").cells() == searched
    assert not ana.page.select("#queue")


def test_whoever_has_waited_longest_is_first_even_after_playing_the_computer(clock):
    first, second, third = (Player(htmx=True) for _player in range(3))
    for player in (first, second, third):
        play_someone(player)
        player.press(MEANWHILE)
        clock.now += 1
    for player in (third, second, first):
        token = {"csrfmiddlewaretoken": player.client.cookies[CSRF_COOKIE].value}
        player.client.post("/someone/", token)
    kinds = [player.open("/someone/").kind for player in (third, second, first)]
    assert kinds == [None, "placing", "placing"]


def test_the_computer_meanwhile_goes_on_with_a_game_under_way(two):
    two.host.start("preset=short")
    two.host.deploy()
    play_someone(two.host)
    assert two.host.press(MEANWHILE).kind == "searching"


def test_the_computer_meanwhile_discards_no_shared_game_unasked(two):
    two.host.start_shared()
    play_someone(two.host)
    assert two.host.press(MEANWHILE, "Discard and start").offers("Stop waiting")


def test_waiting_can_be_stopped_from_the_game(queue_up):
    ana = queue_up("Ana")
    page = ana.press(MEANWHILE, "Stop waiting")
    assert (page.kind, page.select("#queue"), QueuePlace.objects.exists()) == ("placing", [], False)


def test_a_pairing_in_the_instant_of_choosing_the_computer_is_asked_about(two, clock):
    for player in two:
        clock.now += 1
        play_someone(player)
    poll(two.host)
    assert two.guest.press(MEANWHILE, "Play the match").url == two.host.page.url


def test_a_waiting_page_left_open_beside_the_game_asks_too(two):
    play_someone(two.host)
    two.host.other_tab().press(MEANWHILE)
    play_someone(two.guest)
    poll(two.host)
    assert two.host.page.offers("Play the match")
    assert not Match.objects.exists()


def test_play_someone_leads_back_to_a_match_unless_it_was_abandoned(two, clock):
    two.meet_as_strangers()
    assert play_someone(two.host).kind == "placing"
    clock.now += 3600
    assert play_someone(two.host).offers(MEANWHILE)
    assert "counts for nobody" in two.host.page.notice
    assert Match.objects.get().status == "void"


@pytest.mark.parametrize(
    "ending", [Pair.throw_a_match, lambda two: two.guest.press("Resign", "Resign")]
)
def test_the_end_leads_to_a_new_opponent(pair, ending):
    pair.meet_as_strangers()
    ending(pair)
    pair.host.reload()
    assert pair.host.press("New opponent").offers(MEANWHILE)
