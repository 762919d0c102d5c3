"""Opening a class, coming into it, and what the teacher can do about who is there."""

import pytest
from django.apps import apps
from django.utils import timezone

from fleetsearch.housekeeping import sweep
from games.classroom import classes, roll
from games.classroom.models import Classroom
from tests.classroom.school import TINY, School
from tests.news.waiting import poll
from tests.web.player import Player

DAY = 24 * 60 * 60


def names_on(board):
    return [link.text() for link in board.select(".chips a")]


def test_a_pupil_joins_by_typing_the_code():
    school, pupil = School("matches"), Player()
    pupil.open("/join/")
    page = pupil.press("Join", code=f" {school.code.replace(' ', '-')} ")
    assert "removed 120 days after the class was last used" in " ".join(
        page.text_of(".sheet").split()
    )
    assert names_on(school.board()) == []
    assert pupil.press("Join class", name=" Ana ").headline == "Ana"
    assert poll(school.teacher).status_code == 200
    assert names_on(school.teacher.page) == ["Ana"]
    assert poll(school.teacher).status_code == 204
    pupil.open("/")
    assert pupil.press("Back to your class").kind == "lobby"


def test_equal_names_are_told_apart():
    long = "Maximiliane Musterma"
    school = School("hunt", "Ana", "ana", "\N{CYRILLIC CAPITAL LETTER A}na", long, long.lower())
    names = names_on(school.board())
    assert [name[-3:] for name in names] == ["Ana", "(2)", "(3)", "rma", "(2)"]
    assert max(map(len, names)) == 20


def test_a_name_is_needed_unless_names_are_made_up():
    assert "Type your name" in School("hunt").join("\u200b ").page.notice
    school = School("hunt", "Rude", "Ruder", lesson="names=made-up")
    assert len(set(names_on(school.board())) - {"Rude", "Ruder"}) == 2


def test_the_lesson_sets_the_language():
    pupil = Player()
    link = School("hunt", lesson="lang=de").board().first("#link").attrs["value"]
    assert pupil.open(link).first("html").attrs["lang"] == "de"


def test_a_double_tap_opens_one_class_and_seats_one_pupil():
    def twice(url, label, **fields):
        first, second = Player(), Player()
        second.page = first.open(url)
        second.client.cookies.update(first.client.cookies)
        return [half.press(label, **fields) for half in (first, second)]

    first, second = twice(f"/lesson/?{TINY}", "Open a class")
    assert first.url == second.url
    joined = twice(first.url.removesuffix("board/"), "Join class", name="Ana")
    assert [page.headline for page in joined] == ["Ana", "Ana"]


def test_a_lesson_that_cannot_be_played_opens_no_class_and_keeps_the_activity():
    teacher = Player()
    teacher.open("/lesson/?activity=HUNT")
    page = teacher.press("Open a class", fleet="9")
    assert "is not a ship" in page.notice
    assert page.first("[name=activity][checked]").attrs["value"] == "hunt"
    assert "not one of the choices" in teacher.open("/lesson/?activity=chess").notice
    assert not Classroom.objects.exists()


def test_the_door():
    school = School("matches", "Ana")
    school.control("Close the door")
    assert "The door is closed" in school.join("Ben").page.notice
    assert school["Ana"].reload().kind == "lobby"
    school.control("Open the door")
    assert school["Ben"].press("Join class").headline == "Ben"


def test_limits(monkeypatch):
    monkeypatch.setattr(roll, "MOST_PUPILS", 3)
    school = School("pairs", "Ana")
    assert "This class is full" in school.join("Cy").page.notice
    assert school.join("Di", alone="on").page.headline == "Di"
    for limit, words in (
        ("MOST_ON_A_SERVER", "all the classes"),
        ("MOST_FOR_A_TEACHER", "already"),
    ):
        monkeypatch.setattr(classes, limit, 1)
        school.teacher.open("/lesson/")
        assert words in school.teacher.press("Open a class").notice


def test_a_new_name_reaches_the_opponent_and_the_review():
    school = School("matches", "<b>Rude", "Ben")
    school.control("Start round")
    school.win("<b>Rude", "Ben")
    assert school["Ben"].page.headline == "<b>Rude wins"
    review = school["Ben"].other_tab()
    assert "Rude" in review.press("Review game").html
    school.about("<b>Rude")
    school.teacher.press("Rename", name="Rudi")
    school.catch_up()
    assert school["Ben"].page.headline == "Rudi wins"
    assert "Rude" not in review.reload().html


def test_a_removed_pupil_loses_the_game_and_leaves_no_name():
    school = School("matches", "Ana", "Ben")
    school.control("Start round")
    school.deploy("Ana", "Ben")
    school[school.in_turn("Ana", "Ben")[0]].press("E5")
    school.about("Ana")
    assert "Ana" not in school.teacher.press("Remove from the class").text_of("#live")
    school.catch_up()
    assert "no longer has a seat" in school["Ana"].page.notice
    assert school["Ben"].page.headline == "You win"
    assert [(row["Name"], row["Points"]) for row in school.results()] == [("Ben", "2")]


@pytest.mark.parametrize("activity", ["pairs", "matches"])
def test_removal_before_the_first_search_seats_the_other_afresh(activity):
    school = School(activity)
    school.join("Ana", partner="Ben") if activity == "pairs" else [
        *map(school.join, ["Ana", "Ben"])
    ]
    school.control("Start round")
    school.about("Ben")
    school.teacher.press("Remove from the class")
    school.catch_up()
    assert school["Ana"].page.kind == "placing"
    assert school.games() == [["Ana", "Computer"]]


def test_a_seat_is_given_back_with_its_game(clock):
    school, spare = School("hunt", "Ana"), Player(htmx=True)
    school.hide()
    school.control("Start round")
    school["Ana"].press("A1")
    school.control("Close the door")
    assert "Ana" not in spare.open(school.url).html
    school.about("Ana")
    school.teacher.press("Give the seat back")
    late = Player()
    for device in (spare, late):
        device.open(school.url)
    assert spare.press("Go on as Ana").cells()["A1"] == "hit"
    assert "no longer free" in late.press("Go on as Ana").notice
    assert "no longer has a seat" in school["Ana"].press("B1").notice
    school.about("Ana")
    school.teacher.press("Give the seat back")
    assert late.press("Join class", name="ANA").cells()["A1"] == "hit"


@pytest.mark.parametrize("press", ["Go on as Ana", "Join class"])
def test_the_device_that_lost_its_seat_stops_showing_the_game(press):
    school, spare = School("matches", "Ana"), Player()
    school.control("Start round")
    school.about("Ana")
    school.teacher.press("Give the seat back")
    school.catch_up()
    spare.open(school.url)
    spare.press(press, **({"name": "Ana"} if press == "Join class" else {}))
    school.catch_up()
    assert "no longer has a seat" in school["Ana"].page.notice


def test_the_board_opens_only_for_the_teacher_and_by_the_private_link():
    school, phone = School("matches", "Ana", "Ben"), Player()
    school.control("Start round")
    pages = ["", "results.csv", "link/", "link/guess/", "fleet/", "delete/", "game/1/", "pupil/1/"]
    pages += ["report/", "report.csv", "homework/", "pupils/", "cards/"]
    for browser in (school["Ana"], phone):
        token = browser.open("/").first("[name=csrfmiddlewaretoken]").attrs["value"]
        for url in (school.board_url + page for page in pages):
            assert browser.open(url).response.status_code == 403
            assert "Ben" not in browser.page.text_of("body")
            if url.endswith("/"):
                fields = {"csrfmiddlewaretoken": token, "do": "remove"}
                assert browser.client.post(url, fields).status_code in {403, 405}
    secret = Classroom.objects.get().secret
    assert secret not in school.board().html + school.teacher.press("Second device").html
    link = school.teacher.press("Show the private link").first("#link").attrs["value"]
    phone.open(link)
    assert phone.press("Open the board").url == school.board_url
    school.teacher.press("Replace the link")
    assert [phone.open(url).response.status_code for url in (school.board_url, link)] == [403, 403]
    assert school.board().headline == "Round 1"


@pytest.mark.parametrize("how", ["Delete class", "120 days"])
@pytest.mark.parametrize("activity", ["matches", "hunt"])
def test_nothing_of_a_class_is_left(activity, how, clock):
    school = School(activity, "Ana", "Ben")
    school.hide()
    school.control("Start round")
    school.win("Ana", "Ben") if activity == "matches" else school["Ana"].press("A1", "B1")
    review = school["Ana"].other_tab().press("Review game").url
    assert Player().open(review).response.status_code == 404
    if how == "Delete class":
        school.board()
        assert "is deleted" in school.teacher.press(how, how).notice
    else:
        clock.now += 120 * DAY - 1
        classes.expire(timezone.now())
        assert Classroom.objects.exists()
        clock.now += 1
        sweep()
    parts = map(apps.get_app_config, ("classroom", "rounds", "review", "hunt", "online"))
    stores = [model for part in parts for model in part.get_models()]
    assert [model for model in stores if model.objects.exists()] == []
    poll(school["Ben"])
    assert school["Ben"].page.headline == "There is no such class"
