"""The empty sea, which is the slowest position to count but looks the same eight ways round."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from games.engine.odds.counting import Case, Domain
from games.engine.odds.exact import Plan
from games.engine.odds.result import Tally


def count_opening(plan: Plan) -> Tally:
    """Count only one of each set of mirror images of the first ship, then mirror the result."""
    places = plan.position.places
    [((first, *others), _)] = plan.cases
    rows_by_images = defaultdict(list)
    for row in first.rows:
        images = [image.tobytes() for image in _images(places.cells[row], places.size)]
        if images[0] == min(images):
            rows_by_images[len(set(images))].append(row)
    cases = [Case((Domain(np.array(rows)), *others), n) for n, rows in rows_by_images.items()]
    layouts, cells = replace(plan, cases=cases).count()
    mirrored = np.sum(_images(np.array(cells, object), places.size), axis=0) // 8
    return Tally(layouts, mirrored.ravel().tolist())


def _images(cells: NDArray[np.generic], size: int) -> list[NDArray[np.generic]]:
    """The eight turns and reflections of a sea, starting with the sea itself."""
    grid = cells.reshape(size, size)
    return [
        side[::down, ::across] for side in (grid, grid.T) for down in (1, -1) for across in (1, -1)
    ]
