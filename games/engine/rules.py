"""What both sides agree on before a game starts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from functools import lru_cache
from types import MappingProxyType

from games.engine.errors import EmptyFleetError, NoRoomError, SeaSizeError, ShipLengthError
from games.engine.geometry import COLUMN_LETTERS, Cell, Ship

LARGEST_SEA = len(COLUMN_LETTERS)
SETUP_SECONDS = 90
# What players may choose. The engine itself plays more.
SEA_SIZES = range(5, 16)
MOST_SHIPS = 12
LONGEST_SHIP = 7


class Seat(IntEnum):
    ONE = 1
    TWO = 2

    @property
    def other(self) -> "Seat":
        return Seat.TWO if self is Seat.ONE else Seat.ONE


# The two parts in a hunt.
HUNTER, HIDER = Seat.ONE, Seat.TWO


class TurnRule(StrEnum):
    ALTERNATE = "alternate"
    HIT_AGAIN = "hit-again"
    SALVO = "salvo"


class Spacing(StrEnum):
    TOUCHING = "touching"
    EDGES_CLEAR = "edges"
    CORNERS_CLEAR = "corners"


_EDGES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_KEPT_CLEAR = {
    Spacing.TOUCHING: (),
    Spacing.EDGES_CLEAR: _EDGES,
    Spacing.CORNERS_CLEAR: _EDGES + _CORNERS,
}


@lru_cache(maxsize=8192)
def berth(ship: Ship, spacing: Spacing) -> frozenset[Cell]:
    """The cells that no other ship may use: its own and its margin, which may leave the sea."""
    margin = (cell.shifted(*step) for cell in ship.cells for step in _KEPT_CLEAR[spacing])
    return frozenset((*ship.cells, *margin))


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The defaults are the Standard preset. Ship number n has length `fleet[n - 1]`.

    In a `hunt` only the HIDER has a fleet, and only the HUNTER searches. A puzzle is a hunt
    that starts with its totals told and its `given` cells searched.
    """

    size: int = 10
    fleet: tuple[int, ...] = (5, 4, 3, 3, 2)
    turn_rule: TurnRule = TurnRule.ALTERNATE
    spacing: Spacing = Spacing.TOUCHING
    identify: bool = False
    setup_seconds: int | None = None
    prearranged: bool = False
    hunt: bool = False
    given: tuple[Cell, ...] | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.size <= LARGEST_SEA:
            raise SeaSizeError(self.size, LARGEST_SEA)
        if not self.fleet:
            raise EmptyFleetError
        for length in self.fleet:
            if not 1 <= length <= self.size:
                raise ShipLengthError(length, self.size)
        if self._outgrows_sea():
            raise NoRoomError

    @property
    def ship_numbers(self) -> range:
        return range(1, len(self.fleet) + 1)

    @property
    def searchers(self) -> tuple[Seat, ...]:
        return (HUNTER,) if self.hunt else tuple(Seat)

    @property
    def is_puzzle(self) -> bool:
        return self.given is not None

    def length_of(self, number: int) -> int:
        return self.fleet[number - 1]

    def as_hunt(self) -> "Rules":
        """A hunt on this sea: one cell a search, and no clock."""
        return replace(
            self, hunt=True, turn_rule=TurnRule.ALTERNATE, setup_seconds=None, prearranged=False
        )

    def _outgrows_sea(self) -> bool:
        if self.spacing is Spacing.CORNERS_CLEAR:
            # Grown by half a cell all round, ships still cannot overlap on a sea grown alike.
            return sum(2 * (length + 1) for length in self.fleet) > (self.size + 1) ** 2
        return sum(self.fleet) > self.size**2


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": Rules(),
        "hit-again": Rules(turn_rule=TurnRule.HIT_AGAIN, spacing=Spacing.EDGES_CLEAR),
        "salvo": Rules(turn_rule=TurnRule.SALVO),
        "short": Rules(size=8, fleet=(4, 3, 2), spacing=Spacing.EDGES_CLEAR),
        "classic": Rules(
            turn_rule=TurnRule.HIT_AGAIN,
            spacing=Spacing.CORNERS_CLEAR,
            setup_seconds=SETUP_SECONDS,
            prearranged=True,
        ),
        "russian": Rules(
            fleet=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
            turn_rule=TurnRule.HIT_AGAIN,
            spacing=Spacing.CORNERS_CLEAR,
        ),
        "german": Rules(
            fleet=(5, 4, 4, 3, 3, 3, 2, 2, 2, 2),
            turn_rule=TurnRule.HIT_AGAIN,
            spacing=Spacing.CORNERS_CLEAR,
        ),
    }
)
