"""The chance that each cell holds a ship, given a chart."""

from games.engine.odds.compute import compute_odds
from games.engine.odds.errors import (
    DoubleMarkError,
    ImpossibleChartError,
    MarkOffSeaError,
    NoLayoutError,
    NoPlaceError,
    ShipNumberError,
    UnexplainedHitError,
    WreckLengthError,
    WrecksTooCloseError,
)
from games.engine.odds.result import Odds

__all__ = [
    "DoubleMarkError",
    "ImpossibleChartError",
    "MarkOffSeaError",
    "NoLayoutError",
    "NoPlaceError",
    "Odds",
    "ShipNumberError",
    "UnexplainedHitError",
    "WreckLengthError",
    "WrecksTooCloseError",
    "compute_odds",
]
