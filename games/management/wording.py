"""The engine's refusals in the words of the command line."""

from games.engine import errors, odds
from games.engine.geometry import Ship
from games.engine.notation import format_ship
from games.engine.odds import errors as causes


def explain(error: errors.EngineError) -> str:
    for kind, sentence in _SENTENCES.items():
        if isinstance(error, kind):
            facts = {name: _spell(value) for name, value in vars(error).items()}
            return sentence.format_map(facts)
    if isinstance(error, odds.NoLayoutError) and not error.proven:
        return "the search for a layout that fits gave up without finding one"
    if isinstance(error, odds.NoLayoutError):
        return "each ship afloat fits somewhere, but no layout of them all fits every mark"
    raise error


def quote(value: object) -> str:
    """Cut a value from a file short, and escape its control characters."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def _spell(value: object) -> str:
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, Ship):
        return format_ship(value)
    return " ".join(map(str, value)) if type(value) is tuple else str(value)


_SENTENCES: dict[type[errors.EngineError], str] = {
    errors.MalformedError: "{text} is neither a cell, such as C4, nor a straight ship, as in A1-E1",
    errors.EmptyFleetError: "the fleet has no ships",
    errors.ShipLengthError: "a ship of length {length} does not fit a {size}×{size} sea",
    errors.NoRoomError: "the fleet does not fit on the sea",
    errors.WrongShipsError: "the ships' lengths are {given}, but the rules ask for {expected}",
    errors.ShipOffSeaError: "ship {number} is off the sea",
    errors.OverlapError: "ship {number} overlaps ship {other}",
    errors.TooCloseError: "ship {number} is too close to ship {other}",
    odds.MarkOffSeaError: "{cell} is off the sea",
    odds.DoubleMarkError: "{cell} is marked twice",
    odds.ShipNumberError: "ship {number} is not in the fleet, or is already sunk elsewhere",
    odds.WreckLengthError: "ship {number} has length {expected}, but is sunk with length {given}",
    odds.WrecksTooCloseError: "sunk ships {number} and {other} are too close together",
    odds.UnexplainedHitError: "no ship afloat can lie on the hit at {cell}",
    odds.NoPlaceError: "ship {number} fits nowhere",
    causes.CornerContactError: "two ships would touch at a corner, at {cell} and {other}",
    causes.SideContactError: "two ships would lie side by side at {cell}",
    causes.LongLineError: "the line of hits from {cell} is longer than any ship afloat",
    causes.TooManyHitsError: "there are more hits than the ships afloat have cells",
    causes.ScatteredHitsError: "the hits on ship {number} fit no ship of length {length}",
    causes.WholeShipError: "the hits cover all of {ship}, so that ship must be listed as sunk",
    causes.SpacingError: "ships would have to be closer than the spacing allows",
}
