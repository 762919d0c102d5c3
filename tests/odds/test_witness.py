from random import Random

import pytest

from games.engine.geometry import all_cells
from games.engine.odds import compute_odds
from games.engine.odds.position import Position
from games.engine.odds.witness import LayoutSearch
from games.engine.rules import Rules, Spacing
from tests.odds.charts import random_chart


@pytest.mark.parametrize("spacing", Spacing)
def test_a_layout_is_found_through_just_the_cells_that_can_hold_a_ship(spacing):
    rng = Random(spacing)
    for identify in (False, True) * 8:
        rules = Rules(size=6, fleet=(4, 3, 2, 2, 1), spacing=spacing, identify=identify)
        chart = random_chart(rules, 12, rng)
        odds, search = compute_odds(chart), LayoutSearch(Position.of(chart), steps=10**6)
        for cell in chart.unsearched:
            found = search.can_cover(all_cells(6).index(cell))
            assert found == (odds.chance(cell) > 0), (chart, cell)
