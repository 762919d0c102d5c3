"""What the board shows, what it never shows, and the file of results."""

import re

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.online.models import Match
from games.review.models import FinishedGame
from games.rounds.models import RoundGame
from games.rounds.spreadsheets import as_text
from tests.classroom.school import TINY, School, deploy_pair
from tests.news.waiting import poll
from tests.online.people import link_in
from tests.web.player import Player

TWINS = ("A1-B1 C3-C4", "A1-A2 E1-E2")
TWO_SHIPS = "size=5&fleet=2-2&turn=hit-again&quick=on"


def move_the_hunted_fleet(fleet):
    for game in RoundGame.objects.all():
        game.stored_state["actions"] = [f"2 fleet {fleet}"]
        game.save()


@pytest.mark.parametrize("activity", ["pairs", "matches", "hunt"])
def test_no_page_depends_on_unfound_ships(activity):
    school = School(activity, lesson=TWO_SHIPS)
    names = ["Ana"] if activity == "pairs" else ["Ana", "Ben"]
    for name in names:
        school.join(name, partner="Ben")
    if activity == "hunt":
        school.hide(TWINS[0])
    school.control("Start round")
    first, second = school.games()[0] if activity == "matches" else ("Ana", "Ben")
    pages = {name: school[name].page for name in names}
    second_screen = link_in(school.teacher.press("Let others watch"), "#watch")

    def projected():
        sent = [school.board(), school.watch(first), school.about(first)]
        sent.append(school.teacher.open(f"{school.watch(first).url}?show"))
        sent.append(school.teacher.open(f"{school.board_url}?fleet=on"))
        sent.append(Player().open(f"{second_screen}?fleet=on"))
        return [re.sub(r'"csrfmiddlewaretoken" value="\w+"', "", page.html) for page in sent]

    def transcript(fleet):
        if activity == "pairs":
            deploy_pair(school[first], (TWINS[0], fleet))
        elif activity == "matches":
            school[first].deploy(TWINS[0])
            school.deploy(second, fleet=fleet)
        else:
            move_the_hunted_fleet(fleet)
        sent = projected()
        for cell in ("A1", "E5"):
            sent += [school[first].press(cell).html, *projected()]
        school.control("End round")
        return [*sent, school.watch(first).html.partition("<header")[2], school.results()]

    transcripts = []
    for fleet in TWINS:
        with transaction.atomic():
            for name, page in pages.items():
                school[name].page = page
            transcripts.append(transcript(fleet))
            transaction.set_rollback(True)
    assert transcripts[0] == transcripts[1]
    assert "A1, hit" in transcripts[0][-2]


def test_a_running_hunt_is_watched_only_after_a_warning():
    school = School("hunt", "Ana", "Ben")
    school.hide()
    school.control("Start round")
    school["Ana"].press("A1", "B1")
    assert not school.watch("Ana").select(".sea")
    assert school.teacher.open(f"{school.teacher.page.url}?show").cells()["A1"] == "sunk"


def test_watching_is_live_and_can_end_a_game():
    school = School("matches", "Ana", "Ben")
    school.control("Start round")
    school.deploy("Ana", "Ben")
    first, _second = school.in_turn("Ana", "Ben")
    assert school.watch("Ana").text_of("#state") == f"{first}’s turn"
    assert poll(school.teacher).status_code == 204
    school[first].press("A1")
    poll(school.teacher)
    assert "A1, hit" in school.teacher.page.html
    school.teacher.reload()
    assert school.teacher.press("Decide by hits now").text_of("#state") == f"{first} wins"


def test_a_watcher_can_ask_for_the_odds_and_gets_them_once_they_are_worked_out(held, clock):
    school = School("matches", "Ana", "Ben")
    school.control("Start round")
    assert not school.watch("Ana").select(".heat")
    teacher = school.teacher
    assert teacher.press("Show the odds").text_of("#busy") == "Working out the odds…"
    held.let_go()
    poll(teacher)
    assert (len(teacher.page.select(".heat")), teacher.page.select("#busy")) == (50, [])
    assert poll(teacher).status_code == 204
    assert not teacher.press("Hide the odds").select(".heat")


def test_the_board_tells_who_has_gone_quiet(clock):
    school = School("matches", "Ana", "Ben")
    school.control("Start round")
    school.deploy("Ana")
    assert school.states() == {"Ana": "Playing", "Ben": "Placing"}
    school.deploy("Ben")
    mover, waiter = school.in_turn("Ana", "Ben")
    clock.now += 26
    poll(school[mover])
    assert school.states() == {mover: "Playing", waiter: "Gone quiet"}
    clock.now += 35
    school.catch_up()
    assert school.states() == {mover: "Gone quiet", waiter: "Playing"}


@pytest.mark.parametrize(("activity", "expected"), [("matches", [7, 7]), ("hunt", [7, 8])])
@pytest.mark.parametrize("size", [2, 9])
def test_queries_do_not_grow_with_the_class(activity, expected, size):
    def queries(player):
        with CaptureQueriesContext(connection) as captured:
            poll(player)
        return len(captured)

    school = School(activity, *(f"Pupil {number}" for number in range(size)))
    counts = []
    for label in ("Start round", "End round"):
        watching = school.teacher.other_tab()
        school.control(label)
        counts.append(queries(watching))
    assert all(count <= most for count, most in zip(counts, expected, strict=True))
    assert queries(school["Pupil 1"]) <= 1


def test_mistakes_are_counted_and_shown_to_the_teacher():
    school = School("hunt", "Ana", lesson=f"{TINY}&axes=quadrants&point=on")
    school.control("Start round")
    school["Ana"].press("(2, −1)")
    for typed in ("-1,2", "-1,2", "2,1", "<i>rude", "2,-1"):
        school["Ana"].press("Search", typed=typed)
    board = school.board()
    assert "rude" not in board.html
    assert "✗" not in board.html
    assert "✗3" in school.teacher.press("Show whose they are").text_of(".table")
    assert "x and y swapped 1" in board.text_of("#mistakes li")
    assert school.about("Ana").text_of("#mistakes td") == (
        "x and y swapped (2, −1) -1,2 Wrong sign (2, −1) 2,1 Unreadable – <i>rude"
    )
    [row] = school.results()
    assert (row["Mistakes"], row["Wrong sign"], row["Searches"]) == ("3", "1", "1")


def test_what_the_teacher_chose_to_show_lasts_until_the_next_round():
    school = School("hunt", "Ana", lesson=f"{TINY}&call=on")
    school.control("Start round")
    school["Ana"].press("Search", typed="c33x")
    school.board()
    school.teacher.press("Show whose they are")
    for label in ("Pause every screen", "Resume", "Close the door", "End round"):
        assert school.teacher.press(label).find("Only the totals")
    assert school.teacher.press("Start round").url == school.board_url


def test_a_mistake_while_placing_is_counted_but_gives_no_place_away():
    school = School("matches", "Ana", lesson=f"{TINY}&call=on")
    school.control("Start round")
    school["Ana"].press("Select a cell", typed="c33x")
    assert school.about("Ana").text_of("#mistakes td") == "Unreadable – –"


def test_names_stay_text_in_the_results():
    names = [
        "=1+1",
        "Zoë, jr",
        'Al "Bo"; x',
        "+49",
        "-2",
        "@SUM(A1)",
        "1/2",
        "TRUE",
        "\uff1d1",
        "太郎",
    ]
    school = School("matches", *names)
    school.control("Start round")
    safe = {"Zoë, jr", 'Al "Bo"; x', "太郎"}
    expected = sorted(name if name in safe else f"'{name}" for name in names)
    for rows in (school.results(), school.results("separator=semicolon", ";")):
        for column in ("Name", "Round 1: Opponent"):
            assert sorted(row[column] for row in rows) == expected
    url = f"{school.board_url}results.csv"
    german = school.teacher.client.get(url, headers={"Accept-Language": "de"})
    assert german.content.startswith('\ufeff"Name";'.encode())


def test_the_board_warns_of_a_link_that_pupils_cannot_open():
    school = School("hunt")
    assert not school.board().notice
    local = Player(client=school.teacher.client)
    local.client.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    assert "works only on this computer" in local.open(school.board_url).notice


def test_the_results_place_by_points_and_give_each_hunt_a_place_of_its_own():
    school = School("matches", "Ana", "Ben")
    for _round in range(2):
        school.control("Start round")
        school.win("Ana", "Ben")
    school.hide()
    school.control("Start round", activity="hunt")
    school["Ben"].press("A1", "B1")
    school.control("End round")
    places = [(row["Name"], row["Place"], row["Round 3: Place"]) for row in school.results()]
    assert places == [("Ana", "1", "2"), ("Ben", "2", "1")]


@pytest.mark.parametrize("name", ["Jan 2", "may-12", "Dez 24", "März 3", "abr/7", "令和5年1月2日"])
def test_a_name_that_reads_as_a_date_stays_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Jan", "Jan (2)", "Pupil 7", "Ana 2", "Jan Novak 2"])
def test_a_name_that_no_spreadsheet_would_change_is_left_alone(name):
    assert as_text(name) == name


def test_a_reviewed_game_is_filed_once_whoever_opens_it():
    school = School("matches", "Ana", "Ben")
    school.control("Start round")
    school.win("Ana", "Ben")
    school.watch("Ana")
    for reader in (school["Ana"], school["Ben"], school.teacher):
        assert "Ana" in reader.press("Review game").text_of("main")
    assert (FinishedGame.objects.count(), Match.objects.count()) == (1, 0)


def test_a_pupils_switches_last_from_round_to_round_and_leave_the_browsers_alone():
    school = School("hunt", "Ana")
    school.control("Start round")
    school["Ana"].press("Quick search", "Sound")
    school.control("End round")
    school.control("Start round")
    assert school["Ana"].page.text_of(".switch[aria-pressed=true]") == "Sound"
    assert not school["Ana"].start().select(".switch[aria-pressed=true]")
