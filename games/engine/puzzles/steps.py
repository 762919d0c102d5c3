"""One step of reasoning, the technique that it takes, and how hard that is."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from games.engine.geometry import Cell, Ship
from games.engine.puzzles.masks import cells_of
from games.engine.totals import Line


class Grade(IntEnum):
    COUNTING = 1
    FITTING = 2
    OVERLAPS = 3
    WHAT_IF = 4


class Technique(StrEnum):
    """The simplest come first. docs/puzzles.md explains each."""

    FULL_LINE = "full-line"
    NO_TOUCHING = "no-touching"
    LAST_CELLS = "last-cells"
    ONE_WAY_ON = "one-way-on"
    WHOLE_SHIP = "whole-ship"
    ONLY_PLACE = "only-place"
    NO_FIT = "no-fit"
    EITHER_WAY = "either-way"
    WHEREVER = "wherever"
    WHAT_IF = "what-if"

    @property
    def grade(self) -> Grade:
        return _HARDER.get(self, Grade.COUNTING)


_HARDER = {
    Technique.ONLY_PLACE: Grade.FITTING,
    Technique.NO_FIT: Grade.FITTING,
    Technique.EITHER_WAY: Grade.OVERLAPS,
    Technique.WHEREVER: Grade.OVERLAPS,
    Technique.WHAT_IF: Grade.WHAT_IF,
}


class Breach(StrEnum):
    """A supposition can break the rules in these ways."""

    LINE_SHORT = "line-short"
    NO_WAY_ON = "no-way-on"
    TOO_MANY = "too-many"
    TOO_LONG = "too-long"
    NO_PLACE = "no-place"


class DeadEnd(NamedTuple):
    breach: Breach
    line: Line | None = None
    cell: Cell | None = None
    length: int = 0


class Step(NamedTuple):
    """It shows that its `cells` hold a ship, if it `is_ship`, and otherwise that they are water.

    It argues from a `line`, from the ship cells `at` which it looks, or from the `ships_left` of
    one `length`, one of which has this `place`. A what-if supposes the opposite, and follows a
    `chain` of steps to a `dead_end`.
    """

    technique: Technique
    is_ship: bool
    mask: int
    line: Line | None = None
    at_mask: int = 0
    length: int = 0
    ships_left: int = 0
    place: Ship | None = None
    chain: tuple["Step", ...] = ()
    dead_end: DeadEnd | None = None

    @property
    def cells(self) -> tuple[Cell, ...]:
        return cells_of(self.mask)

    @property
    def at(self) -> tuple[Cell, ...]:
        return cells_of(self.at_mask)
