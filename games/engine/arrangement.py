"""Laying out a fleet, or the rest of one, at random and in bounded time."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from games.engine.errors import NoRoomError
from games.engine.fleet import Draft, Fleet, placed_ships, with_ship
from games.engine.geometry import Cell, Ship, all_cells, all_ships
from games.engine.packing import pack
from games.engine.rules import Rules, Spacing, berth

# A five-ship preset accepts one draw in twenty or more, so it never runs out of these.
UNIFORM_DRAWS = 2_000
ONE_BY_ONE_TRIES = 60


class _Option(NamedTuple):
    """A place for a ship, with its cells and its berth as bit masks."""

    ship: Ship
    cells: int
    berth: int


def arrange_fleet(rules: Rules, rng: Random, draft: Draft = ()) -> Fleet:
    """A legal fleet that keeps the ships of `draft`, or a NoRoomError.

    It is uniform over all legal layouts, unless the fleet is so dense that they are too rare to
    draw. It is then placed ship by ship or, failing that, packed.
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
    choices = [options[length] for length in lengths]
    found = _draw_uniformly(choices, rng)
    if found is None:
        found = _place_one_by_one(choices, rng) or _packed(rules, lengths, taken, rng)
    ships = kept | dict(zip(missing, found, strict=True))
    return tuple(ships[number] for number in rules.ship_numbers)


def scatter_fleet(rules: Rules, rng: Random) -> Fleet:
    """A legal fleet, laid ship by ship: quick on a crowded sea, though not uniform."""
    choices = [list(_options(rules.size, length, rules.spacing)) for length in rules.fleet]
    return tuple(_place_one_by_one(choices, rng) or arrange_fleet(rules, rng))


@lru_cache(maxsize=256)
def check_room(size: int, fleet: tuple[int, ...], spacing: Spacing) -> None:
    """Raise a NoRoomError unless `arrange_fleet` is sure to lay these ships on an empty sea."""
    pack(size, spacing, fleet, all_cells(size))


@lru_cache(maxsize=256)
def leaves_room(rules: Rules, draft: Draft) -> bool:
    """False when the ships placed so far are proven to leave no room for the rest."""
    try:
        arrange_fleet(rules, Random(0), draft)
    except NoRoomError as error:
        return not error.proven
    return True


def places_for(rules: Rules, draft: Draft, number: int) -> list[Ship]:
    """Everywhere that ship `number` may lie among the other placed ships."""
    options = _options(rules.size, rules.length_of(number), rules.spacing)
    taken = _taken_by(rules, with_ship(draft, number, None))
    return [option.ship for option in _clear_of(taken, options)]


def finish_fleet(rules: Rules, rng: Random, draft: Draft) -> Fleet:
    """Fill in the missing ships, or rearrange them all if the placed ones leave no room."""
    try:
        return arrange_fleet(rules, rng, draft)
    except NoRoomError:
        return arrange_fleet(rules, rng)


def _draw_uniformly(choices: list[list[_Option]], rng: Random) -> list[Ship] | None:
    # Redrawing only the ship that clashes would favour some layouts, so a clash restarts the draw.
    for _ in range(UNIFORM_DRAWS):
        ships, taken = [], 0
        for options in choices:
            option = rng.choice(options)
            if option.cells & taken:
                break
            ships.append(option.ship)
            taken |= option.berth
        else:
            return ships
    return None


def _place_one_by_one(choices: list[list[_Option]], rng: Random) -> list[Ship] | None:
    for _ in range(ONE_BY_ONE_TRIES):
        ships, taken = [], 0
        for options in choices:
            if not (clear := _clear_of(taken, options)):
                break
            option = rng.choice(clear)
            ships.append(option.ship)
            taken |= option.berth
        else:
            return ships
    return None


def _packed(rules: Rules, lengths: list[int], taken: int, rng: Random) -> list[Ship]:
    size = rules.size
    free = (cell for cell in all_cells(size) if not _mask(size, [cell]) & taken)
    ships = pack(size, rules.spacing, lengths, free)
    if taken:
        return ships
    # Packing has one answer, so turn and mirror it.
    turns, mirrored = rng.randrange(4), rng.randrange(2)
    return [_reoriented(ship, size, turns, mirrored) for ship in ships]


def _reoriented(ship: Ship, size: int, turns: int, mirrored: int) -> Ship:
    ends = [Cell(*reversed(cell)) if mirrored else cell for cell in (ship.start, ship.end)]
    for _ in range(turns):
        ends = [Cell(size - 1 - cell.row, cell.column) for cell in ends]
    direction = ship.direction.turned if (turns + mirrored) % 2 else ship.direction
    return Ship(min(ends), direction, ship.length)


def _taken_by(rules: Rules, draft: Draft) -> int:
    berths = (berth(ship, rules.spacing) for ship in draft if ship)
    return _mask(rules.size, frozenset().union(*berths))


def _clear_of(taken: int, options: Iterable[_Option]) -> list[_Option]:
    return [option for option in options if not option.cells & taken]


@lru_cache(maxsize=64)
def _options(size: int, length: int, spacing: Spacing) -> tuple[_Option, ...]:
    return tuple(
        _Option(ship, _mask(size, ship.cells), _mask(size, berth(ship, spacing)))
        for ship in all_ships(size, length)
    )


def _mask(size: int, cells: Iterable[Cell]) -> int:
    return sum(1 << (cell.row * size + cell.column) for cell in cells if cell.is_on_sea(size))
