from itertools import combinations, product
from random import Random

import pytest

from games.engine.actions import ConfirmFleet, Search
from games.engine.arena import hunt
from games.engine.arrangement import arrange_fleet
from games.engine.chart import Chart
from games.engine.computer import Level, choose_cells, choose_fleet
from games.engine.computer.patterns import cover_cells
from games.engine.errors import GroupSizeError
from games.engine.game import Game
from games.engine.geometry import all_cells
from games.engine.notation import parse_cell, parse_cells, parse_fleet
from games.engine.odds import compute_odds
from games.engine.odds.position import Position
from games.engine.rules import PRESETS, Rules, Seat, Spacing, TurnRule
from tests.odds.charts import charts_along, marked

STANDARD = PRESETS["standard"]
STRONG = (Level.HARD, Level.EXPERT)
SENSIBLE = (Level.NORMAL, *STRONG)


def choices(level, chart, seeds=10):
    return {choose_cells(level, chart, 1, Random(seed))[0] for seed in range(seeds)}


@pytest.mark.parametrize("level", Level)
def test_plays_every_rule_combination_to_the_end(level):
    for turn_rule, spacing, identify in product(TurnRule, Spacing, (False, True)):
        rules = Rules(
            size=5, fleet=(3, 2, 2), turn_rule=turn_rule, spacing=spacing, identify=identify
        )
        rng, game = Random(str(rules)), Game.start(rules)
        for seat in Seat:
            game = game.play(ConfirmFleet(seat, choose_fleet(level, rules, rng)))
        while not game.outcome:
            cells = choose_cells(level, game.chart_of(game.turn), game.group_size(game.turn), rng)
            game = game.play(Search(game.turn, cells))
        assert game.chart_of(game.outcome.winner).is_cleared


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(size=1, fleet=(1,)),
        Rules(size=3, fleet=(3, 3, 2, 1), turn_rule=TurnRule.SALVO),
        Rules(fleet=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), spacing=Spacing.CORNERS_CLEAR),
        Rules(size=15, fleet=(7, 6, 5, 5, 4, 4, 3, 3, 2, 2, 2, 2), turn_rule=TurnRule.SALVO),
    ],
    ids=["one cell", "full sea", "ten ships", "large salvo"],
)
def test_plays_unusual_fleets(level, rules):
    rng = Random(1)
    fleet = choose_fleet(level, rules, rng)
    searches = hunt(level, rules, fleet, rng, (choose_fleet(level, rules, rng),)).searches
    assert {cell for ship in fleet for cell in ship.cells} <= set(searches)


@pytest.mark.parametrize("level", Level)
def test_games_that_differ_only_in_unfound_ships_give_the_same_moves(level):
    fleets = [parse_fleet(f"C3-G3 B5-B8 E5-G5 E7-E9 {last}") for last in ("J9-J10", "A1-B1")]
    differing = {*fleets[0][-1].cells, *fleets[1][-1].cells}
    first, second = (hunt(level, STANDARD, fleet, Random(4)).searches for fleet in fleets)
    found_at = next(index for index, cell in enumerate(first) if cell in differing)
    assert found_at > 10
    assert first[: found_at + 1] == second[: found_at + 1]
    assert first != second


@pytest.mark.parametrize("level", Level)
def test_searches_the_last_cell(level):
    last = parse_cell("J10")
    others = [cell for cell in all_cells(10) if cell != last]
    chart = charts_along(STANDARD, parse_fleet("A1-E1 A2-D2 A3-C3 A4-C4 I10-J10"), others)[-1]
    assert choices(level, chart) == {last}
    with pytest.raises(GroupSizeError):
        choose_cells(level, chart, 2, Random(0))


@pytest.mark.parametrize("level", Level)
def test_a_salvo_is_full_when_fewer_cells_can_hold_a_ship(level):
    chart = marked(Rules(size=3, fleet=(2,)), water="B1 B2 C2 B3", hits="A1")
    cells = choose_cells(level, chart, 4, Random(0))
    assert sorted(cells) == sorted(parse_cells("A2 A3 C1 C3"))
    assert level is Level.EASY or cells[0] == parse_cell("A2")


@pytest.mark.parametrize("level", Level)
def test_keeps_working_on_the_ship_beside_a_sunk_one(level):
    chart = marked(STANDARD, hits="D5", sunk={3: "C4-E4"})
    beside = set(parse_cells("C5 E5 D6"))
    picks = [choose_cells(level, chart, 1, Random(seed))[0] in beside for seed in range(40)]
    assert sum(picks) >= (10 if level is Level.EASY else 40)


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize("preset", ["hit-again", "classic"])
def test_stays_on_the_line_until_the_ship_sinks_when_ships_may_not_touch(level, preset):
    rules, fleet = PRESETS[preset], parse_fleet("C5-G5 A1-D1 A10-C10 J1-J3 J9-J10")
    for seed in range(5):
        rng, searches = Random(seed), list(parse_cells("E5 F5"))
        while not (chart := charts_along(rules, fleet, searches)[-1]).wrecks:
            searches += choose_cells(level, chart, 1, rng)
        assert {cell.row for cell in searches} == {4}


@pytest.mark.parametrize("level", SENSIBLE)
def test_hits_on_different_ships_are_not_taken_for_a_line(level):
    chart = marked(Rules(identify=True), water="C5", hits="D5=1 E5=2 E6=2")
    assert choices(level, chart) <= set(parse_cells("D4 D6 E4 E7"))


@pytest.mark.parametrize("spacing", Spacing)
@pytest.mark.parametrize("level", STRONG)
def test_never_searches_a_cell_that_cannot_hold_a_ship(level, spacing):
    rules, rng = Rules(size=6, fleet=(4, 3, 3, 2), spacing=spacing), Random(spacing)
    for _ in range(3):
        fleet = arrange_fleet(rules, rng)
        searches = hunt(level, rules, fleet, rng, (fleet,) * 3).searches
        for chart, cell in zip(charts_along(rules, fleet, searches), searches, strict=False):
            assert compute_odds(chart).chance(cell) > 0


@pytest.mark.parametrize("level", STRONG)
def test_a_salvo_skips_cells_that_only_a_clash_between_unhit_ships_rules_out(level):
    # The four fits only along the top row, so nothing else can hang down from there.
    chart = marked(Rules(size=4, fleet=(4, 2)), water="B2 C2 A3 D3 B4 C4")
    cells = choose_cells(level, chart, 6, Random(0))
    assert set(cells) == set(parse_cells("A1 B1 C1 D1 B3 C3"))


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize("preset", ["standard", "short", "classic"])
def test_opens_in_different_ways(level, preset):
    assert len(choices(level, Chart(PRESETS[preset]), seeds=30)) >= 4


def test_cover_cells_are_those_of_any_smallest_cover():
    rng = Random(0)
    for _ in range(20):
        water = " ".join(map(str, rng.sample(all_cells(4), rng.randint(4, 7))))
        position = Position.of(marked(Rules(size=4, fleet=(2,)), water))
        pairs = [position.places.cell_bits[row] for row in position.options]
        cells = {1 << column for column in range(16) if any(pair >> column & 1 for pair in pairs)}
        subsets = (sum(some) for n in range(len(cells) + 1) for some in combinations(cells, n))
        covers = [subset for subset in subsets if all(subset & pair for pair in pairs)]
        smallest = [cover for cover in covers if cover.bit_count() == covers[0].bit_count()]
        expected = [any(cover >> column & 1 for cover in smallest) for column in range(16)]
        assert cover_cells(position.places, position.options).tolist() == expected
