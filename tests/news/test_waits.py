"""What a page is told to wait for, and for how long."""

import pytest
from django.utils import timezone

from fleetsearch import housekeeping
from games.models import Announcement
from games.news.announcing import announce
from games.news.listening import Listener
from games.news.polling import ARRIVED_AT
from tests.classroom.school import School
from tests.news.waiting import poll
from tests.online.people import Pair
from tests.web.player import Player


@pytest.fixture(autouse=True)
def holds_polls(db, clock, settings):
    settings.HOLDS_POLLS = True


@pytest.fixture
def match():
    pair = Pair(Player(htmx=True), Player(htmx=True))
    pair.join(nickname="Ben")
    pair.deploy()
    return pair


def test_a_search_wakes_its_own_game_and_no_other():
    school = School("matches", "Ana", "Ben", "Cy", "Dee")
    school.control("Start round")
    school.deploy(*school.pupils)
    mover, other = school.in_turn(*school.games()[0])
    school.catch_up()
    school[mover].press("E5")
    assert {name for name, one in school.pupils.items() if one.wait.is_woken} == {mover, other}


def test_a_page_that_waits_counts_as_here_until_its_wait_is_overdue(match, clock):
    poll(match.guest, hold=25)
    clock.now += 26
    poll(match.host, hold=25)
    assert match.host.page.text_of("#presence") == "Ben is here"
    clock.now += match.host.wait.seconds + 0.1
    poll(match.host)
    assert match.host.page.text_of("#presence") == "Ben is away"


def test_a_wait_ends_with_the_bell(clock):
    school = School("hunt", "Ana")
    school.control("Start round", minutes="1")
    clock.now += 53
    poll(school["Ana"], hold=25)
    assert school["Ana"].wait.seconds == 7


@pytest.mark.parametrize("hold", ["", "-1", "soon", "²", "0"])
def test_a_poll_that_asks_for_no_usable_hold_is_answered_without_one(match, hold):
    assert "News-URL" not in poll(match.host, hold)


def test_no_page_waits_longer_than_the_limit(match):
    poll(match.guest, hold=25)
    poll(match.host, hold="9" * 5000)
    assert match.host.wait.seconds == 25


def test_under_another_server_nothing_is_announced_and_no_page_waits(settings):
    settings.HOLDS_POLLS = False
    pair = Pair(Player(htmx=True), Player(htmx=True))
    pair.join()
    assert "News-URL" not in poll(pair.guest, hold=25)
    assert not Announcement.objects.exists()


def test_an_unchanged_board_takes_the_same_few_queries_in_any_round(django_assert_max_num_queries):
    school = School("matches", "Ana", "Ben", "Cy", "Dee")
    for _round in range(3):
        school.control("Start round")
        url = f"{school.board_url}?seen={school.board().first('.seen').attrs['value']}"
        with django_assert_max_num_queries(4):
            answer = school.teacher.client.get(url, headers={"HX-Request": "true"})
        assert answer.status_code == 204
        school.control("End round")


def test_the_board_is_woken_by_a_search_and_a_newcomer():
    school = School("hunt", "Ana")
    school.control("Start round")
    for change in (lambda: school["Ana"].press("E5"), lambda: school.join("Ben")):
        seen = school.board().first(".seen").attrs["value"]
        Announcement.objects.all().delete()
        change()
        headers = {"HX-Request": "true", "News-Hold": "25"}
        url = f"{school.board_url}?seen={seen}"
        answer = school.teacher.client.get(url, headers=headers, **{ARRIVED_AT: 0})
        assert answer.status_code == 200
        topics = " ".join(Announcement.objects.values_list("topics", flat=True)).split()
        assert any(topic in answer["News-URL"] for topic in topics)


def test_an_announcement_that_is_committed_out_of_order_is_heard_once():
    listener = Listener()
    assert listener.read() == []
    Announcement.objects.create(pk=10**6 + 1, topics="later")
    assert listener.read() == [(["later"], "")]
    Announcement.objects.create(pk=10**6, topics="earlier", page="a1")
    assert listener.read() == [(["earlier"], "a1")]
    assert listener.read() == []


def test_announcements_are_swept(clock):
    announce("old")
    clock.now += 61
    announce("new")
    housekeeping.sweep()
    assert list(Announcement.objects.values_list("made_at", flat=True)) == [timezone.now()]
