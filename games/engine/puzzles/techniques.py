"""The techniques that need no supposing. Each yields every step that it sees in a position."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import and_, or_

from games.engine.puzzles.masks import runs_of, sides_of
from games.engine.puzzles.position import Place, Position
from games.engine.puzzles.steps import Grade, Step, Technique

Finder = Callable[[Position], Iterator[Step]]


def full_lines(position: Position) -> Iterator[Step]:
    for line, cells, total in position.frame.lines:
        if (cells & position.ship).bit_count() == total and cells & position.open:
            yield Step(Technique.FULL_LINE, False, cells & position.open, line)


def no_touching(position: Position) -> Iterator[Step]:
    for run in runs_of(position.ship):
        if water := position.around(run) & position.open:
            yield Step(Technique.NO_TOUCHING, False, water, at_mask=run)


def last_cells(position: Position) -> Iterator[Step]:
    for line, cells, total in position.frame.lines:
        if cells & position.open and (cells & ~position.water).bit_count() == total:
            yield Step(Technique.LAST_CELLS, True, cells & position.open, line)


def one_way_on(position: Position) -> Iterator[Step]:
    for run in position.begun if position.hit else ():
        ways = sides_of(run) & position.open
        if not run & ~position.hit and ways.bit_count() == 1:
            yield Step(Technique.ONE_WAY_ON, True, ways, at_mask=run)


def whole_ships(position: Position) -> Iterator[Step]:
    """Only paper needs this, as the game says when a ship is sunk."""
    for run in position.begun:
        if [run.bit_count()] == position.left[:1]:
            yield Step(Technique.WHOLE_SHIP, False, sides_of(run) & position.open, at_mask=run)


def only_places(position: Position) -> Iterator[Step]:
    for length in dict.fromkeys(position.left):
        count, places = position.left.count(length), position.places(length)
        for place in places if len(places) == count else ():
            if cells := place.cells & position.open:
                yield Step(
                    Technique.ONLY_PLACE,
                    True,
                    cells,
                    length=length,
                    ships_left=count,
                    place=place.ship,
                )


def no_fit(position: Position) -> Iterator[Step]:
    places = (place for length in set(position.left) for place in position.places(length))
    for run in runs_of(position.open & ~reduce(or_, (place.cells for place in places), 0)):
        yield Step(Technique.NO_FIT, False, run)


def either_way(position: Position) -> Iterator[Step]:
    for run in position.begun:
        lengths = {length for length in position.left if length >= run.bit_count()}
        places = [place for n in lengths for place in position.places(n) if place.cells & run]
        for is_ship, cells in _shared_by(places, position):
            yield Step(Technique.EITHER_WAY, is_ship, cells, at_mask=run)


def wherever(position: Position) -> Iterator[Step]:
    for length in dict.fromkeys(position.left):
        for is_ship, cells in _shared_by(position.places(length), position):
            yield Step(Technique.WHEREVER, is_ship, cells, length=length)


def _shared_by(places: list[Place], position: Position) -> Iterator[tuple[bool, int]]:
    """Yield the open cells that all these places cover, and then those that they all touch."""
    covered = reduce(and_, (place.cells for place in places), position.open)
    touched = reduce(and_, (place.margin for place in places), position.open)
    return (pair for pair in ((True, covered), (False, touched)) if places and pair[1])


SHADING: tuple[Finder, ...] = (full_lines, no_touching)
# These read a position that is shaded.
BY_GRADE: dict[Grade, tuple[Finder, ...]] = {
    Grade.COUNTING: (last_cells, one_way_on, whole_ships),
    Grade.FITTING: (only_places, no_fit),
    Grade.OVERLAPS: (either_way, wherever),
}


def steps_by(finders: Iterable[Finder], position: Position) -> Iterator[Step]:
    return (step for finder in finders for step in finder(position))


def direct_steps(position: Position, hardest: Grade = Grade.OVERLAPS) -> Iterator[Step]:
    """The simplest come first."""
    finders = (one for grade, some in BY_GRADE.items() if grade <= hardest for one in some)
    return steps_by(finders, position)
