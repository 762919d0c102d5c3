"""Why no layout fits a chart. A chart from a real game never raises these."""

from dataclasses import dataclass

from games.engine.errors import EngineError
from games.engine.geometry import Cell, Ship


class ImpossibleChartError(EngineError):
    """The base of every contradiction."""


@dataclass(eq=False)
class MarkOffSeaError(ImpossibleChartError):
    cell: Cell


@dataclass(eq=False)
class DoubleMarkError(ImpossibleChartError):
    """A cell with two marks, such as water and a hit."""

    cell: Cell


@dataclass(eq=False)
class ShipNumberError(ImpossibleChartError):
    """A hit or a wreck names a ship that is not in the fleet, or that is sunk elsewhere."""

    number: int


@dataclass(eq=False)
class WreckLengthError(ImpossibleChartError):
    number: int
    expected: int
    given: int


@dataclass(eq=False)
class WrecksTooCloseError(ImpossibleChartError):
    number: int
    other: int


@dataclass(eq=False)
class UnexplainedHitError(ImpossibleChartError):
    """A hit that no ship afloat can lie on."""

    cell: Cell


@dataclass(eq=False)
class NoPlaceError(ImpossibleChartError):
    """A ship afloat that fits nowhere."""

    number: int


@dataclass(eq=False)
class NoLayoutError(ImpossibleChartError):
    """Each ship fits, but not all at once. Unless `proven`, the bounded search gave up first."""

    proven: bool = True


# Only `diagnose` gives those below.


@dataclass(eq=False)
class CornerContactError(ImpossibleChartError):
    """Ships would meet at a corner: a hit is diagonal to another, or to a wreck."""

    cell: Cell
    other: Cell


@dataclass(eq=False)
class SideContactError(ImpossibleChartError):
    """The ship under a hit would share an edge with another."""

    cell: Cell


@dataclass(eq=False)
class LongLineError(ImpossibleChartError):
    """A line of hits that no one ship is long enough for, where two may not touch."""

    cell: Cell


class TooManyHitsError(ImpossibleChartError):
    """More hits than the ships afloat have cells."""


@dataclass(eq=False)
class ScatteredHitsError(ImpossibleChartError):
    """The hits that name one ship are out of line, or too far apart."""

    number: int
    length: int


@dataclass(eq=False)
class WholeShipError(ImpossibleChartError):
    """A ship that is hit in every cell, but not marked as sunk."""

    ship: Ship


class SpacingError(ImpossibleChartError):
    """The marks would fit if ships could touch."""
