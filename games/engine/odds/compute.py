"""From a chart to its odds, by the cheapest method that gives the best answer."""

from dataclasses import replace
from math import factorial, prod
from threading import Lock

import numpy as np

from games.engine.chart import Chart
from games.engine.odds.checks import check_marks, check_options
from games.engine.odds.errors import NoLayoutError
from games.engine.odds.exact import Plan, plan_count
from games.engine.odds.opening import count_opening
from games.engine.odds.position import Position
from games.engine.odds.result import Odds, Tally
from games.engine.odds.sampling import estimate
from games.engine.odds.symmetry import evened
from games.engine.odds.witness import LayoutSearch, OutOfStepsError
from games.engine.rules import Rules

# Limits are amounts of work, not of time, so that a chart has the same odds on any machine.
_MOST_WORK = 20_000_000_000
_WORK_WORTH_SAVING = 150_000_000  # Less is done sooner than an earlier position is set up again.
_SEARCH_STEPS = 400_000
_CHARTS_REMEMBERED = 512

_recent: dict[Chart, Odds] = {}
_recent_lock = Lock()


def compute_odds(chart: Chart) -> Odds:
    """Exact where that takes a bounded time, and otherwise estimated. Or an ImpossibleChartError.

    The positions of a game are quickest in the order played, as each can build on the one before.
    """
    rules = chart.rules
    chart = replace(chart, rules=Rules(size=rules.size, fleet=rules.fleet, spacing=rules.spacing))
    odds = _recent.get(chart) or _compute(chart)
    with _recent_lock:
        _recent.pop(chart, None)
        _recent[chart] = odds
        if len(_recent) > _CHARTS_REMEMBERED:
            del _recent[next(iter(_recent))]
    return odds


def forget_odds() -> None:
    """Empty the cache, so that a benchmark or a test starts cold."""
    with _recent_lock:
        _recent.clear()


def _compute(chart: Chart) -> Odds:
    check_marks(chart)
    position = Position.of(chart)
    check_options(position)
    if plan := plan_count(position, _MOST_WORK):
        tally = _count(chart, plan)
    elif sampled := estimate(position):
        tally = evened(sampled, chart)
    else:
        tally = _any_layout(position)
    if not tally.layouts:
        raise NoLayoutError
    size, cells = chart.rules.size, list(tally.cells)
    for wreck in chart.wrecks:
        for cell in wreck.ship.cells:
            cells[position.places.column_of(cell)] = tally.layouts
    rows = tuple(tuple(cells[start : start + size]) for start in range(0, size * size, size))
    return Odds(tally.layouts, rows, exact=plan is not None)


def _count(chart: Chart, plan: Plan) -> Tally:
    if not chart.searched:
        return count_opening(plan)
    if plan.work < _WORK_WORTH_SAVING:
        return plan.count()
    return _update_earlier(chart, plan) or plan.count()


def _update_earlier(chart: Chart, afresh: Plan) -> Tally | None:
    """If the odds before some water are known, take out the layouts that had a ship there."""
    for cell in chart.water:
        earlier = replace(chart, water=chart.water - {cell})
        if (odds := _recent.get(earlier)) and odds.exact:
            position = Position.of(earlier)
            covered = np.append(position.hits, position.places.column_of(cell))
            if plan := plan_count(replace(position, hits=covered), afresh.work):
                known = Tally(odds.layouts, [count for row in odds.cell_layouts for count in row])
                return known.plus(plan.count(), times=-1)
            break
    return None


def _any_layout(position: Position) -> Tally:
    """For layouts so rare that sampling met none: one of them is all that there is to go by."""
    try:
        rows = LayoutSearch(position, _SEARCH_STEPS).find()
    except OutOfStepsError:
        raise NoLayoutError(proven=False) from None
    if rows is None:
        raise NoLayoutError
    swaps = prod(factorial(len(squadron.numbers)) for squadron in position.squadrons)
    return Tally(swaps, [swaps * int(count) for count in position.places.cells[rows].sum(axis=0)])
