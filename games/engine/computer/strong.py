"""How Hard and Expert search: by the odds, tilted toward finding the smallest ship early."""

from itertools import islice
from random import Random

import numpy as np

from games.engine.chart import Chart
from games.engine.computer.chances import Chances, Forecast
from games.engine.computer.patterns import cover_cells, lattice_cells
from games.engine.geometry import Cell, all_cells
from games.engine.odds.places import Matrix
from games.engine.odds.position import Position
from games.engine.odds.witness import LayoutSearch, OutOfStepsError
from games.engine.rules import Spacing

# Long ships turn up during the hunt for short ones, so finding a short one is worth more.
_WORTH_BY_LENGTH = {1: 0.5, 2: 3.0, 3: 1.5, 4: 0.7}
_WORTH_OF_LONGER = 0.5
_COVER_BONUS = 0.5
_COVER_BONUS_WITH_HITS = 0.15
_LATTICE_BONUS = 0.2
# Cells within this share of the best score are equally good, which varies the play.
_TOLERANCE = 0.01
_OPENING_TOLERANCE = 0.03
# The rest of a salvo is chosen as if a cell less likely than this had been water.
_PRESUMED_WATER = 0.35
# These two bound the work of a move: ways to explain the hits, and steps of the layout search.
_MOST_EXPLANATIONS = 300
_PROOF_STEPS = 4_000


def strong_cells(chart: Chart, count: int, rng: Random, habits: Matrix) -> tuple[Cell, ...]:
    """`habits` weighs each place by how much the other side favours it."""
    cells = all_cells(chart.rules.size)
    position = Position.of(chart)
    forecast = Forecast(position, habits, _MOST_EXPLANATIONS, rng)
    search = LayoutSearch(position, _PROOF_STEPS)
    is_candidate = np.ones(len(position.options), np.float32) @ position.cells > 0
    is_candidate[position.hits] = False
    tolerance = _TOLERANCE if chart.searched else _OPENING_TOLERANCE
    chosen: list[Cell] = []
    chances = None
    while len(chosen) < count and is_candidate.any():
        if chances is None:
            chances = forecast.chances()
            scores = _scores(forecast, chances)
        column = _pick(np.where(is_candidate, scores, -1), tolerance, rng)
        is_candidate[column] = False
        if _may_hold_ship(search, column):
            chosen.append(cells[column])
            if len(chosen) < count and chances.total[column] < _PRESUMED_WATER:
                forecast.presume_water(column)
                chances = None
    # A salvo must be full even when fewer cells than that can hold a ship.
    spare = (cell for cell in cells if cell not in chart.searched and cell not in chosen)
    return (*chosen, *islice(spare, count - len(chosen)))


def _scores(forecast: Forecast, chances: Chances) -> Matrix:
    position = forecast.position
    is_hunting = not len(position.hits)
    if is_hunting:
        worth = [_WORTH_BY_LENGTH.get(s.length, _WORTH_OF_LONGER) for s in position.squadrons]
        # Where ships may not touch, a long one also clears a wide margin, so the gap is smaller.
        power = 1 if position.places.spacing is Spacing.TOUCHING else 0.5
        scores = np.array(worth, np.float32) ** power @ chances.unhit
    else:
        scores = chances.total
    smallest = position.squadrons[-1]
    rows = forecast.open_rows(len(position.squadrons) - 1)
    if smallest.length == 2:
        bonus = _COVER_BONUS if is_hunting else _COVER_BONUS_WITH_HITS
        scores[cover_cells(position.places, rows)] *= 1 + bonus
    elif smallest.length > 2 and is_hunting:
        scores[lattice_cells(position.places, rows, smallest.length)] *= 1 + _LATTICE_BONUS
    return scores


def _pick(scores: Matrix, tolerance: float, rng: Random) -> int:
    return int(rng.choice(np.flatnonzero(scores >= scores.max() * (1 - tolerance)).tolist()))


def _may_hold_ship(search: LayoutSearch, column: int) -> bool:
    """The chances overlook some clashes, so a cell has to be shown to fit a whole layout."""
    try:
        return search.can_cover(column)
    except OutOfStepsError:
        return True
