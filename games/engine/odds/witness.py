"""A bounded search for one layout that fits a position: proof that it, or a cell, is possible."""

from collections.abc import Iterator
from functools import reduce
from operator import mul, or_

import numpy as np

from games.engine.odds.places import as_bits, set_bits
from games.engine.odds.position import Position


class OutOfStepsError(Exception):
    """The search stopped before it knew."""


class LayoutSearch:
    """Backtracking, with a squadron's open places as the bits of an integer.

    All its searches share one allowance of `steps`.
    """

    def __init__(self, position: Position, steps: int) -> None:
        self._steps = steps
        self._seen_covered = 0
        self._places = position.places
        self._hits = sum(1 << column for column in position.hits.tolist())
        self._lengths = [squadron.length for squadron in position.squadrons]
        self._counts = [len(squadron.numbers) for squadron in position.squadrons]
        is_open = np.zeros((len(self._counts), len(self._places.ships)), np.bool_)
        is_open[position.owners, position.options] = True
        self._options = list(map(as_bits, is_open))

    def find(self) -> list[int] | None:
        """The places of a layout, or None if there is none."""
        return self._place(self._counts, self._options, self._hits)

    def can_cover(self, column: int) -> bool:
        """Whether any layout has a ship on this cell."""
        cell = 1 << column
        if not self._seen_covered & cell:
            for row in self._place(self._counts, self._options, self._hits | cell) or ():
                self._seen_covered |= self._places.cell_bits[row]
        return bool(self._seen_covered & cell)

    def _place(self, left: list[int], options: list[int], wanted: int) -> list[int] | None:
        self._steps -= len(left) + wanted.bit_count()
        if self._steps < 0:
            raise OutOfStepsError
        if wanted.bit_count() > sum(map(mul, left, self._lengths)):
            return None
        if any(rows.bit_count() < count for rows, count in zip(options, left, strict=True)):
            return None
        if not any(left):
            return []
        options = [rows if count else 0 for rows, count in zip(options, left, strict=True)]
        for index, row in self._covers(options, wanted) if wanted else _tightest(options):
            fewer = [*left[:index], left[index] - 1, *left[index + 1 :]]
            clear = self._places.clear_of(row)
            uncovered = wanted & ~self._places.cell_bits[row]
            rest = self._place(fewer, [rows & clear for rows in options], uncovered)
            if rest is not None:
                return [row, *rest]
            # Ships of one squadron are interchangeable, so none of them need try this place again.
            options[index] &= ~(1 << row)
        return None

    def _covers(self, options: list[int], wanted: int) -> list[tuple[int, int]]:
        """The ways to cover whichever wanted cell has the fewest, those that cover most first."""
        places, anywhere = self._places, reduce(or_, options)
        fewest = min((anywhere & places.through[c] for c in set_bits(wanted)), key=int.bit_count)
        ways = [(i, row) for i, rows in enumerate(options) for row in set_bits(rows & fewest)]
        return sorted(ways, key=lambda way: -(places.cell_bits[way[1]] & wanted).bit_count())


def _tightest(options: list[int]) -> Iterator[tuple[int, int]]:
    """The places of the squadron that has the fewest."""
    _, index = min((rows.bit_count(), index) for index, rows in enumerate(options) if rows)
    return ((index, row) for row in set_bits(options[index]))
