"""Grading a move by the odds that stood when it was chosen. What it found plays no part."""

from collections.abc import Iterator

from games.engine.chart import Chart
from games.engine.geometry import Cell, all_ships
from games.engine.odds import Odds
from games.engine.review.moves import Move, hit_beside
from games.engine.review.verdicts import Grade, Ground, Verdict
from games.engine.rules import berth

# The least quality that earns each verdict. Estimated odds are a few percent out either way.
_BEST, _BEST_OF_ESTIMATES, _SOUND, _WEAK = 0.99, 0.95, 0.7, 0.4
# A search that keeps to a pattern is forgiven this share of its shortfall.
_FORGIVEN = 0.75
_SEARCHES_IN_A_PATTERN = 3
# No pattern excuses passing over a cell that is likelier than not.
_CLEAR_LEAD = 0.5


def grade_move(move: Move, odds: Odds) -> tuple[Grade, ...]:
    """A grade for each cell, given the odds of `move.chart`. A salvo's order makes no difference.

    A move of n cells is set against the n likeliest. Each chosen cell that is not among those is
    paired with one that was left out, the likeliest with the likeliest.
    """
    ranked = sorted(
        move.chart.unsearched, key=lambda cell: (-odds.chance(cell), cell not in move.cells)
    )
    ideal, others = ranked[: len(move.cells)], ranked[len(move.cells) :]
    passed_over = (cell for cell in ideal if cell not in move.cells)
    rivals = dict(zip((cell for cell in others if cell in move.cells), passed_over, strict=True))
    return tuple(_grade(move, odds, cell, rivals.get(cell, cell)) for cell in move.cells)


def _grade(move: Move, odds: Odds, cell: Cell, rival: Cell) -> Grade:
    chance, rival_chance = odds.chance(cell), odds.chance(rival)
    quality = chance / rival_chance if rival_chance else 1.0
    leaves_hit = hit_beside(move.chart, rival) is not None
    ground = Ground.LEFT_HIT if leaves_hit else Ground.LESS_LIKELY
    if quality >= (_BEST if odds.exact else _BEST_OF_ESTIMATES):
        verdict, ground = Verdict.BEST, Ground.LIKELIEST if chance else Ground.FORCED
    elif not chance and (proof := _why_empty(move.chart, cell, odds)):
        verdict, ground = Verdict.WASTED, proof
    elif chance and rival_chance <= _CLEAR_LEAD and not leaves_hit and _keeps_pattern(move, cell):
        verdict, ground = Verdict.SOUND, Ground.PATTERN
        quality += _FORGIVEN * (1 - quality)
    elif quality >= _SOUND:
        verdict = Verdict.SOUND
    else:
        verdict = Verdict.WEAK if quality >= _WEAK else Verdict.POOR
    return Grade(cell, verdict, ground, quality, chance, rival, rival_chance)


def _why_empty(chart: Chart, cell: Cell, odds: Odds) -> Ground | None:
    """The simplest proof that no ship is there. That sampling met none is no proof."""
    rules = chart.rules
    margins = {near for wreck in chart.wrecks for near in berth(wreck.ship, rules.spacing)}
    if cell in margins:
        return Ground.BESIDE_WRECK
    if cell in (ruled_out := chart.ruled_out()):
        return Ground.BESIDE_HIT
    closed = chart.water | margins | ruled_out
    shortest = min(map(rules.length_of, chart.afloat))
    ships = (ship for ship in all_ships(rules.size, shortest) if cell in ship.cells)
    if not any(closed.isdisjoint(ship.cells) for ship in ships):
        return Ground.NO_FIT
    return Ground.NO_LAYOUT if odds.exact else None


def _keeps_pattern(move: Move, cell: Cell) -> bool:
    """Whether the cell continues evenly spaced diagonals that some ship afloat has to cross.

    A checkerboard is the closest such pattern. Its cells are worth more than their chances say,
    because together they are sure to find the ship.
    """
    longest = max(map(move.chart.rules.length_of, move.chart.afloat))
    return any(
        len({(one.row + slant * one.column) % gap for one in (*earlier, cell)}) == 1
        for earlier in _precedents(move)
        for gap in range(2, longest + 1)
        for slant in (1, -1)
    )


def _precedents(move: Move) -> Iterator[tuple[Cell, ...]]:
    """The searches that may have set a pattern: the latest ones, or the salvo's own."""
    if move.hunted:
        yield move.hunted[-_SEARCHES_IN_A_PATTERN:]
    together = tuple(cell for cell in move.cells if not hit_beside(move.chart, cell))
    if len(together) >= _SEARCHES_IN_A_PATTERN:
        yield together
