"""The heat map: each unsearched cell's chance, as a number and a shade."""

from math import ceil

from django.utils.translation import gettext as _

from games.engine.chart import Chart
from games.engine.odds import Odds
from games.play.grids import Grid
from games.play.wording import listed
from games.review.positions import throttled_odds

_SHADES = 6
_MOST_NAMED = 4


def draw_heat(grid: Grid, chart: Chart) -> str:
    """Draw the odds of a chart from a real game, and say where they are best. Or a BusyError."""
    return draw_odds(grid, chart, throttled_odds(chart, None))


def draw_odds(grid: Grid, chart: Chart, odds: Odds) -> str:
    chances = {cell: odds.chance(cell) for cell in chart.unsearched}
    best = max(chances.values(), default=0)
    likeliest = [cell for cell, chance in chances.items() if chance == best > 0]
    for cell, chance in chances.items():
        # Squared, or the gentle slopes of an early sea would all take the darkest shades.
        shade = ceil(_SHADES * (chance / best) ** 2) if chance else 0
        look = f"heat h{shade} likeliest" if cell in likeliest else f"heat h{shade}"
        grid.mark([cell], chance=percent(chance), extra_look=look)
    if not likeliest:
        return _("Every ship has been found.")
    names = [grid.axes.name(cell) for cell in likeliest[:_MOST_NAMED]]
    if others := len(likeliest) - len(names):
        names.append(_("%(count)d more") % {"count": others})
    if odds.exact:
        message = _("Likeliest: %(cells)s, at %(chance)s.")
    else:
        message = _("Likeliest: %(cells)s, at about %(chance)s (an estimate).")
    return message % {"cells": listed(names), "chance": percent(best)}


def percent(chance: float) -> str:
    """Rounding never makes the possible look impossible, or the likely look certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return f"{min(chance, 0.99):.0%}" if chance < 1 else "100%"
