"""The board's watch link."""

import pytest

from tests.classroom.school import School
from tests.news.waiting import poll
from tests.online.people import link_in
from tests.web.cookies import CSRF_COOKIE
from tests.web.player import Player

ENDED = "There is nothing to watch here"


def second_screen(school, query=""):
    school.board()
    screen = Player(htmx=True)
    screen.open(link_in(school.teacher.press("Let others watch"), "#watch") + query)
    return screen


def assert_no_controls(school, page):
    assert not page.select("a, button, select, summary, form")
    assert school.url not in page.html


def test_it_follows_the_board_with_nothing_to_press_and_never_shows_who_came_last():
    school = School("matches", "Ana", "Ben")
    screen = second_screen(school)
    assert (screen.page.text_of(".chips li"), screen.page.text_of("#code")) == (
        "Ana Ben",
        school.code,
    )
    assert_no_controls(school, screen.page)
    school.control("Start round")
    poll(screen)
    assert sorted(screen.page.text_of(".table p > b").split()) == ["Ana", "Ben"]
    assert_no_controls(school, screen.page)
    school.win("Ana", "Ben")
    poll(screen)
    assert ("Ana" in screen.page.text_of("#podium"), "Ben" in screen.page.html) == (True, False)
    assert_no_controls(school, screen.page)
    screen.open("/")
    fields = {"csrfmiddlewaretoken": screen.client.cookies[CSRF_COOKIE].value, "do": "start"}
    assert screen.client.post(second_screen(school).page.url, fields).status_code == 405
    assert screen.open(f"{school.board_url}watchers/").response.status_code == 403


def test_its_address_cannot_ask_for_the_ships_or_for_whose_the_mistakes_are():
    school = School("hunt", "Ana", lesson="size=5&fleet=2&axes=xy&point=on")
    school.control("Start round")
    school["Ana"].press("(1, 2)")
    school["Ana"].press("Search", typed="2, 1")
    asked = "?fleet=on&mistakes=on"
    assert "✗1" in school.teacher.open(school.board_url + asked).html
    screen = second_screen(school, asked)
    assert screen.page.select("#mistakes")
    assert "✗" not in screen.page.html
    school.control("End round")
    assert school.teacher.open(school.board_url + asked).select(".hull")
    assert screen.reload().select("#map .sea")
    assert not screen.page.select(".hull")
    assert_no_controls(school, screen.page)


def test_homework_shows_how_many_have_done_it_and_not_who():
    school = School("hunt", "Ana")
    school.board()
    school.teacher.press("Set homework")
    school.teacher.press("Set homework", until="2027-01-08")
    page = second_screen(school).page
    assert ("Not begun: 1" in page.text_of("h2"), "Ana" in page.html) == (True, False)


@pytest.mark.parametrize(
    "labels",
    [
        ("Let others watch", "End the watch link"),
        ("Second device", "Replace the link"),
        ("Delete class", "Delete class"),
    ],
)
def test_an_open_screen_ends_with_its_link(labels):
    school = School("matches", "Ana")
    screen = second_screen(school)
    assert second_screen(school).page.url == screen.page.url
    poll(screen)
    school.board()
    school.teacher.press(*labels)
    poll(screen)
    assert screen.page.headline == ENDED
