"""A bounded search for one layout that fits a position: proof that it, or a cell, is possible."""

from collections.abc import Iterator

from games.engine.odds.position import Position


class OutOfStepsError(Exception):
    """The search stopped before it knew."""


class LayoutSearch:
    """Backtracking over bit masks. All its searches share one allowance of `steps`."""

    def __init__(self, position: Position, steps: int) -> None:
        self._steps = steps
        self._cells = position.places.cell_bits
        self._berths = position.places.berth_bits
        self._hits = sum(1 << column for column in position.hits.tolist())
        self._squadrons = position.squadrons

    def find(self, through: int | None = None) -> list[int] | None:
        """The places of a layout, with a ship on column `through` if given. None if none exists."""
        wanted = self._hits if through is None else self._hits | 1 << through
        options = [squadron.rows.tolist() for squadron in self._squadrons]
        return self._place([len(squadron.numbers) for squadron in self._squadrons], options, wanted)

    def _place(self, left: list[int], options: list[list[int]], wanted: int) -> list[int] | None:
        if wanted.bit_count() > sum(
            count * squadron.length for count, squadron in zip(left, self._squadrons, strict=True)
        ):
            return None
        if not any(left):
            return []
        for index, row, open_to_all in self._choices(left, options, wanted):
            self._steps -= sum(map(len, open_to_all)) + 20
            if self._steps < 0:
                raise OutOfStepsError
            fewer = [count - (other == index) for other, count in enumerate(left)]
            cells, berth = self._cells, self._berths[row]
            clear = [
                [other for other in rows if not cells[other] & berth] if count else []
                for count, rows in zip(fewer, open_to_all, strict=True)
            ]
            if all(len(rows) >= count for count, rows in zip(fewer, clear, strict=True)):
                rest = self._place(fewer, clear, wanted & ~cells[row])
                if rest is not None:
                    return [row, *rest]
        return None

    def _choices(
        self, left: list[int], options: list[list[int]], wanted: int
    ) -> Iterator[tuple[int, int, list[list[int]]]]:
        """Each squadron and place to try next, with the options that then stay open."""
        if wanted:
            yield from ((index, row, options) for index, row in self._covers(options, wanted))
            return
        index = min((i for i, count in enumerate(left) if count), key=lambda i: len(options[i]))
        for tried, row in enumerate(options[index], 1):
            # Ships of one squadron are interchangeable, so each takes a later place than the last.
            yield index, row, [*options[:index], options[index][tried:], *options[index + 1 :]]

    def _covers(self, options: list[list[int]], wanted: int) -> list[tuple[int, int]]:
        """The ways to cover whichever wanted cell has the fewest, those that cover most first."""
        cells = self._cells
        useful = [(i, row) for i, rows in enumerate(options) for row in rows if cells[row] & wanted]
        self._steps -= len(useful) * wanted.bit_count()
        ways = []
        remaining = wanted
        while remaining:
            bit = remaining & -remaining
            remaining ^= bit
            ways.append([(index, row) for index, row in useful if cells[row] & bit])
        return sorted(min(ways, key=len), key=lambda way: -(cells[way[1]] & wanted).bit_count())
