from dataclasses import replace
from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from games.engine.axes import axes_for
from games.engine.chart import Chart
from games.engine.computer import Level
from games.engine.notation import parse_cell, parse_cells
from games.engine.odds import compute_odds
from games.engine.review import Ground, Move, Verdict, accuracy, grade_move, moves_of, summarise
from games.engine.rules import Rules, Seat, Spacing, TurnRule
from games.review.wording import explain_grade
from tests.odds.charts import marked
from tests.review.games import FLEETS, SMALL, grades_of, played, scripted

SPACED = replace(SMALL, spacing=Spacing.CORNERS_CLEAR)
MEDIUM = Rules(size=7, fleet=(4, 3, 2))


def graded(chart, cells, hunted=""):
    return grade_move(Move(chart, parse_cells(cells), (), parse_cells(hunted)), compute_odds(chart))


@pytest.mark.parametrize(
    ("chart", "cell", "verdict", "reason"),
    [
        # A lone ship of 3 has 30 places: 6 cover the middle, 5 cover C2, 3 cover B1, 2 a corner.
        (Chart(Rules(size=5, fleet=(3,))), "C3", "best", "At 20%, this was among the likeliest"),
        (
            Chart(Rules(size=5, fleet=(3,))),
            "C2",
            "sound",
            "C3 had a chance of 20%; this cell had 17%",
        ),
        (Chart(Rules(size=5, fleet=(3,))), "B1", "weak", "this cell had 10%"),
        (Chart(Rules(size=5, fleet=(3,))), "A1", "poor", "this cell had 7%"),
        (marked(SMALL, "B1 B3", "A1"), "E5", "poor", "open hit at A1 gave A2 a chance of 100%"),
        (marked(SMALL, "B1 A2"), "A1", "wasted", "No remaining ship fits at A1"),
        (marked(SPACED, sunk={2: "A1-B1"}), "C2", "wasted", "Next to the sunk ship"),
        (marked(SPACED, hits="C3"), "D4", "wasted", "would touch the one hit"),
        (marked(SMALL, hits="C3", sunk={1: "A1-C1"}), "E5", "wasted", "No layout of the remaining"),
    ],
)
def test_a_search_gets_a_verdict_and_a_reason(chart, cell, verdict, reason):
    [grade] = graded(chart, cell)
    assert grade.verdict == verdict
    assert reason in explain_grade(grade, chart, axes_for(5))


def test_a_cell_that_sampling_missed_is_not_called_impossible():
    chart = marked(SMALL, hits="C3", sunk={1: "A1-C1"})
    odds = replace(compute_odds(chart), exact=False)
    assert grade_move(Move(chart, parse_cells("E5"), ()), odds)[0].verdict is Verdict.POOR


@pytest.mark.parametrize("seed", range(3))
def test_a_checkerboard_in_any_order_is_sound_while_no_cell_stands_out(seed):
    dark = [cell for cell in Chart(MEDIUM).unsearched if sum(cell) % 2]
    hunted = Random(seed).sample(dark, 8)
    for count in range(1, len(hunted)):
        earlier = " ".join(map(str, hunted[:count]))
        [grade] = graded(marked(MEDIUM, earlier), str(hunted[count]), earlier)
        assert not grade.verdict.is_mistake


def test_a_pattern_excuses_neither_the_other_colour_nor_leaving_a_hit():
    earlier = "C3 E5 C5"
    assert graded(marked(MEDIUM, earlier), "A1", earlier)[0].ground is Ground.PATTERN
    assert graded(marked(MEDIUM, earlier), "B1", earlier)[0].verdict.is_mistake
    assert graded(marked(MEDIUM, earlier, "F2"), "A1", earlier)[0].ground is Ground.LEFT_HIT


def test_a_salvo_is_judged_as_a_group_in_any_order():
    chart = marked(SMALL, "B1 B3", "A1")
    groups = {
        frozenset(graded(chart, " ".join(order))) for order in permutations(["A3", "E5", "D3"])
    }
    [group] = groups
    verdicts = {str(grade.cell): (grade.verdict, str(grade.rival)) for grade in group}
    assert verdicts["A3"] == (Verdict.BEST, "A3")
    assert "A2" in (verdicts["E5"][1], verdicts["D3"][1])


def test_filling_up_a_salvo_is_no_waste():
    chart = marked(SMALL, "E4", "E5", {1: "A1-C1"})
    assert [grade.ground for grade in graded(chart, "D5 A5")] == [Ground.LIKELIEST, Ground.FORCED]


def test_a_salvo_is_judged_on_what_was_known_before_it():
    rules = replace(SMALL, turn_rule=TurnRule.SALVO)
    actions = (
        f"{FLEETS}; 1 search B2 C2; 2 search E1 E2; 1 search D2 E4; 2 search E3; 1 search E5 A5"
    )
    moves = moves_of(scripted(actions, rules), Seat.ONE)
    assert [len(move.chart.searched) for move in moves] == [0, 2, 4]
    assert (len(moves[-1].cells), len(moves[-1].findings)) == (2, 1)


def test_what_a_search_found_makes_no_difference():
    hit, water = (
        scripted(f"1 fleet A1-C1 A3-A4; 2 fleet {fleet}; 1 search B2; 2 resigns")
        for fleet in ("B2-D2 E4-E5", "B3-D3 E4-E5")
    )
    assert grades_of(hit) == grades_of(water)


def test_the_summary_adds_up():
    game = scripted()
    moves, grades = moves_of(game, Seat.ONE), grades_of(game)
    summary = summarise(moves, grades)
    assert summary.race == (0, 0, 0, 0, 1, 1, 2, 3, 4, 5)
    assert (summary.searches, summary.hits, summary.wasted) == (9, 5, 1)
    expected = sum(compute_odds(move.chart).chance(move.cells[0]) for move in moves)
    assert summary.luck == pytest.approx(5 - expected)
    costs = [cost for _number, cost in summary.moments]
    assert costs == sorted((grade.cost for [grade] in grades), reverse=True)[:3]
    assert moves[summary.moments[0][0] - 1].cells == (parse_cell("A5"),)


def test_an_unfinished_game_has_no_moves_to_review():
    with pytest.raises(ValueError, match="finished"):
        moves_of(scripted(FLEETS), Seat.ONE)


@pytest.mark.parametrize("turn_rule", [TurnRule.ALTERNATE, TurnRule.SALVO])
def test_accuracy_ranks_the_levels(turn_rule):
    rules = replace(MEDIUM, turn_rule=turn_rule)
    easy, normal, hard = (
        fmean(accuracy(grades_of(played(rules, seed, (level, level)))) for seed in range(6))
        for level in (Level.EASY, Level.NORMAL, Level.HARD)
    )
    assert easy + 0.05 < normal < hard - 0.05
    assert hard > 0.95
