"""A square sea looks the same eight ways round, and some positions on it do too."""

import numpy as np
from numpy.typing import NDArray

from games.engine.chart import Chart
from games.engine.odds.result import Tally


def images(cells: NDArray[np.generic], size: int) -> list[NDArray[np.generic]]:
    """The eight turns and reflections of a sea, starting with the sea itself."""
    grid = cells.reshape(size, size)
    return [
        side[::down, ::across] for side in (grid, grid.T) for down in (1, -1) for across in (1, -1)
    ]


def evened(estimate: Tally, chart: Chart) -> Tally:
    """Cells that mirror each other on the chart have one true count, so they get their mean."""
    size = chart.rules.size
    marks = np.full((size, size), "", object)
    for cell in chart.water:
        marks[cell.row, cell.column] = "water"
    for cell, number in chart.hits:
        marks[cell.row, cell.column] = f"hit {number}"
    for wreck in chart.wrecks:
        for cell in wreck.ship.cells:
            marks[cell.row, cell.column] = "sunk"
    pairs = zip(images(marks, size), images(np.array(estimate.cells, object), size), strict=True)
    alike = [counts for image, counts in pairs if np.array_equal(image, marks)]
    means = (np.sum(alike, axis=0) + len(alike) // 2) // len(alike)
    return Tally(estimate.layouts, means.ravel().tolist())
