"""The empty sea, which is the slowest position to count but looks the same eight ways round."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from games.engine.odds.counting import Case, Domain
from games.engine.odds.exact import Plan
from games.engine.odds.result import Tally
from games.engine.odds.symmetry import images


def count_opening(plan: Plan) -> Tally:
    """Count only one of each set of mirror images of the first ship, then mirror the result."""
    places = plan.position.places
    [((first, *others), _)] = plan.cases
    rows_by_images = defaultdict(list)
    for row in first.rows:
        shapes = [image.tobytes() for image in images(places.cells[row], places.size)]
        if shapes[0] == min(shapes):
            rows_by_images[len(set(shapes))].append(row)
    cases = [Case((Domain(np.array(rows)), *others), n) for n, rows in rows_by_images.items()]
    layouts, cells = replace(plan, cases=cases).count()
    mirrored = np.sum(images(np.array(cells, object), places.size), axis=0) // 8
    return Tally(layouts, mirrored.ravel().tolist())
