"""Making a puzzle of a given size, which needs exactly a given grade of reasoning."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from itertools import islice
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from games.engine.arrangement import scatter_fleet
from games.engine.chart import Chart
from games.engine.fleet import Fleet, opening_chart
from games.engine.puzzles.layouts import layouts_from
from games.engine.puzzles.masks import bits_of, cells_of, mask_of
from games.engine.puzzles.position import Position
from games.engine.puzzles.reasoning import Reasoning, reason_from
from games.engine.puzzles.steps import Grade
from games.engine.rules import Rules, Spacing
from games.engine.totals import lines_through

FEWEST_GIVEN = 2
# Counting gets further with full and empty lines, so it takes the most uneven of several fleets.
_DRAWS = {Grade.COUNTING: 6, Grade.FITTING: 2, Grade.OVERLAPS: 1, Grade.WHAT_IF: 1}


class Size(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


_APART = Rules(spacing=Spacing.CORNERS_CLEAR)
SIZES: Mapping[Size, Rules] = MappingProxyType(
    {
        Size.SMALL: replace(_APART, size=6, fleet=(3, 2, 2, 1, 1, 1)),
        Size.MEDIUM: replace(_APART, size=8, fleet=(4, 3, 3, 2, 2, 2, 1, 1, 1)),
        Size.LARGE: replace(_APART, size=10, fleet=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1)),
    }
)


class Puzzle(NamedTuple):
    """`Game.hunt(*puzzle)` plays it."""

    rules: Rules
    fleet: Fleet

    @property
    def chart(self) -> Chart:
        return opening_chart(self.rules, self.fleet)


def make_puzzle(size: Size, grade: Grade, seed: int | str) -> Puzzle:
    """The same seed gives the same puzzle. It needs that grade both in play and on paper."""
    rules, grade, rng = SIZES[size].as_hunt(), Grade(grade), Random(seed)
    while True:
        fleets = [scatter_fleet(rules, rng) for _draw in range(_DRAWS[grade])]
        fleet = max(fleets, key=_unevenness)
        maker = _Maker(Puzzle(replace(rules, given=()), fleet))
        given = maker.clues(grade, rng)
        if given and maker.in_play(given, grade).grade is grade and maker.has_one_layout(given):
            return Puzzle(replace(rules, given=cells_of(given)), fleet)


def grade_in_play(puzzle: Puzzle) -> Grade | None:
    """Hearing which ships are sunk can make a puzzle easier than it is on paper."""
    return _Maker(puzzle).in_play(0, Grade.WHAT_IF).grade


def _unevenness(fleet: Fleet) -> int:
    lines = Counter(line for ship in fleet for cell in ship.cells for line in lines_through(cell))
    return sum(total**2 for total in lines.values())


class _Maker:
    """It knows the fleet, and tries what reasoning makes of one set of given cells or another."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.start = Position.of(puzzle.chart)
        self.ships = [mask_of(ship.cells) for ship in puzzle.fleet]
        self.most_given = puzzle.rules.size // 2 + 1

    def clues(self, grade: Grade, rng: Random) -> int:
        """Give a cell wherever reasoning stops, and take back each that can be done without."""
        # A what-if that finds nothing is the slowest step, so it is left for the taking back.
        direct, given, ship = min(grade, Grade.OVERLAPS), 0, sum(self.ships)
        while cells := list(bits_of(self.on_paper(given, direct).open_mask)):
            if given.bit_count() > self.most_given:
                return 0
            given |= rng.choices(cells, [3 if cell & ship else 1 for cell in cells])[0]
        for cell in bits_of(given):
            if given.bit_count() > FEWEST_GIVEN and self.on_paper(given ^ cell, grade).is_complete:
                given ^= cell
        return given if FEWEST_GIVEN <= given.bit_count() <= self.most_given else 0

    def on_paper(self, given: int, hardest: Grade) -> Reasoning:
        return reason_from(self._opening(given), hardest)

    def in_play(self, given: int, hardest: Grade) -> Reasoning:
        return reason_from(self._opening(given), hardest, self._answered)

    def has_one_layout(self, given: int) -> bool:
        """It must, even for a reader who does not think that a cross means "not sunk"."""
        known = self._opening(given)
        loose = Position(known.frame, known.ship, known.water, 0, known.sunk)
        return len(list(islice(layouts_from(loose), 2))) == 1

    def _opening(self, given: int) -> Position:
        found = given & sum(self.ships)
        known = self.start.knowing(found, is_ship=True).knowing(given ^ found, is_ship=False)
        return self._answered(known)

    def _answered(self, position: Position) -> Position:
        sunk = sum(ship for ship in self.ships if not ship & ~position.ship)
        return Position(position.frame, position.ship, position.water, position.ship & ~sunk, sunk)
