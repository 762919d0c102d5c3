"""A class from week to week: its pupils' places, its lessons, its homework and its report."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from fleetsearch.housekeeping import sweep
from games.classroom.models import Classroom, Teacher
from games.rounds.models import RoundGame
from tests.classroom.school import TINY, School, deploy_pair
from tests.hosting.facts import rows
from tests.news.waiting import poll
from tests.online.people import sign_up
from tests.web.player import REVEAL, Player

DAY = 24 * 60 * 60
TIMES = f"{TINY}&times=on"


def answer(pupil, cell, *tries):
    pupil.press(cell)
    for typed in tries:
        pupil.press("Search", typed=typed)
    return pupil.page


def enrol(school, names):
    school.control("Pupils and cards")
    return school.teacher.press("Add pupils", names=names)


def set_homework(school, **fields):
    school.control("Set homework")
    return school.teacher.press("Set homework", **fields)


def test_a_class_is_kept_until_120_days_after_its_last_use(clock):
    school = School("hunt", "Ana", lesson=f"{TINY}&title=8b")
    for use in (school.board, school["Ana"].reload, lambda: school.come_back("Ana").page):
        clock.now += 119 * DAY
        sweep()
        assert use().response.status_code == 200
    assert school.teacher.open("/class/").text_of(".choice b") == "8b"
    clock.now += 120 * DAY
    assert school.board().headline == "There is no such class"


def test_signing_in_weeks_later_brings_along_the_class_that_is_in_use(clock):
    school = School("hunt")
    clock.now += 14 * DAY
    school.board()
    sign_up(school.teacher, "Ada")
    assert Teacher.objects.get().player.username == "Ada"


def test_a_class_keeps_the_date_that_its_pupils_were_told(clock):
    school = School("hunt")
    Classroom.objects.update(promised_end=timezone.now() + timedelta(days=30))
    clock.now += 29 * DAY
    assert "removed on Feb. 3, 2027" in Player().open(school.url).text_of(".sheet")
    school.board()
    clock.now += DAY
    sweep()
    assert not Classroom.objects.exists()


def test_a_pupil_gets_their_own_place_back_and_not_anothers():
    school = School("hunt", "Ana", "Ben")
    school.hide()
    school.control("Start round")
    first, other = school["Ana"], Player()
    first.press("A1")
    other.open(school.url)
    assert "Ana is in this class already" in other.press("Join class", name="ana").notice
    assert "Nobody in this class" in other.press("Go to my place", code="BBB BBB").notice
    school.control("Close the door")
    code = school.personal_codes()["Ana"]
    assert code not in school.board().html + school["Ben"].reload().html
    assert other.press("Go to my place", code=code.lower().replace(" ", "-")).cells()["A1"] == "hit"
    assert "no longer has a seat" in first.press("B1").notice
    school.about("Ana")
    school.teacher.press("New personal code")
    other.reload()
    assert "Nobody in this class" in other.press("Go to my place", code=code).notice
    school.control("Open the door")
    other.press("Join class", name="Ana")
    assert other.press("I am new").text_of(".whose summary") == "Ana (2)"


def test_a_pasted_list_and_a_shared_computer():
    school = School("matches", "Ana")
    enrol(school, "1. Ana\r\n2. Ben\tOkoro\r\n\r\n3. Cy\r\n")
    assert enrol(school, "Ana, Cy").text_of("#pupils a") == "Ana Ben Okoro Cy"
    assert "too long" in enrol(school, "Di\n" + "x" * 21).notice
    shared, codes = school["Ana"], school.personal_codes()
    assert shared.reload().text_of(".personal") == codes["Ana"]
    assert "Ana" not in shared.press("Not you?").html
    assert shared.press("Go to my place", code=codes["Cy"]).headline == "Cy"
    school.control("Start round")
    assert school.games() == [["Cy", "Computer"]]


def test_the_next_week_has_another_lesson_and_pairs_only_those_who_came(clock):
    school = School("matches", "Ana", "Ben")
    school.control("Start round")
    school.win("Ana", "Ben")
    school.pupils.clear()
    clock.now += 7 * DAY
    assert school.board().headline == "Join the class"
    assert school.come_back("Ben").page.headline == "Ana wins"
    school.use("size=6&fleet=2&times=on")
    assert len(school.teacher.open(f"{school.board_url}report/").select("#standings li")) == 2
    school.control("Start round")
    assert school.games() == [["Ben", "Computer"]]
    assert "7 × 7" in school["Ben"].page.cells("fleet")


def test_a_new_lesson_leaves_the_round_under_way_alone():
    school = School("hunt", "Ana")
    school.hide()
    school.control("Start round")
    assert school.use("size=8&fleet=4-3&times=on").first("progress").attrs["max"] == "2"
    assert school["Ana"].press("A1", "B1").headline == "Found in 2 searches"
    assert len(school.board().select("#map .face")) == 2 * 25
    assert len(school.watch("Ana").cells()) == 25


def test_pupils_in_pairs_can_change_partners():
    school = School("pairs")
    assert "partner’s name" in school.join("Ana", partner=" ").page.notice
    school.join("Ana", partner="Ben")
    school.join("Cy", partner="Di")
    school.come_back("Ana", partner_code=school.personal_codes()["Di"])
    school.control("Start round")
    assert sorted(school.games()) == [["Ana", "Di"], ["Ben", "Computer"], ["Cy", "Computer"]]


@pytest.mark.parametrize("activity", ["hunt", "matches"])
def test_homework_is_played_with_nobody_present_until_its_date(activity, clock):
    # By turns, so that the computer cannot be lucky enough to win with its first answer.
    school = School("pairs", lesson="size=5&fleet=2&turn=alternate&quick=on&arranged=on")
    school.join("Ana", partner="Ben")
    school.pupils.clear()
    enrol(school, "Cy")
    assert "from today" in set_homework(school, until="2027-01-03").notice
    for _twice in range(2):
        assert set_homework(school, until="2027-01-08", activity=activity).headline == "Homework"
    clock.now += 3 * DAY
    assert not Player().open(school.url).select("a[href]")
    ana, ben = school.come_back("Ana"), school.come_back("Ben")
    pages = [ana.page]
    if activity == "matches":
        pages += [ana.press("Confirm fleet"), ben.press("Confirm fleet")]
    ben.step()
    assert "homework is done" in ana.play_to_the_end().speech
    links = [link.attrs["href"] for page in [*pages, ana.page] for link in page.select("a[href]")]
    assert [link for link in links if not link.startswith(school.url)] == []
    assert ana.other_tab().open(f"{school.url}log/").text_of("a[href]") == "Back to the game"
    clock.now += 2 * DAY
    assert school.come_back("Cy").page.kind == "lobby"
    board = school.board()
    assert [board.text_of(f"#homework-{n} a") for n in (1, 2, 3)] == ["Ana", "Ben", "Cy"]
    assert board.first("[name=round]").attrs["value"] == "1"


def test_the_report_and_its_file_have_the_same_figures(clock):
    school = School("hunt", "Ana", "Ben", lesson=TIMES)
    for week, tries in enumerate((["6", "5", "4"], ["4"])):
        clock.now += 7 * DAY * week
        school.catch_up()
        school.hide()
        school.control("Start round")
        answer(school["Ben"], "2 × 2", "6")
        answer(school["Ana"], "2 × 2", *tries)
        answer(school["Ana"], "3 × 2", "6")
        school["Ana"].press("Play the computer")
        school["Ana"].deploy()
        assert "not the answer" in answer(school["Ana"], "2 × 2", "99").notice
        school.control("End round")
    report = school.report()
    lesson = "Times tables"
    assert rows(report, "#whole .lessons") == [
        f"01/04/2027 | {lesson} | 1 / 3 | 33",
        f"01/11/2027 | {lesson} | 2 / 3 | 67",
        "All lessons | 3 / 6 | 50",
    ]
    assert report.text_of("#whole .kinds tr") == "Answer of another row 3 Wrong answer 1"
    assert report.text_of("#whole .hardest tr") == "2 × 2 3"
    assert len(report.select("#whole .plot circle")) == 2
    assert rows(school.about("Ana"), ".lessons")[-1] == "All lessons | 3 / 4 | 75"
    columns = ("Name", "Date", "Right first time (%)", "Mistakes")
    assert [tuple(row[name] for name in columns) for row in school.results(file="report")][:6] == [
        ("Whole class", "2027-01-04", "33", "3"),
        ("Whole class", "2027-01-11", "67", "1"),
        ("Whole class", "", "50", "4"),
        ("Ana", "2027-01-04", "50", "2"),
        ("Ana", "2027-01-11", "100", "0"),
        ("Ana", "", "75", "2"),
    ]
    assert [row["Right first time (%)"] for row in school.results()] == ["75", "0"]


def test_a_point_that_takes_several_tries_is_missed_once():
    school = School("hunt", "Ana", lesson=f"{TINY}&axes=xy&point=on")
    school.hide()
    school.control("Start round")
    answer(school["Ana"], "(1, 2)", "2,1", "what", "1,2")
    answer(school["Ana"], "(3, 3)", "3,3")
    assert [row["Right first time (%)"] for row in school.results()] == ["50"]


def test_unreadable_text_is_told_from_a_point_off_the_sea():
    school = School("hunt", "Ana", lesson=f"{TINY}&axes=xy&call=on")
    school.control("Start round")
    for typed in ("9,9", "what", "1,1"):
        school["Ana"].press("Search", typed=typed)
    [row] = school.results()
    figures = ("Not on the sea", "Unreadable", "Answers", "Right first time")
    assert [row[name] for name in figures] == ["1", "1", "1", "0"]


def test_the_board_and_the_report_cost_the_same_however_large_or_old_the_class(monkeypatch):
    def cost():
        school.control("Start round")
        answer(school["Ana"], "2 × 2", "5")
        loaded = []
        with monkeypatch.context() as patch, CaptureQueriesContext(connection) as board:
            patch.setattr(RoundGame, "from_db", classmethod(counting(loaded)))
            school.board()
        queries = len(board)
        with CaptureQueriesContext(connection) as report:
            school.report()
        return (
            queries,
            len(report),
            len(loaded) / len(school.pupils),
            school.board().text_of("#mistakes li"),
        )

    def counting(loaded, load=RoundGame.from_db):
        return lambda _model, *row, **more: loaded.append(row) or load(*row, **more)

    school = School("hunt", "Ana", lesson=TIMES)
    first = cost()
    for name in ("Ben", "Cy", "Di"):
        school.control("End round")
        school.join(name)
        assert cost() == first


def test_the_podium_never_has_who_came_last():
    school = School("hunt", "Ana", "Ben", "Cy")
    school.hide()
    school.control("Start round")
    for name, misses in (("Ana", []), ("Ben", ["E5"]), ("Cy", ["E5", "D4"])):
        school[name].press(*misses, "A1", "B1")
    board = school.board()
    assert board.text_of("#podium span") == "Ana Ben"
    board.first("#played:not([open])").decompose()
    assert "Cy" not in board.text_of("#live")
    assert school.standings()[-1] == "3 Cy 2 4"


def test_a_latecomer_does_not_hunt_a_fleet_that_the_board_has_offered():
    school = School("hunt", "Ana")
    school.hide()
    school.control("Start round")
    school["Ana"].press("A1", "B1")
    assert school.board().find("Show the ships")
    assert school.join("Ben").page.kind == "placing"
    assert school.games() == [["Ana"]]


def test_nobody_is_here_yet_goes_when_somebody_is():
    school = School("hunt")
    assert "Nobody is here" in school.control("Start round").text_of("#live .notice")
    assert len(school.teacher.page.select("[role=alert].notice:not(.offline)")) == 1
    school.join("Ana")
    poll(school.teacher)
    assert not school.teacher.page.notice


@pytest.mark.parametrize("how", ["poll", "reveal", "resent"])
def test_a_round_that_ends_behind_the_privacy_screen_shows_its_result_at_once(how):
    school = School("pairs", lesson="size=5&fleet=2&quick=on")
    pair = school.join("Ana", partner="Ben")
    school.control("Start round")
    deploy_pair(pair)
    for cell in ("A1", "E5", "E5"):
        pair.press(cell, "Next turn", REVEAL)
    shown = pair.press("D4", "Next turn").first("#screen").attrs["data-reports"]
    school.board()
    school.teacher.press("End round")
    if how == "poll":
        poll(pair)
    else:
        pair.press(REVEAL) if how == "reveal" else pair.send("next", revision=0, retry=shown)
    assert pair.page.headline == "Ana wins"
    assert pair.page.first("#status").attrs["data-appears"] == "0"


def test_the_review_of_a_game_that_the_bell_decided_says_so():
    school = School("matches", "Ana", "Ben")
    school.control("Start round")
    school.deploy("Ana", "Ben")
    leader, loser = school.in_turn("Ana", "Ben")
    school[leader].press("A1")
    school.control("End round")
    for page in (school[loser].press("Review game"), school[loser].open("/history/")):
        assert "Decided by hits" in page.html
        assert "out of time" not in page.html
