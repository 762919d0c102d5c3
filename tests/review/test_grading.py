from dataclasses import replace
from itertools import permutations
from statistics import correlation, fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.axes import axes_for
from games.engine.chart import Chart
from games.engine.computer import Level
from games.engine.geometry import all_cells
from games.engine.notation import parse_cell, parse_cells
from games.engine.odds import Odds, compute_odds
from games.engine.review import (
    Ground,
    Move,
    Verdict,
    accuracy,
    figure,
    grade_move,
    moves_of,
    summarise,
)
from games.engine.review.advice import advice_from
from games.engine.rules import PRESETS, Rules, Seat, Spacing, TurnRule
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.heat import draw_odds
from games.review.wording import describe_advice, explain_grade
from tests.benchmarks.accuracy import SEARCHERS, measure
from tests.odds.charts import marked
from tests.review.games import FLEETS, SHORT_SALVOS, SMALL, TINY_SALVO, grades_of, played, scripted

SPACED = replace(SMALL, spacing=Spacing.CORNERS_CLEAR)
MEDIUM = Rules(size=7, fleet=(4, 3, 2))
RANKS = {verdict: rank for rank, verdict in enumerate(Verdict)}


def graded(chart, cells, roamed=""):
    move = Move(chart, parse_cells(cells), (), parse_cells(roamed))
    return grade_move(move, compute_odds(chart))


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
        (Chart(Rules(size=5, fleet=(3,))), "B1", "weak", "this cell, on the border, had 10%"),
        (Chart(Rules(size=5, fleet=(3,))), "A1", "poor", "on the border, had 7%"),
        (marked(SMALL, "B1 B3", "A1"), "E5", "poor", "at A1 was next to A2, which had 100%"),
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


def test_no_second_search_gets_a_better_verdict_than_one_with_a_higher_figure():
    chart = marked(PRESETS["standard"], "E5")
    grades = {str(cell): graded(chart, str(cell))[0] for cell in chart.unsearched}
    assert (grades["A1"].verdict, grades["B1"].verdict) == (Verdict.POOR, Verdict.WEAK)
    shown = sorted({(-figure(one.chance), RANKS[one.verdict]) for one in grades.values()})
    assert len(dict(shown)) == len(shown)
    assert [rank for _figure, rank in shown] == sorted(rank for _figure, rank in shown)


@pytest.mark.parametrize(
    ("rules", "roamed", "hits", "cell", "factor"),
    [
        (MEDIUM, "C3 E5 C5 E3", "", "A1", 1.25),
        (MEDIUM, "C3 E5 C5 E3", "", "B1", 1),
        (MEDIUM, "C3 E5 C5", "", "A1", 1),
        (MEDIUM, "C3 E5 C5 E3", "F6", "A1", 1),
        (replace(MEDIUM, fleet=(3, 1)), "C3 E5 C5 E3", "", "A1", 1),
    ],
)
def test_a_checkerboard_adds_to_quality_and_changes_no_verdict(rules, roamed, hits, cell, factor):
    chart = marked(rules, roamed, hits)
    [plain], [patterned] = graded(chart, cell), graded(chart, cell, roamed)
    assert patterned == plain._replace(quality=pytest.approx(factor * plain.quality))


@pytest.mark.parametrize("spacing", Spacing)
@pytest.mark.parametrize("turn_rule", [TurnRule.ALTERNATE, TurnRule.SALVO])
def test_every_reason_is_true_of_its_position(spacing, turn_rule):
    rules = Rules(size=6, fleet=(3, 2, 2, 1), spacing=spacing, turn_rule=turn_rule)
    for move in moves_of(played(rules, 1, (Level.EASY, Level.EASY)), Seat.ONE):
        chart, odds = move.chart, compute_odds(move.chart)
        grades = sorted(grade_move(move, odds), key=lambda one: (-one.chance, -one.quality))
        assert grades == sorted(grades, key=lambda one: RANKS[one.verdict])
        for grade in grades:
            likelier = [
                c for c in chart.unsearched if figure(odds.chance(c)) > figure(grade.chance)
            ]
            if grade.ground is Ground.FORCED:
                assert sum(map(bool, map(odds.chance, chart.unsearched))) < len(move.cells)
            elif grade.verdict is Verdict.BEST:
                assert len(likelier) < len(move.cells)
            else:
                assert grade.rival in set(likelier).difference(move.cells)
                assert (grade.verdict is Verdict.WASTED) == (grade.chance == 0)


@pytest.mark.parametrize(
    ("salvo", "verdicts"),
    [("B1 E1 A5", [Verdict.BEST]), ("A5 B1 E1", [Verdict.WASTED, Verdict.BEST])],
)
def test_cells_after_the_winning_one_count_for_nothing(salvo, verdicts):
    game = scripted(f"{SHORT_SALVOS}; 1 search {salvo}", TINY_SALVO)
    grades = grades_of(game)
    assert [grade.verdict for grade in grades[-1]] == verdicts
    assert summarise(moves_of(game, Seat.ONE), grades).wasted == len(verdicts) - 1
    assert sum(map(len, grades)) == 3 + len(verdicts)


@pytest.mark.parametrize(
    ("chart", "cells", "sentence"),
    [
        (marked(MEDIUM, hits="D4"), "A1 G7", "Finish a ship once you hit it: 2 searches left"),
        (marked(MEDIUM, hits="D4 E4"), "D3", "Think which way a hit ship runs: 1 search took"),
        (marked(SPACED, sunk={2: "A1-B1"}), "C2", "Use the spacing rule: 1 search"),
        (marked(MEDIUM, "B1 A2"), "A1 G7", "Check that a ship still fits: 1 search"),
        (marked(MEDIUM), "A1 G1 D4", "Leave the border for later: 2 searches"),
        (marked(MEDIUM, "B3 C2 D3"), "C3", "Look where ships have most room: 1 search"),
        (marked(MEDIUM), "D4", "Keep it up"),
    ],
    ids=range(7),
)
def test_the_lesson_is_the_kind_of_mistake_that_lost_most(chart, cells, sentence):
    grades = [grade for cell in cells.split() for grade in graded(chart, cell)]
    assert describe_advice(advice_from(grades)).startswith(sentence)


def test_a_salvo_is_judged_as_a_group_in_any_order():
    chart = marked(SMALL, "B1 B3", "A1")
    groups = {
        frozenset(graded(chart, " ".join(order))) for order in permutations(["A3", "E5", "D3"])
    }
    [group] = groups
    verdicts = {str(grade.cell): (grade.verdict, str(grade.rival)) for grade in group}
    assert verdicts["A3"] == (Verdict.BEST, "A3")
    assert "A2" in (verdicts["E5"][1], verdicts["D3"][1])


def odds_of(percentages):
    """Of a 5×5 sea, in reading order."""
    return Odds(
        100, tuple(tuple(percentages[start : start + 5]) for start in range(0, 25, 5)), True
    )


def test_a_salvo_that_passes_over_one_cell_has_one_mistake():
    move = Move(Chart(SMALL), parse_cells("B2 C2 D2 B3"), ())
    grades = grade_move(move, odds_of([100] + [12] * 24))
    assert [grade.verdict for grade in grades] == ["best", "best", "best", "poor"]
    summary = summarise([move], [grades])
    assert summary.accuracy == pytest.approx(0.78)
    assert summary.advice.searches == 1
    assert summary.moments == ((1, pytest.approx(0.88)),)


class Marks(Grid):
    def __init__(self):
        super().__init__(Sea.SEARCH, axes_for(5))
        self.likeliest = set()

    def mark(self, cells, *, extra_look, chance):
        self.likeliest.update(cells if "likeliest" in extra_look else ())


@given(
    # Few values, since it is ties that go wrong.
    st.lists(st.sampled_from([0, 0, 1, 12, 12, 13, 50, 100]), min_size=25, max_size=25),
    st.lists(st.sampled_from(all_cells(5)), min_size=1, max_size=12, unique=True),
)
def test_the_verdicts_agree_with_the_grid_and_charge_each_cell_left_out_once(percentages, cells):
    chart, odds, grid = Chart(SMALL), odds_of(percentages), Marks()
    grades = grade_move(Move(chart, tuple(cells), ()), odds)
    draw_odds(grid, chart, odds, len(cells), cells)
    marked_likeliest = [grade for grade in grades if grade.cell in grid.likeliest]
    assert all((one.verdict, one.quality) == (Verdict.BEST, 1) for one in marked_likeliest)

    rivals = [grade.rival for grade in grades if grade.rival != grade.cell]
    assert len(rivals) == len(set(rivals))
    assert grid.likeliest.difference(cells).issuperset(rivals)
    most = sum(sorted(percentages)[-len(cells) :]) / 100
    assert sum(grade.rival_chance for grade in grades) == pytest.approx(most)

    ranks = [(figure(grade.chance), RANKS[grade.verdict]) for grade in grades]
    assert not any(one[0] < other[0] and one[1] < other[1] for one, other in permutations(ranks, 2))
    assert set(grade_move(Move(chart, tuple(cells[::-1]), ()), odds)) == set(grades)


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


def test_accuracy_falls_as_mean_searches_rise():
    rows = [
        measure(searcher, Rules(size=6, fleet=(3, 2)), 120, 10) for searcher in SEARCHERS.values()
    ]
    searches, scores = ([fmean(row[column]) for row in rows] for column in (0, 1))
    assert correlation(searches, scores) < -0.93
    assert dict(zip(SEARCHERS, scores, strict=True))["Checkerboard in reading order"] < 85


def test_accuracy_ranks_the_levels_under_salvo():
    rules = replace(MEDIUM, turn_rule=TurnRule.SALVO)
    easy, normal, hard = (
        fmean(accuracy(grades_of(played(rules, seed, (level, level)))) for seed in range(6))
        for level in (Level.EASY, Level.NORMAL, Level.HARD)
    )
    assert easy + 0.05 < normal < hard - 0.05
    assert hard > 0.9


def test_the_border_is_no_lesson_where_a_likeliest_cell_lies_on_it():
    chart = Chart(Rules(size=5, fleet=(2,)))
    counts = [[1] * 5 for _row in range(5)]
    counts[2][2] = counts[4][4] = 9
    odds = Odds(20, tuple(map(tuple, counts)), exact=True)
    [grade] = grade_move(Move(chart, parse_cells("A1"), ()), odds)
    assert (str(grade.rival), grade.ground) == ("C3", Ground.LESS_LIKELY)


def test_a_salvo_that_follows_a_hit_has_not_left_it_open():
    grades = graded(marked(MEDIUM, hits="D4"), "E4 A1")
    assert [grade.ground for grade in grades] == [Ground.LIKELIEST, Ground.LESS_LIKELY]
