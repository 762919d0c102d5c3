"""The contradictions that can be pinned on one mark or one ship."""

from collections import Counter
from itertools import combinations

from games.engine.chart import Chart
from games.engine.geometry import all_cells
from games.engine.odds import errors
from games.engine.odds.position import Position
from games.engine.rules import berth


def check_marks(chart: Chart) -> None:
    """Raise an ImpossibleChartError if the marks disagree with the rules or with each other."""
    sunk = (cell for wreck in chart.wrecks for cell in wreck.ship.cells)
    marks = Counter([*chart.water, *(hit.cell for hit in chart.hits), *sunk])
    for cell in sorted(marks):
        if not cell.is_on_sea(chart.rules.size):
            raise errors.MarkOffSeaError(cell)
        if marks[cell] > 1:
            raise errors.DoubleMarkError(cell)
    _check_wrecks(chart)
    for number in sorted({hit.number for hit in chart.hits if hit.number is not None}):
        if number not in chart.afloat:
            raise errors.ShipNumberError(number)


def check_options(position: Position) -> None:
    """Raise an ImpossibleChartError if a hit has no ship, or a ship has no place."""
    for column in position.hits:
        if not position.cells[:, column].any():
            raise errors.UnexplainedHitError(all_cells(position.places.size)[column])
    for squadron in position.squadrons:
        if not len(squadron.rows):
            raise errors.NoPlaceError(squadron.numbers[0])


def _check_wrecks(chart: Chart) -> None:
    rules = chart.rules
    wrecks = sorted(chart.wrecks, key=lambda wreck: (wreck.number, wreck.ship.start))
    numbers = Counter(wreck.number for wreck in wrecks)
    for number, ship in wrecks:
        if number not in rules.ship_numbers or numbers[number] > 1:
            raise errors.ShipNumberError(number)
        if ship.length != rules.length_of(number):
            raise errors.WreckLengthError(number, rules.length_of(number), ship.length)
    for first, second in combinations(wrecks, 2):
        if not berth(first.ship, rules.spacing).isdisjoint(second.ship.cells):
            raise errors.WrecksTooCloseError(first.number, second.number)
