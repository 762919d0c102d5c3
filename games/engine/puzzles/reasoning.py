"""Reasoning from a chart, which is all that a player sees, and so never from the hidden fleet."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from games.engine.chart import Chart
from games.engine.geometry import Cell
from games.engine.puzzles.masks import cells_of, mask_of
from games.engine.puzzles.position import Position
from games.engine.puzzles.steps import Grade, Step
from games.engine.puzzles.techniques import SHADING, direct_steps, steps_by
from games.engine.puzzles.what_if import SHORT, dead_end, what_if

# A player who has left the maker's path may be further from a dead end than the maker was.
_ANY_LENGTH = 40


class Reasoning(NamedTuple):
    """Unless it `is_complete`, the named techniques could go no further than these `steps`."""

    steps: tuple[Step, ...]
    is_complete: bool
    open_mask: int

    @property
    def grade(self) -> Grade | None:
        grades = (step.technique.grade for step in self.steps)
        return max(grades, default=Grade.COUNTING) if self.is_complete else None


def reason(chart: Chart, hardest: Grade = Grade.WHAT_IF) -> Reasoning:
    """Work through a puzzle as on paper, always by the simplest step. Shading is left unsaid."""
    return reason_from(Position.of(chart), hardest)


def reason_from(
    position: Position, hardest: Grade, answer: Callable[[Position], Position] = lambda same: same
) -> Reasoning:
    """In play, the game has an `answer` to each ship cell: hit or sunk."""
    steps, position = [], position.shaded()
    while step := _simplest(position, hardest, SHORT):
        steps.append(step)
        position = answer(position.knowing(step.mask, is_ship=step.is_ship)).shaded()
    is_complete = not (position.open or position.left or position.is_crowded or dead_end(position))
    return Reasoning(tuple(steps), is_complete, position.open)


def ruled_out(chart: Chart) -> frozenset[Cell]:
    """List the unsearched cells that a full line or a ship rules out."""
    position = Position.of(chart)
    return frozenset(cells_of(position.shaded().water & position.open))


@lru_cache(maxsize=256)
def next_step(chart: Chart, shaded: frozenset[Cell] = frozenset()) -> Step | None:
    """Find the simplest step, given the cells that earlier steps have `shaded`."""
    return _simplest(Position.of(chart, shaded).shaded(), Grade.WHAT_IF, _ANY_LENGTH)


@lru_cache(maxsize=256)
def explain_miss(chart: Chart, cell: Cell, shaded: frozenset[Cell] = frozenset()) -> Step | None:
    """Find the step that showed `cell` to be water, or else another that `chart` allowed."""
    bit, unshaded = mask_of([cell]), Position.of(chart, shaded - {cell})
    position = unshaded.shaded()
    direct = list(direct_steps(position))
    for step in (*steps_by(SHADING, unshaded), *direct):
        if step.mask & bit:
            return step._replace(mask=bit)
    return (
        what_if(position, bit)
        or next((step for step in direct if step.is_ship), None)
        or _simplest(position, Grade.WHAT_IF, _ANY_LENGTH)
    )


def _simplest(position: Position, hardest: Grade, most_steps: int) -> Step | None:
    if step := next(direct_steps(position, hardest), None):
        return step
    return what_if(position, position.open, most_steps) if hardest is Grade.WHAT_IF else None
