"""Laying out a fleet, or the rest of one, at random and in bounded time."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from random import Random
from typing import NamedTuple

from games.engine.errors import NoRoomError
from games.engine.fleet import Draft, Fleet, placed_ships
from games.engine.geometry import Cell, Ship, all_ships
from games.engine.rules import Rules, Spacing, berth

# The tightest preset accepts one draw in twenty, so a preset never runs out of these.
UNIFORM_DRAWS = 2_000
# Each restart of the search may look at this many placements.
SEARCH_BUDGETS = (20_000,) * 20 + (1_000_000,)


class _Option(NamedTuple):
    """A place for a ship, with its cells and its berth as bit masks."""

    ship: Ship
    cells: int
    berth: int


def arrange_fleet(rules: Rules, rng: Random, draft: Draft = ()) -> Fleet:
    """A legal fleet that keeps the ships of `draft`, or a NoRoomError.

    It is uniform over all legal layouts, unless they are so rare that a search has to find one.
    """
    kept, taken = placed_ships(draft), _taken_by(rules, draft)
    missing = [number for number in rules.ship_numbers if number not in kept]
    missing.sort(key=rules.length_of, reverse=True)
    lengths = [rules.length_of(number) for number in missing]
    options = {
        length: _clear_of(taken, _options(rules.size, length, rules.spacing)) for length in lengths
    }
    if not all(options.values()):
        raise NoRoomError
    found = _draw_uniformly(lengths, options, rng)
    if found is None:
        found = _search_with_restarts(lengths, options, rng)
    ships = kept | dict(zip(missing, found, strict=True))
    return tuple(ships[number] for number in rules.ship_numbers)


def leaves_room(rules: Rules, draft: Draft) -> bool:
    """False when the ships placed so far are proven to leave no room for the rest."""
    try:
        arrange_fleet(rules, Random(0), draft)
    except NoRoomError as error:
        return not error.proven
    return True


def has_place_for(rules: Rules, draft: Draft, number: int) -> bool:
    """Whether ship `number`, on its own, still fits among the placed ships."""
    options = _options(rules.size, rules.length_of(number), rules.spacing)
    return bool(_clear_of(_taken_by(rules, draft), options))


def finish_fleet(rules: Rules, rng: Random, draft: Draft) -> Fleet:
    """Fill in the missing ships, or rearrange them all if the placed ones leave no room."""
    try:
        return arrange_fleet(rules, rng, draft)
    except NoRoomError:
        return arrange_fleet(rules, rng)


def _draw_uniformly(
    lengths: list[int], options: dict[int, list[_Option]], rng: Random
) -> list[Ship] | None:
    # Redrawing only the ship that clashes would favour some layouts, so a clash restarts the draw.
    for _ in range(UNIFORM_DRAWS):
        ships, taken = [], 0
        for length in lengths:
            option = rng.choice(options[length])
            if option.cells & taken:
                break
            ships.append(option.ship)
            taken |= option.berth
        else:
            return ships
    return None


def _search_with_restarts(
    lengths: list[int], options: dict[int, list[_Option]], rng: Random
) -> list[Ship]:
    for budget in SEARCH_BUDGETS:
        shuffled = {length: rng.sample(some, len(some)) for length, some in options.items()}
        search = _Search(budget)
        if ships := search.place(lengths, shuffled):
            return ships
        if search.budget > 0:
            raise NoRoomError
    raise NoRoomError(proven=False)


class _Search:
    """Backtracking that stops when its budget is spent."""

    def __init__(self, budget: int) -> None:
        self.budget = budget

    def place(self, lengths: list[int], options: dict[int, list[_Option]]) -> list[Ship] | None:
        length, *rest = lengths
        for position, option in enumerate(options[length]):
            if not rest:
                return [option.ship]
            # Ships of one length are interchangeable, so each takes a later place than the last.
            later = options | {length: options[length][position + 1 :]}
            self.budget -= sum(len(later[other]) + 1 for other in set(rest))
            if self.budget <= 0:
                return None
            left = {other: _clear_of(option.berth, later[other]) for other in set(rest)}
            if all(left.values()) and (ships := self.place(rest, left)):
                return [option.ship, *ships]
        return None


def _taken_by(rules: Rules, draft: Draft) -> int:
    berths = (berth(ship, rules.spacing) for ship in draft if ship)
    return _mask(rules.size, chain.from_iterable(berths))


def _clear_of(taken: int, options: Sequence[_Option]) -> list[_Option]:
    return [option for option in options if not option.cells & taken]


@lru_cache(maxsize=64)
def _options(size: int, length: int, spacing: Spacing) -> tuple[_Option, ...]:
    return tuple(
        _Option(ship, _mask(size, ship.cells), _mask(size, berth(ship, spacing)))
        for ship in all_ships(size, length)
    )


def _mask(size: int, cells: Iterable[Cell]) -> int:
    return sum(1 << (cell.row * size + cell.column) for cell in set(cells) if cell.is_on_sea(size))
