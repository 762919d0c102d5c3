"""Grading a move by the odds that stood when it was chosen. What it found plays no part."""

from collections.abc import Collection

from games.engine.chart import Chart
from games.engine.geometry import Cell, all_ships
from games.engine.odds import Odds
from games.engine.review.moves import Move, hit_beside
from games.engine.review.verdicts import Grade, Ground, Verdict, figure
from games.engine.rules import TurnRule, berth

# The least share of its rival's figure that earns a cell each verdict.
_BARS = {Verdict.SOUND: 0.7, Verdict.WEAK: 0.4, Verdict.POOR: 0}
# A checkerboard saves more searches than its cells' chances show. This factor on quality makes up
# that much and no more, as tests/benchmarks/accuracy.py measures. It changes no verdict.
_CHECKERBOARD_FACTOR = 1.25
# Fewer searches than this share a colour by accident.
_SEARCHES_IN_A_CHECKERBOARD = 4


def grade_move(move: Move, odds: Odds) -> tuple[Grade, ...]:
    """A grade for each cell that was searched, given the odds of `move.chart`."""
    rivals = _rivals(move, odds)
    return tuple(_grade(move, odds, cell, rivals[cell]) for cell in move.searched)


def ranked(chart: Chart, odds: Odds, chosen: Collection[Cell] = ()) -> list[Cell]:
    """The unsearched cells, likeliest first. Among equals, the `chosen` come first."""
    return sorted(chart.unsearched, key=lambda cell: (-odds.chance(cell), cell not in chosen))


def _rivals(move: Move, odds: Odds) -> dict[Cell, Cell]:
    """Pair each chosen cell with the one that it is measured against, whatever their order.

    A move of n cells is set against the n likeliest, and a cell that is among them meets itself.
    Of the rest, the least likely meets the likeliest one left out, and so on. So each cell left
    out is charged once, and a lower figure never gets a better verdict.
    """
    cells = ranked(move.chart, odds, move.cells)
    chosen = [cell for cell in reversed(cells) if cell in move.cells]
    passed_over = [cell for cell in cells[: len(chosen)] if cell not in move.cells]
    return {cell: cell for cell in chosen} | dict(zip(chosen, passed_over, strict=False))


def _grade(move: Move, odds: Odds, cell: Cell, rival: Cell) -> Grade:
    chart, chance, rival_chance = move.chart, odds.chance(cell), odds.chance(rival)
    # The verdict goes by the figures as the grid shows them, so that anyone can check it.
    share = figure(chance) / figure(rival_chance) if rival_chance else 1
    if share >= 1:
        verdict, ground = Verdict.BEST, Ground.LIKELIEST if chance else Ground.FORCED
    elif not chance and (proof := _why_empty(chart, cell, odds)):
        verdict, ground = Verdict.WASTED, proof
    else:
        verdict = next(verdict for verdict, bar in _BARS.items() if share >= bar)
        ground = _why_less_likely(move, odds, cell, rival)
    factor = _CHECKERBOARD_FACTOR if _keeps_to_checkerboard(move, cell) else 1
    quality = min(factor * chance / rival_chance, 1) if rival_chance else 1
    return Grade(cell, verdict, ground, quality, chance, rival, rival_chance)


def _keeps_to_checkerboard(move: Move, cell: Cell) -> bool:
    """Only where its saving has been measured: single searches, for ships that must cross it."""
    chart, earlier = move.chart, move.roamed[-_SEARCHES_IN_A_CHECKERBOARD:]
    if chart.hits or chart.rules.turn_rule is TurnRule.SALVO or _shortest(chart) == 1:
        return False
    colours = {(one.column + one.row) % 2 for one in (*earlier, cell)}
    return len(earlier) == _SEARCHES_IN_A_CHECKERBOARD and len(colours) == 1


def _why_less_likely(move: Move, odds: Odds, cell: Cell, rival: Cell) -> Ground:
    chart = move.chart
    if hit := hit_beside(chart, rival):
        if hit_beside(chart, cell):
            return Ground.WRONG_SIDE
        # A salvo has not left a hit open if another of its cells follows that hit.
        is_followed = any(hit_beside(chart, other) == hit for other in move.cells)
        return Ground.LESS_LIKELY if is_followed else Ground.LEFT_HIT
    border = {0, chart.rules.size - 1}
    if chart.hits or border.isdisjoint(cell):
        return Ground.LESS_LIKELY
    # The border was the mistake only if no cell on it shows a figure that is among the best.
    bar = figure(odds.chance(ranked(chart, odds)[len(move.cells) - 1]))
    outer = (one for one in chart.unsearched if border.intersection(one))
    is_border_likely = any(figure(odds.chance(one)) >= bar for one in outer)
    return Ground.LESS_LIKELY if is_border_likely else Ground.BORDER


def _why_empty(chart: Chart, cell: Cell, odds: Odds) -> Ground | None:
    """The plainest proof that no ship is there. That a sample missed the cell is none."""
    rules = chart.rules
    margins = set().union(*(berth(wreck.ship, rules.spacing) for wreck in chart.wrecks))
    if cell in margins:
        return Ground.BESIDE_WRECK
    if cell in (ruled_out := chart.ruled_out()):
        return Ground.BESIDE_HIT
    closed = chart.water | margins | ruled_out
    ships = (ship for ship in all_ships(rules.size, _shortest(chart)) if cell in ship.cells)
    if not any(closed.isdisjoint(ship.cells) for ship in ships):
        return Ground.NO_FIT
    return Ground.NO_LAYOUT if odds.exact else None


def _shortest(chart: Chart) -> int:
    return min(map(chart.rules.length_of, chart.afloat))
