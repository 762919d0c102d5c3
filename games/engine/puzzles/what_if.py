"""Supposing something of one cell, and following it until a rule breaks."""

from games.engine.puzzles.masks import bits_of, cells_of
from games.engine.puzzles.position import Position
from games.engine.puzzles.steps import Breach, DeadEnd, Step, Technique
from games.engine.puzzles.techniques import last_cells, one_way_on, steps_by

# A person can hold this many steps in their head, between the supposition and its dead end.
SHORT = 2


def what_if(position: Position, cells: int, most_steps: int = SHORT) -> Step | None:
    """Find the shortest what-if that settles one of these cells."""
    # Each supposes the opposite of its step, and all advance together.
    trials = [
        (Step(Technique.WHAT_IF, is_ship, cell), position.knowing(cell, is_ship=not is_ship))
        for is_ship in (True, False)
        for cell in bits_of(cells)
    ]
    for _length in range(most_steps + 1):
        going_on = []
        for step, unshaded in trials:
            supposed = unshaded.shaded()
            if end := dead_end(supposed):
                return step._replace(dead_end=end)
            if forced := next(steps_by((last_cells, one_way_on), supposed), None):
                longer = step._replace(chain=(*step.chain, forced))
                going_on.append((longer, supposed.knowing(forced.mask, is_ship=True)))
        trials = going_on
    return None


def dead_end(position: Position) -> DeadEnd | None:
    """Name a rule that can no longer be met. Shading keeps a step from breaking the others."""
    not_water = ~position.water
    for line, cells, total in position.frame.lines:
        if (cells & not_water).bit_count() < total:
            return DeadEnd(Breach.LINE_SHORT, line)
    return _dead_end_of_ships(position)


def _dead_end_of_ships(position: Position) -> DeadEnd | None:
    fleet, lengths = position.frame.fleet, [run.bit_count() for run in position.whole]
    for run, length in zip(position.whole, lengths, strict=True):
        if not run & ~position.hit:
            return DeadEnd(Breach.NO_WAY_ON, cell=cells_of(run)[0])
        if length > fleet[0]:
            return DeadEnd(Breach.TOO_LONG, cell=cells_of(run)[0])
        if lengths.count(length) > fleet.count(length):
            return DeadEnd(Breach.TOO_MANY, length=length)
    longest = max(position.left, default=0)
    for run in position.begun:
        if run.bit_count() > longest:
            return DeadEnd(Breach.TOO_LONG, cell=cells_of(run)[0])
    if longest and not any(position.find_places(longest)):
        return DeadEnd(Breach.NO_PLACE, length=longest)
    return None
