from math import factorial
from random import Random

import pytest

from games.engine.chart import Chart
from games.engine.geometry import all_cells
from games.engine.odds import NoLayoutError, compute, compute_odds
from games.engine.rules import Rules, Spacing
from games.management.position_file import parse_position
from tests.odds.charts import KNOWN, marked, random_chart

TEN_SHIPS = Rules(fleet=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), spacing=Spacing.CORNERS_CLEAR)
# These ships fit in one pattern only: every other cell of every other row.
PACKED = Rules(size=9, fleet=(1,) * 25, spacing=Spacing.CORNERS_CLEAR)


@pytest.fixture
def no_counting(monkeypatch):
    monkeypatch.setattr(compute, "_MOST_WORK", 0)


@pytest.mark.usefixtures("no_counting")
@pytest.mark.parametrize("known", KNOWN[5::5], ids=lambda known: known["name"])
def test_estimates_are_close_to_the_counts(known):
    odds = compute_odds(parse_position(known).chart)
    assert not odds.exact
    assert odds.layouts == pytest.approx(known["layouts"], rel=0.03)
    for cell in all_cells(known["size"]):
        chance = known["cell_layouts"][cell.row][cell.column] / known["layouts"]
        assert odds.chance(cell) == pytest.approx(chance, abs=0.02)


def test_cells_that_mirror_each_other_get_one_estimate():
    def corners(**marks):
        odds = compute_odds(marked(TEN_SHIPS, **marks))
        return [odds.cell_layouts[row][column] for row in (0, -1) for column in (0, -1)]

    assert len(set(corners())) == 1
    a1, j1, a10, j10 = corners(hits="B2")
    assert (a1, j1) == (0, a10)
    assert j10 > 0


def test_a_large_fleet_gets_a_repeatable_estimate_that_keeps_to_the_marks():
    chart = random_chart(TEN_SHIPS, 12, Random(3))
    odds = compute_odds(chart)
    assert not odds.exact
    assert chart.hits
    assert {odds.chance(hit.cell) for hit in chart.hits} == {1}
    assert {odds.chance(cell) for cell in chart.water} == {0}
    assert sum(map(odds.chance, all_cells(10))) == pytest.approx(sum(TEN_SHIPS.fleet))
    compute.forget_odds()
    assert compute_odds(chart) == odds


def test_a_large_fleet_is_counted_once_few_ships_are_left():
    assert compute_odds(random_chart(TEN_SHIPS, 85, Random(3))).exact


def test_a_layout_too_rare_to_sample_is_still_found():
    odds = compute_odds(Chart(PACKED))
    assert not odds.exact
    assert odds.layouts == factorial(25)
    assert [odds.chance(cell) for cell in all_cells(9)] == [
        cell.row % 2 == cell.column % 2 == 0 for cell in all_cells(9)
    ]


def test_a_contradiction_in_a_large_fleet_is_proven():
    eleven_hits = "A1 A5 A9 E3 E7 J1 J5 J9 F10 F1 C3"
    rules = Rules(fleet=(2,) * 10, spacing=Spacing.CORNERS_CLEAR)
    with pytest.raises(NoLayoutError) as raised:
        compute_odds(marked(rules, hits=eleven_hits))
    assert raised.value.proven


def test_the_search_says_when_it_gave_up(monkeypatch):
    monkeypatch.setattr(compute, "_SEARCH_STEPS", 10)
    with pytest.raises(NoLayoutError) as raised:
        compute_odds(Chart(PACKED))
    assert not raised.value.proven
