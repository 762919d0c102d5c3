"""A puzzle on the screen: its totals, its shading, its hints and its first lessons."""

import re

import pytest
from django.test import Client
from django.utils import translation

from games.engine.game import Game
from games.engine.puzzles import Grade, Size, explain_miss, next_step
from games.engine.rules import HUNTER
from games.hunt.models import Hunt
from games.play.puzzle_wording import argument_for, describe_miss, explain_step
from games.review.models import FinishedGame
from tests.puzzles.solving import (
    CELLS,
    WHAT_IF,
    begin,
    game_of,
    made,
    plant,
    shaded,
    ships_to_find,
)
from tests.web.player import Player, name_of

pytestmark = pytest.mark.usefixtures("db", "clock")


@pytest.fixture
def past_the_lessons(monkeypatch):
    monkeypatch.setattr("games.hunt.puzzles.record.LESSONS", 0)


@pytest.fixture
def solver(player, past_the_lessons):
    begin(player, plant())
    return player


def tip(page):
    return page.text_of(".tip")


def test_it_opens_with_its_totals_and_its_given_cells(solver):
    page = solver.page
    totals = [name_of(total) for total in page.select(".total")]
    assert (totals[3], totals[8], len(totals)) == ("Row 4, total 4", "Column C, total 2", 12)
    assert {cell: state for cell, state in page.cells().items() if state != "unknown"} == {
        "B6": "water",
        "C6": "hit",
    }
    assert page.headline == "Search 1"
    assert "Ships never touch" in page.text_of("#hint")
    assert solver.press("Move log").select("main li") == []


def test_a_full_line_shows_and_what_it_or_a_ship_rules_out_is_shaded(solver):
    assert solver.page.text_of(".complete") == "Row 3, total 0 Row 5, total 0 Column E, total 0"
    page = solver.press("C4")
    assert "Column C, total 2" in page.text_of("[aria-description=complete]")
    assert page.first("[aria-label^='Row 4']").attrs["aria-description"] == "3 to find"
    assert page.speech.endswith("Column C is complete.")
    assert {"C1", "C2"} <= shaded(page)
    assert "D4" not in shaded(page)
    assert "D4" in shaded(solver.press("B4", "A4"))


def test_a_hint_first_says_where_and_then_why(solver):
    page = solver.press("Hint")
    assert tip(page) == page.speech == "Look at row 6. Hint again gives the step."
    assert (len(page.select(".pointed")), page.select(".told")) == (6, [])
    page = solver.press("Hint")
    assert (
        tip(page)
        == page.speech
        == ("Row 6 needs 3 more, and only 3 cells are left. So A6, D6, F6 hold a ship.")
    )
    assert tip(solver.press("Hint")) == tip(solver.reload()) == tip(page)
    assert Hunt.objects.get().state.hints == 1
    assert tip(solver.press("A6")) == ""


def test_a_hint_sent_twice_counts_once(solver):
    tab = solver.other_tab()
    assert tip(solver.press("Hint")) == tip(tab.press("Hint"))
    assert Hunt.objects.get().state.hints == 1


def test_hints_alone_solve_a_hard_puzzle_and_count_what_can_be_seen(visitor, past_the_lessons):
    page, said = begin(visitor, plant(WHAT_IF)), []
    while page.kind != "finished":
        said.append(words := tip(page := visitor.press("Hint", "Hint")))
        cells = re.findall(r"[A-F]\d", words.rpartition("So ")[2])
        if line := re.match(r"(?:Row|Column) (\w) needs (\d) more", words):
            unshaded = set(page.cells_that_are("unknown")) - shaded(page)
            assert sum(line[1] in cell for cell in unshaded) == int(line[2])
        if words.endswith("water."):
            assert set(cells) <= shaded(page)
        else:
            page = visitor.press(*cells)
    assert page.headline == "Solved with no misses"
    assert page.text_of("#hint").startswith(f"You took {len(said)} hints.")
    assert any(words.startswith("Suppose that") for words in said)


@pytest.mark.parametrize(
    ("searches", "words"),
    [
        ("E1", "E1 had to be water. Column E is full: it needs no more ship cells."),
        ("A6 A4 B4 C4 D4", "D4 had to be water. No other ship may touch the one at A4–C4."),
    ],
)
def test_a_miss_is_told_why_it_was_water(solver, searches, words):
    page = solver.press("Hint", *searches.split())
    assert tip(page) == tip(solver.reload()) == words
    assert page.speech.count(words) == 1
    assert page.headline.endswith(" · 1 miss")


def said_of_each_miss(game):
    chart, said = game.chart_of(HUNTER), []
    for cell in chart.unsearched:
        if str(cell) not in ships_to_find(game):
            step = explain_miss(chart, cell)
            said.append(describe_miss(cell, step, was_shaded=False))
            assert argument_for(step) in said[-1]
    return " ".join(said)


def test_a_miss_that_nothing_showed_is_told_a_certain_cell():
    game = Game.hunt(*made(Size.MEDIUM, Grade.FITTING, 1))
    certain = re.findall(r"but (\w+) was certain to hold a ship", said_of_each_miss(game))
    assert certain
    assert set(certain) <= set(ships_to_find(game))


def test_where_no_ship_is_one_step_away_a_miss_is_told_the_next_step():
    game = game_of(*WHAT_IF)
    step = next_step(game.chart_of(HUNTER))
    assert f"This was the next step: {explain_step(step)}" in said_of_each_miss(game)


def test_a_headline_breaks_only_between_its_counts(solver):
    assert solver.press("E1").first("h1").text() == "Search\xa02\xa0· 1\xa0miss"


def test_pencil_marks_are_kept_and_no_hint_trusts_them(solver):
    assert solver.send("mark A6").first(".pencilled")
    assert tip(solver.press("Hint", "Hint")).endswith("So A6, D6, F6 hold a ship.")


def test_the_result_counts_misses_and_gives_the_link_but_no_review(solver):
    page = solver.press("E1", *CELLS)
    assert page.headline == "Solved with 1 miss"
    assert page.first("#link").attrs["value"].endswith(page.url)
    assert not FinishedGame.objects.exists()


def test_the_first_three_puzzles_teach_and_each_helps_less(visitor):
    openings = []
    for _puzzle in range(4):
        openings.append(tip(begin(visitor, plant())))
        later = [tip(visitor.press(cell)) for cell in CELLS]
        for rule, lessons in [("gets a tick", {1}), ("a sunk one", {1, 2}), ("Its corners", {2})]:
            assert sum(rule in words for words in later) == (len(openings) in lessons)
    assert re.search("A cross is .* A circle is .* Shaded cells .* Row 6", openings[0])
    assert "outlined" not in openings[0]
    assert re.match("Each total counts .* Row 6 needs 3 more, .* left.$", openings[0])
    assert re.match("Ships never touch.* Look at row 6.$", openings[1])
    assert re.match("Now on your own.* pencil", openings[2])
    assert openings[3] == ""


def test_a_guided_puzzle_is_no_clean_solve(visitor):
    for is_guided, lacking in [(True, 3), (True, 3), (False, 2)]:
        begin(visitor, plant())
        verdict = visitor.press(*CELLS).text_of("#hint")
        assert ("does not count" in verdict) is is_guided
        assert f"Solve {lacking} more" in verdict


@translation.override("ja")
def test_no_english_is_left_in_japanese():
    player = Player(client=Client(headers={"Accept-Language": "ja"}))
    pages = [player.open(url) for url in ("/puzzles/", "/puzzle/x/", "/puzzles/sheet/", plant())]
    pages.append(player._submit(player.page.first("button.main"), {}))
    pages += [player.send(press) for press in ("hint where", "hint why", "choose E1")]
    pages += [player.press(*CELLS), player.open("/progress/")]
    for page in pages:
        labels = [name_of(element) for element in page.select("[aria-label]")]
        text = " ".join([page.first("main").text(separator=" "), *labels])
        words = set(re.findall("[A-Za-z]{3,}", text))
        assert words <= {"Fleet", "Search", "Enter", "Esc", "CPU"}, page.url
