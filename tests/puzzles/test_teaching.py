"""Puzzles on paper, in a class's round and as homework."""

from urllib.parse import urlsplit

import pytest
from django.urls import reverse

from games.play.codec import decode_game
from games.rounds.models import Round
from tests.classroom.school import School
from tests.puzzles.solving import ships_to_find
from tests.web.player import Player

pytestmark = pytest.mark.usefixtures("db", "clock")


def press_on_card(teacher, position, **fields):
    return teacher._submit(teacher.page.select("#puzzles button")[position], fields)


def use_puzzles(school):
    school.board()
    school.teacher.press("Change the lesson")
    return press_on_card(school.teacher, 0)


@pytest.fixture
def school():
    school = School("matches", "Ana", "Ben")
    use_puzzles(school)
    return school


def to_find():
    return ships_to_find(decode_game(Round.objects.last().fleet))


def test_a_sheet_has_puzzles_without_answers_and_a_key_that_fits_them(visitor):
    visitor.open("/teachers/")
    page = press_on_card(visitor, 1, level="2")
    assert "Small · Level 2: Fitting" in page.text_of("#puzzles")
    assert page.text_of("#puzzles .total") == page.text_of("#key .total")
    assert len(page.select("#puzzles table")) == 6
    assert not page.select("#puzzles [aria-label*=ship], #puzzles .ruled-out")
    assert len(page.select("#key .face[aria-label*=ship]")) == 6 * 10


def test_a_sheets_address_gives_its_key_only_in_the_teachers_browser(visitor):
    visitor.open("/teachers/")
    totals = press_on_card(visitor, 1).text_of(".total")
    assert visitor.reload().text_of(".total") == totals
    assert Player().open(visitor.page.url).text_of(".total") != totals
    assert visitor.press("Make another sheet").text_of(".total") != totals


@pytest.mark.parametrize("query", ["", "?number=7"])
def test_a_sheet_that_is_a_browsers_first_page_stays_the_same(query):
    teacher = Player()
    totals = teacher.open(f"/puzzles/sheet/{query}").text_of(".total")
    assert teacher.reload().text_of(".total") == totals != ""


def test_a_sheet_numbers_its_ships_only_where_the_rules_name_them(visitor):
    assert visitor.open("/puzzles/sheet/").text_of("#puzzles ul") == ""
    sheet = reverse("lesson-sheet", query={"size": 6, "fleet": "3-2", "identify": "on"})
    assert visitor.open(sheet).text_of(".hide li") == "1 2"


def test_the_card_opens_a_class_whose_rounds_are_puzzles(visitor):
    visitor.open("/teachers/")
    board = press_on_card(visitor, 0, size="medium", level="2")
    assert board.text_of("#lesson") == "Logic puzzles · Medium · Level 2: Fitting"
    assert board.text_of("#activity [selected]") == "Puzzle"
    assert "· Puzzle · Leave corners clear · Kept until" in board.text_of("footer .quiet")
    pupil = Player()
    pupil.open(urlsplit(board.first("#link").attrs["value"]).path)
    pupil.press("Join class", name="Ana")
    visitor.press("Start round")
    assert len(pupil.reload().select(".total")) == 16


def test_a_round_is_one_puzzle_for_all_and_is_placed_by_misses(school):
    school.control("Start round")
    ana, ben, cells = school["Ana"], school["Ben"], to_find()
    totals = ana.page.text_of(".total")
    assert (totals, ana.page.find("Hint")) == (ben.page.text_of(".total"), None)
    assert ana.send("hint where").notice == "That cannot be done in a class."
    water = next(cell for cell in ben.page.cells_that_are("unknown") if cell not in cells)
    assert ben.press(water).text_of(".tip")
    assert ben.press(*cells).headline == "Solved with 1 miss"
    assert ana.press(*cells).headline == "Solved with no misses"
    assert not ana.page.find("Review game")
    count = len(cells)
    assert school.standings() == [f"1 Ana {count} 0 misses", f"2 Ben {count} 1 miss"]
    board = school.board()
    assert (board.text_of("#map .search caption"), "%" in board.text_of("#map")) == (
        "Where the class searched Puzzle",
        False,
    )
    assert "first hit" not in board.text_of("#map")
    assert ana.press("Play the computer").kind == "placing"
    school.control("Start round")
    assert ben.page.text_of(".total") not in {"", totals}


def test_at_the_bell_the_given_cells_are_nobodys_hits(school):
    school.control("Start round")
    school["Ana"].press(to_find()[0])
    school.control("End round")
    assert f"You found 1 of {len(to_find())} ship cells." in school["Ana"].page.speech
    assert f"You found 0 of {len(to_find())} ship cells." in school["Ben"].page.speech
    assert [row["Round 1: Result"] for row in school.results()] == ["Out of time", "Not played"]


def test_a_watched_puzzle_has_its_totals_and_no_odds(school):
    school.control("Start round")
    page = school.teacher.open(school.watch("Ana").url + "?show&odds=on")
    assert page.text_of(".total") == school["Ana"].page.text_of(".total")
    assert not page.select("#odds, .heat")


def test_homework_is_one_puzzle_with_hints_for_whoever_comes(school):
    del school.pupils["Ben"]
    school.board()
    school.teacher.press("Set homework", "Set homework")
    ana = school["Ana"]
    totals = ana.reload().text_of(".total")
    assert school.board().text_of("#homework-3 h2") == "Not begun: 2"
    assert ana.press("Hint").text_of(".tip").startswith("Look at")
    ana.press(*to_find())
    assert school.come_back("Ben").page.text_of(".total") == totals
    assert school.board().text_of("#homework-1 h2") == "Done: 1"


def test_the_report_and_its_files_tell_who_solved_and_with_what_misses_and_hints(school):
    school.control("Start round")
    ana, ben, cells = school["Ana"], school["Ben"], to_find()
    ana.press(*cells)
    ben.press(next(cell for cell in ben.page.cells_that_are("unknown") if cell not in cells))
    school.control("End round")
    school.teacher.press("Set homework", "Set homework")
    school.catch_up()
    cells = to_find()
    ana.press("Hint", cells[0], "Hint", *cells[1:])
    ben.press(*cells)
    count = len(cells)
    assert school.standings() == [f"1 Ben {count} 0 misses", f"2 Ana {count} 0 misses · 2 hints"]
    report = school.report()
    assert report.text_of("#whole td") == "1 / 2 1 0 2 / 2 0 2 3 / 4 1 2"
    assert report.text_of(".leaf .own td") == "2 / 2 0 2 1 / 2 1 0"
    assert "No answers" not in report.text_of("main")
    page = school.teacher.other_tab().open(report.first(".leaf a").attrs["href"])
    assert page.text_of("#record .own td") == "2 / 2 0 2"
    rows = school.results(file="report")
    assert list(rows[0])[4:] == ["Puzzles", "Solved", "Misses", "Hints"]
    assert ["".join(list(row.values())[3:]) for row in rows[-3:]] == ["01010", "11100", "2110"]
    columns = ("Name", "Solved", "Misses", "Hints", "Round 1: Misses", "Round 2: Hints")
    results = [" ".join(row[column] for column in columns) for row in school.results()]
    assert results == ["Ana 2 0 2 0 2", "Ben 1 1 0 1 0"]


def test_a_class_with_answers_and_puzzles_reports_both():
    school = School("matches", "Ana", "Ben")
    school.board()
    school.teacher.press("Change the lesson")
    school.teacher._submit(school.teacher.page.first("#coordinates button"), {})
    school.control("Start round")
    school.control("End round")
    use_puzzles(school)
    school.control("Start round")
    school["Ana"].press(*to_find())
    whole = school.results(file="report")[1]
    assert (whole["Answers"], whole["Puzzles"], whole["Solved"]) == ("0", "2", "1")


def test_a_round_never_starts_without_its_puzzle(held, school):
    assert "still being made" in school.control("Start round").notice
    held.let_go()
    school.control("Start round")
    assert school["Ana"].page.select(".total")


def test_pairs_are_told_that_a_puzzle_is_solved_alone():
    school = School("pairs", "Ana")
    use_puzzles(school)
    assert "set it as homework" in school.control("Start round").notice
