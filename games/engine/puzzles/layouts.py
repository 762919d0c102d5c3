"""Every layout that fits a puzzle, found by trying each ship in each place."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from games.engine.chart import Chart
from games.engine.errors import EngineError
from games.engine.fleet import Fleet
from games.engine.geometry import Ship
from games.engine.puzzles.masks import runs_of
from games.engine.puzzles.position import Place, Position

# About ten seconds, in which the totals of a Large puzzle give thousands of layouts.
MOST_TRIES = 1_000_000


@dataclass(eq=False)
class TooOpenError(EngineError):
    """The search gave up before it had found every layout."""


def layouts_of(chart: Chart) -> Iterator[Fleet]:
    """Yield each layout once, as ships of one length are alike, or raise a TooOpenError."""
    for ships in layouts_from(Position.of(chart)):
        spare = list(ships)
        yield tuple(_take(spare, length) for length in chart.rules.fleet)


def layouts_from(position: Position) -> Iterator[tuple[Ship, ...]]:
    """The longest ship of each comes first."""
    return _Search(position).layouts()


def _take(ships: list[Ship], length: int) -> Ship:
    return ships.pop([ship.length for ship in ships].index(length))


class _Search:
    """It uses no technique, so that each can be checked against it."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.tries = count()
        self.lines = [(cells, total) for _line, cells, total in start.frame.lines]
        wrecks = set(runs_of(start.sunk))
        self.places = {
            length: [
                place
                for place in places
                if not place.margin & start.ship
                and place.cells & ~start.hit
                and (place.cells in wrecks or not place.cells & start.sunk)
            ]
            for length, places in start.frame.places.items()
        }

    def layouts(self) -> Iterator[tuple[Ship, ...]]:
        fleet, start = self.start.frame.fleet, self.start
        if sum(total for _cells, total in self.lines) == 2 * sum(fleet):
            yield from self._lay(fleet, self.places[fleet[0]], 0, start.frame.sea & ~start.water)

    def _lay(
        self, lengths: tuple[int, ...], places: list[Place], laid: int, free: int
    ) -> Iterator[tuple[Ship, ...]]:
        """Lay the first of `lengths` in each of its `places`, and then the others."""
        rest = lengths[1:]
        places = [place for place in places if place.cells & free == place.cells]
        for position, place in enumerate(places, 1):
            if next(self.tries) > MOST_TRIES:
                raise TooOpenError
            ships = laid | place.cells
            room = self._room(ships, free & ~(place.cells | place.margin) if rest else 0)
            if room is None:
                continue
            if not rest:
                yield (place.ship,)
                continue
            onward = places[position:] if rest[0] == lengths[0] else self.places[rest[0]]
            for others in self._lay(rest, onward, ships, room):
                yield place.ship, *others

    def _room(self, ships: int, free: int) -> int | None:
        """Take the full lines out of `free`, or return None if the clues can no longer be met."""
        for cells, total in self.lines:
            if (found := (cells & ships).bit_count()) == total:
                free &= ~cells
            elif found > total:
                return None
        possible = ships | free
        is_short = any((cells & possible).bit_count() < total for cells, total in self.lines)
        return None if is_short or self.start.ship & ~possible else free
