from collections import Counter
from functools import partial
from math import sqrt
from random import Random

import numpy as np
import pytest

from games.engine.arrangement import arrange_fleet
from games.engine.chart import Chart
from games.engine.computer import Level, choose_fleet
from games.engine.fleet import check_fleet
from games.engine.geometry import all_cells
from games.engine.odds import compute_odds
from games.engine.rules import PRESETS, Rules, Spacing


def worst_deviation(draw, rules, draws):
    """How far a cell's use, or a ring's, strays from the exact odds, in standard errors at most."""
    odds, rng, last = compute_odds(Chart(rules)), Random(1), rules.size - 1
    cells = all_cells(rules.size)
    used = np.zeros((draws, len(cells)))
    for sample in used:
        sample[[c.row * rules.size + c.column for s in draw(rules, rng) for c in s.cells]] = 1
    # A lean toward the border is the likeliest fault, and shows sooner in whole rings of cells.
    insets = np.array([min(*cell, last - cell.row, last - cell.column) for cell in cells])
    regions = np.hstack([np.eye(len(cells)), insets[:, None] == np.unique(insets)])
    observed, expected = used @ regions, list(map(odds.chance, cells)) @ regions
    return max(abs(observed.mean(axis=0) - expected) / observed.std(axis=0) * sqrt(draws))


@pytest.mark.parametrize("preset", ["standard", "hit-again", "short", "classic"])
def test_arranged_fleets_are_uniform_over_legal_layouts(preset):
    assert worst_deviation(arrange_fleet, PRESETS[preset], 2_000) < 4


def test_every_layout_of_a_crowded_sea_is_equally_likely():
    # Here, placing ships one after another would favour some layouts several times over.
    rules, rng = Rules(size=3, fleet=(2, 2, 1), spacing=Spacing.EDGES_CLEAR), Random(1)
    layouts, each = compute_odds(Chart(rules)).layouts, 40
    seen = Counter(arrange_fleet(rules, rng) for _ in range(layouts * each))
    chi_squared = sum((count - each) ** 2 / each for count in seen.values())
    assert len(seen) == layouts
    assert chi_squared < layouts + 4 * sqrt(2 * layouts)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_the_lower_levels_draw_the_same_uniform_fleets(level, preset):
    for seed in range(2):
        rules = PRESETS[preset]
        assert choose_fleet(level, rules, Random(seed)) == arrange_fleet(rules, Random(seed))


def test_experts_fleets_are_not_uniform():
    assert worst_deviation(partial(choose_fleet, Level.EXPERT), PRESETS["standard"], 200) > 4


@pytest.mark.parametrize("preset", PRESETS)
def test_experts_fleets_are_legal_and_varied(preset):
    fleets = [choose_fleet(Level.EXPERT, PRESETS[preset], Random(seed)) for seed in range(10)]
    for fleet in fleets:
        check_fleet(PRESETS[preset], fleet)
    assert len({fleet[-1] for fleet in fleets}) > 6
