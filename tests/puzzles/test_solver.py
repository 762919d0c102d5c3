"""The solver, against brute force and against the only layout."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest
from django.utils import translation

from games.engine.actions import Search
from games.engine.arrangement import scatter_fleet
from games.engine.chart import Chart
from games.engine.fleet import find, opening_chart
from games.engine.game import Game
from games.engine.geometry import all_cells, all_ships
from games.engine.puzzles import (
    SIZES,
    Grade,
    Size,
    Technique,
    TooOpenError,
    explain_miss,
    layouts_of,
    make_puzzle,
    next_step,
    reason,
    ruled_out,
)
from games.engine.puzzles.making import grade_in_play
from games.engine.puzzles.position import Position
from games.engine.puzzles.steps import Breach
from games.engine.puzzles.techniques import SHADING, direct_steps, steps_by
from games.engine.puzzles.what_if import what_if
from games.engine.rules import HUNTER, Rules, Spacing, berth
from games.engine.totals import Totals
from games.play.puzzle_wording import explain_step, where_to_look
from tests.puzzles.solving import made

KINDS = [*product([Size.SMALL, Size.MEDIUM], Grade), (Size.LARGE, Grade.WHAT_IF)]


def cells_in(fleet):
    return frozenset(cell for ship in fleet for cell in ship.cells)


@cache
def every_layout(size, lengths):
    """Brute force, which shares nothing with the solver: every legal fleet, by its totals."""
    fleets = {frozenset()}
    for length in lengths:
        fleets = {
            fleet | {ship}
            for fleet in fleets
            for taken in [set().union(*(berth(one, Spacing.CORNERS_CLEAR) for one in fleet))]
            for ship in all_ships(size, length)
            if taken.isdisjoint(ship.cells)
        }
    by_totals = defaultdict(list)
    for fleet in fleets:
        ships = tuple(sorted(fleet, key=lambda ship: (-ship.length, ship.start)))
        by_totals[Totals.of(cells_in(fleet), size)].append(ships)
    return dict(sorted(by_totals.items()))


def small_charts(size, lengths, count):
    """Yield charts after a few searches, each with the layouts that would have answered alike."""
    rng, rules = Random(size), Rules(size=size, fleet=lengths, spacing=Spacing.CORNERS_CLEAR)
    groups = list(every_layout(size, lengths).values())
    for group in rng.choices(groups, [len(group) ** 2 for group in groups], k=count):
        given = replace(rules, given=tuple(rng.sample(all_cells(size), rng.randrange(5))))
        charts = {fleet: opening_chart(given, fleet) for fleet in group}
        chart = rng.choice(sorted(charts.items(), key=lambda pair: sorted(cells_in(pair[0]))))[1]
        yield chart, {cells_in(fleet) for fleet in group if charts[fleet] == chart}


def all_steps(chart):
    """List every step that any technique sees, and not only the simplest."""
    unshaded = Position.of(chart)
    position = unshaded.shaded()
    cells = (1 << bit for bit in range(position.open.bit_length()) if position.open >> bit & 1)
    supposed = filter(None, (what_if(position, cell) for cell in cells))
    return [*steps_by(SHADING, unshaded), *direct_steps(position), *supposed]


def is_true(step, ship_cells):
    return bool(step.cells) and all((cell in ship_cells) == step.is_ship for cell in step.cells)


@pytest.mark.parametrize(("size", "lengths"), [(4, (2, 1, 1)), (5, (3, 2, 2, 1))])
def test_layouts_and_steps_agree_with_brute_force(size, lengths):
    counts = set()
    for chart, layouts in small_charts(size, lengths, 150):
        found = [cells_in(fleet) for fleet in layouts_of(chart)]
        assert (len(found), set(found)) == (len(layouts), layouts)
        # True of every layout that fits, so it follows from the chart and from nothing else.
        for step in (*all_steps(chart), *reason(chart).steps):
            assert all(is_true(step, layout) for layout in layouts), (chart, step)
        assert len(layouts) == 1 or not reason(chart).is_complete
        counts.add(len(layouts))
    assert {1, 2} <= counts


def test_totals_that_no_fleet_has_give_no_layout_and_no_grade():
    rules, known = (
        Rules(size=4, fleet=(2, 1, 1), spacing=Spacing.CORNERS_CLEAR),
        every_layout(4, (2, 1, 1)),
    )
    lines = [line for line in product(range(3), repeat=4) if sum(line) == 4]
    for totals in (Totals(*pair) for pair in product(lines, lines)):
        chart = Chart(rules, totals=totals)
        assert len(list(layouts_of(chart))) == len(known.get(totals, ()))
        assert totals in known or reason(chart).grade is None


def test_a_search_that_would_take_too_long_says_so(monkeypatch):
    monkeypatch.setattr("games.engine.puzzles.layouts.MOST_TRIES", 50)
    with pytest.raises(TooOpenError):
        list(layouts_of(Chart(SIZES[Size.LARGE], totals=Totals(*[(4, 1, 1) + (2,) * 7] * 2))))


@pytest.mark.parametrize(("size", "grade"), KINDS)
def test_a_puzzle_has_one_layout_and_needs_just_its_grade(size, grade):
    puzzle = made(size, grade, 0)
    assert list(map(cells_in, layouts_of(puzzle.chart))) == [cells_in(puzzle.fleet)]
    assert reason(puzzle.chart).grade == grade_in_play(puzzle) == grade
    assert grade == 1 or not reason(puzzle.chart, Grade(grade - 1)).is_complete
    assert 2 <= len(puzzle.rules.given) <= puzzle.rules.size // 2 + 1
    assert (puzzle.rules.size, puzzle.rules.fleet) == (SIZES[size].size, SIZES[size].fleet)


def test_a_seed_decides_the_puzzle():
    puzzles = [make_puzzle(Size.SMALL, Grade.COUNTING, seed) for seed in (1, 1, 2)]
    assert puzzles[0] == puzzles[1] != puzzles[2]


@pytest.mark.parametrize(("size", "grade"), KINDS)
def test_whatever_is_searched_each_hint_and_each_word_on_a_miss_is_true(size, grade):
    puzzle, rng = made(size, grade, 0), Random(0)
    ship_cells = cells_in(puzzle.fleet)
    for _game in range(3):
        game, shaded = Game.hunt(*puzzle), frozenset()
        while not game.outcome:
            chart = game.chart_of(HUNTER)
            assert chart.ruled_out() <= ruled_out(chart) <= set(chart.unsearched) - ship_cells
            step = next_step(chart, shaded)
            assert is_true(step, ship_cells)
            shaded |= set(() if step.is_ship else step.cells)
            cell = step.cells[0] if rng.random() < 0.6 else rng.choice(chart.unsearched)
            if cell not in ship_cells:
                why = explain_miss(chart, cell, shaded)
                assert is_true(why, ship_cells)
            game = game.play(Search(HUNTER, (cell,)))


def test_every_technique_and_dead_end_is_true_and_has_words_in_each_language():
    rng, examples = Random(0), {}
    for size in [Size.SMALL] * 150 + [Size.MEDIUM] * 40:
        fleet = scatter_fleet(SIZES[size], rng)
        chart = opening_chart(replace(SIZES[size], given=()), fleet)
        for cell in rng.sample(sorted(cells_in(fleet)), 3):
            chart = chart.after(find(fleet, chart, cell))
        for step in (*all_steps(chart), *reason(chart, Grade.OVERLAPS).steps):
            assert is_true(step, cells_in(fleet))
            breach, chain = (
                step.dead_end and step.dead_end.breach,
                [s.technique for s in step.chain],
            )
            examples[step.technique, breach, step.is_ship, step.ships_left, *chain] = step
    assert {key[0] for key in examples} == set(Technique)
    assert {key[1] for key in examples} == {None, *Breach}
    for step in examples.values():
        said = set()
        for language in ("en", "es", "de", "ja"):
            with translation.override(language):
                said |= {explain_step(step), where_to_look(step)}
                assert all(str(cell) in explain_step(step) for cell in step.cells)
        assert len(said) == 8
