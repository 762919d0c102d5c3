"""The heat map: each unsearched cell's chance, as a number and a shade."""

from collections.abc import Collection
from math import ceil

from django.utils.translation import gettext as _

from games.analysis.asking import odds_for
from games.analysis.orders import Asker
from games.engine.axes import Axes
from games.engine.chart import Chart
from games.engine.geometry import Cell
from games.engine.odds import Odds
from games.engine.review import figure, ranked
from games.play.grids import Grid
from games.play.wording import listed

_SHADES = 6
_MOST_NAMED = 4


def draw_heat(grid: Grid, chart: Chart, asker: Asker, count: int = 1) -> str:
    """Draw the odds of a chart from a real game, and say where they are best. Or a BusyError."""
    return draw_odds(grid, chart, odds_for(chart, asker), count)


def draw_odds(
    grid: Grid, chart: Chart, odds: Odds, count: int = 1, chosen: Collection[Cell] = ()
) -> str:
    """For a salvo of `count` cells, that many are marked and named. `chosen` ones win a tie."""
    cells = ranked(chart, odds, chosen)
    best = odds.chance(cells[0]) if cells else 0
    equals = [cell for cell in cells if odds.chance(cell) == best > 0]
    likeliest = cells[:count] if count > 1 else equals
    for cell in cells:
        # Squared, or the gentle slopes of an early sea would all take the darkest shades.
        shade = ceil(_SHADES * (odds.chance(cell) / best) ** 2) if best else 0
        look = f"heat h{shade} likeliest" if cell in likeliest else f"heat h{shade}"
        grid.mark([cell], chance=percent(odds.chance(cell)), extra_look=look)
    if not best:
        return _("Every ship has been found.")
    return (_name_group if count > 1 else _name_equals)(likeliest, odds, grid.axes)


def percent(chance: float) -> str:
    shown = figure(chance)
    return "<1%" if 0 < shown < 1 else f"{shown}%"


def _name_equals(cells: list[Cell], odds: Odds, axes: Axes) -> str:
    names = list(map(axes.name, cells[:_MOST_NAMED]))
    if others := len(cells) - len(names):
        names.append(_("%(count)d more") % {"count": others})
    if odds.exact:
        message = _("Likeliest: %(cells)s, at %(chance)s.")
    else:
        message = _("Likeliest: %(cells)s, at about %(chance)s (an estimate).")
    return message % {"cells": listed(names), "chance": percent(odds.chance(cells[0]))}


def _name_group(cells: list[Cell], odds: Odds, axes: Axes) -> str:
    if odds.exact:
        message = _("Likeliest: %(cells)s, as a salvo.")
    else:
        message = _("Likeliest: %(cells)s, as a salvo (an estimate).")
    return message % {"cells": listed(map(axes.name, cells))}
