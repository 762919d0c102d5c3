from collections import Counter
from random import Random

import pytest

from games.engine.arrangement import arrange_fleet
from games.engine.chart import Chart
from games.engine.errors import NoRoomError
from games.engine.geometry import Cell, all_cells, all_ships
from games.engine.odds import ImpossibleChartError, compute_odds
from games.engine.odds.compute import forget_odds
from games.engine.odds.counting import count_cases
from games.engine.odds.exact import Plan, plan_count
from games.engine.odds.position import Position
from games.engine.odds.result import Tally
from games.engine.rules import PRESETS, Rules, Spacing, berth
from games.management.position_file import parse_position
from tests.odds.charts import KNOWN, charts_along, marked, random_chart


def brute_force(chart):
    """List every layout, straight from the rules."""
    rules, sunk = chart.rules, dict(chart.wrecks)
    hits = {hit.cell for hit in chart.hits}

    def places(number):
        if number in sunk:
            return [sunk[number]]
        own = {hit.cell for hit in chart.hits if hit.number == number}
        ships = all_ships(rules.size, rules.length_of(number))
        return [s for s in ships if own <= set(s.cells) and not set(s.cells) <= hits]

    partial = [(frozenset(), chart.water)]
    for number in rules.ship_numbers:
        ships = places(number)
        partial = [
            (cells.union(ship.cells), closed | berth(ship, rules.spacing))
            for cells, closed in partial
            for ship in ships
            if closed.isdisjoint(ship.cells)
        ]
    layouts = [cells for cells, _ in partial if hits <= cells]
    return len(layouts), Counter(cell for cells in layouts for cell in cells)


def counted(chart):
    try:
        odds = compute_odds(chart)
    except ImpossibleChartError:
        return 0, Counter()
    assert odds.exact
    cells = all_cells(chart.rules.size)
    return odds.layouts, Counter({cell: odds.cell_layouts[cell.row][cell.column] for cell in cells})


@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["name"])
def test_known_positions(known):
    odds = compute_odds(parse_position(known).chart)
    assert odds.exact
    assert odds.layouts == known["layouts"]
    assert list(map(list, odds.cell_layouts)) == known["cell_layouts"]


@pytest.mark.parametrize("identify", [False, True])
@pytest.mark.parametrize("spacing", Spacing)
def test_agrees_with_brute_force_on_small_seas(spacing, identify):
    rng, compared = Random(f"{spacing} {identify}"), 0
    while compared < 20:
        size = rng.randint(3, 5)
        fleet = tuple(rng.choices(range(1, size), k=rng.randint(1, 5)))
        try:
            rules = Rules(size=size, fleet=fleet, spacing=spacing, identify=identify)
            chart = random_chart(rules, rng.randint(len(fleet) ** 2 * size // 12, 3 * size), rng)
        except (NoRoomError, ValueError):
            continue
        assert counted(chart) == brute_force(chart), chart
        compared += 1


@pytest.mark.parametrize("spacing", Spacing)
def test_agrees_with_brute_force_on_marks_that_may_contradict(spacing):
    rng, impossible = Random(spacing), 0
    for _ in range(40):
        cells = list(map(str, rng.sample(all_cells(4), 7)))
        hits = " ".join(cell + rng.choice(["", "", "", "=1", "=2"]) for cell in cells[4:])
        chart = marked(Rules(size=4, fleet=(3, 2, 2), spacing=spacing), " ".join(cells[:4]), hits)
        expected = brute_force(chart)
        assert counted(chart) == expected, chart
        impossible += not expected[0]
    assert 0 < impossible < 40


@pytest.mark.parametrize("spacing", Spacing)
@pytest.mark.parametrize(("size", "fleet"), [(4, (3, 2, 2)), (5, (1, 3, 3)), (3, (3,))])
def test_openings_agree_with_brute_force(size, fleet, spacing):
    chart = Chart(Rules(size=size, fleet=fleet, spacing=spacing))
    assert counted(chart) == brute_force(chart)


@pytest.mark.parametrize("preset", ["standard", "classic"])
def test_building_on_the_previous_position_saves_work_and_changes_nothing(preset, monkeypatch):
    work, count = [], Plan.count
    monkeypatch.setattr(Plan, "count", lambda plan: work.append(plan.work) or count(plan))
    earlier, later = (
        marked(PRESETS[preset], "E5 F6 C3 H8"),
        marked(PRESETS[preset], "E5 F6 C3 H8 D7"),
    )
    compute_odds(earlier)
    updated = compute_odds(later)
    forget_odds()
    assert updated == compute_odds(later)
    assert work[1] < work[2] / 2


@pytest.mark.parametrize("preset", ["standard", "classic"])
def test_a_game_counted_in_order_has_the_odds_of_each_position_counted_alone(preset):
    rules, rng = PRESETS[preset], Random(preset)
    charts = charts_along(rules, arrange_fleet(rules, rng), rng.sample(all_cells(10), 100))[15:]
    for chart, odds in zip(charts, list(map(compute_odds, charts)), strict=True):
        forget_odds()
        assert compute_odds(chart) == odds


@pytest.mark.parametrize("hits", ["E5", "E5 F5 G5", "C3 C4 G7 H7"])
def test_cases_counted_together_add_up_to_each_counted_alone(hits):
    position = Position.of(marked(PRESETS["standard"], "B2 D7 H3", hits))
    plan, alone = plan_count(position, 10**12), Tally(0, [0] * 100)
    for case in plan.cases:
        alone = alone.plus(count_cases(position.places, [case]))
    assert plan.count() == alone


def test_a_cleared_sea_has_one_layout():
    rules = PRESETS["short"]
    odds = compute_odds(random_chart(rules, 64, Random(1)))
    assert odds.layouts == 1
    assert sum(map(sum, odds.cell_layouts)) == sum(rules.fleet)


def test_chance_reads_column_then_row():
    odds = compute_odds(marked(Rules(size=3, fleet=(2,)), water="B1", hits="C1"))
    assert odds.chance(Cell(column=2, row=1)) == 1
    assert odds.chance(Cell(column=1, row=2)) == 0
