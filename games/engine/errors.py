"""Why the engine refuses something. Errors carry facts; whoever shows them finds the words."""

from dataclasses import dataclass, fields

from games.engine.geometry import Cell


@dataclass(eq=False)
class EngineError(Exception):
    """The base of every refusal."""

    def __post_init__(self) -> None:
        # Exceptions print and pickle through `args`.
        self.args = tuple(getattr(self, field.name) for field in fields(self))


@dataclass(eq=False)
class MalformedError(EngineError):
    """Text that does not spell what was expected, whatever the state of the game."""

    text: str


@dataclass(eq=False)
class MisspeltError(MalformedError):
    """Words that would be one of the cell names in `near`, but for an accent, capital or space."""

    near: tuple[str, ...]


class RulesError(EngineError):
    """Rules that no game can be played under."""


@dataclass(eq=False)
class SeaSizeError(RulesError):
    size: int
    largest: int


class EmptyFleetError(RulesError):
    pass


@dataclass(eq=False)
class ShipLengthError(RulesError):
    length: int
    size: int


@dataclass(eq=False)
class NoRoomError(RulesError):
    """The ships do not fit. Unless `proven`, the bounded search gave up before it knew."""

    proven: bool = True


class IllegalActionError(EngineError):
    """A well-formed action that the game does not allow now."""


@dataclass(eq=False)
class PlacementError(IllegalActionError):
    """Ship `number` cannot lie where it was put."""

    number: int


class ShipOffSeaError(PlacementError):
    pass


@dataclass(eq=False)
class OverlapError(PlacementError):
    other: int


@dataclass(eq=False)
class TooCloseError(PlacementError):
    other: int


@dataclass(eq=False)
class WrongShipsError(IllegalActionError):
    """A fleet whose lengths are not the ones that the rules list."""

    expected: tuple[int, ...]
    given: tuple[int, ...]


class FleetConfirmedError(IllegalActionError):
    """A second fleet for the same seat."""


class HunterFleetError(IllegalActionError):
    """A fleet for the hunter, who hides none."""


class StillPlacingError(IllegalActionError):
    """A search before both fleets are confirmed."""


class OutOfTurnError(IllegalActionError):
    pass


class GameOverError(IllegalActionError):
    pass


@dataclass(eq=False)
class GroupSizeError(IllegalActionError):
    expected: int
    given: int


@dataclass(eq=False)
class CellError(IllegalActionError):
    """A cell that cannot be searched."""

    cell: Cell


class CellOffSeaError(CellError):
    pass


class AlreadySearchedError(CellError):
    pass


class RepeatedCellError(CellError):
    pass
