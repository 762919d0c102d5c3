"""Reasoning from a chart, which is all that a player sees, and so never from the hidden fleet."""

from collections.abc import Callable, Iterator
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


class Miss(NamedTuple):
    """The `step` shows that a cell was water or, failing that, that another was `certain`.

    There is none if that other cell was several steps away.
    """

    step: Step | None
    certain: Cell | None = None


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
    return next(_steps_from(Position.of(chart, shaded)), None)


@lru_cache(maxsize=256)
def explain_miss(chart: Chart, cell: Cell, shaded: frozenset[Cell] = frozenset()) -> Miss:
    """Say what `chart` showed before the search of `cell`, which found water."""
    bit, unshaded = mask_of([cell]), Position.of(chart, shaded - {cell})
    position = unshaded.shaded()
    direct = list(direct_steps(position))
    for step in (*steps_by(SHADING, unshaded), *direct):
        if step.mask & bit:
            return Miss(step._replace(mask=bit))
    if supposed := what_if(position, bit):
        return Miss(supposed)
    if sure := next((step for step in direct if step.is_ship), None):
        return Miss(sure, sure.cells[0])
    for earlier, step in enumerate(_steps_from(position)):
        if step.is_ship:
            return Miss(None if earlier else step, step.cells[0])
    return Miss(None)


def _steps_from(position: Position) -> Iterator[Step]:
    while step := _simplest(position := position.shaded(), Grade.WHAT_IF, _ANY_LENGTH):
        yield step
        position = position.knowing(step.mask, is_ship=step.is_ship)


def _simplest(position: Position, hardest: Grade, most_steps: int) -> Step | None:
    if step := next(direct_steps(position, hardest), None):
        return step
    return what_if(position, position.open, most_steps) if hardest is Grade.WHAT_IF else None
