"""Whether ships may lie where they were put, and what a search finds among them."""

from games.engine.chart import Chart, Finding, Result
from games.engine.errors import OverlapError, ShipOffSeaError, TooCloseError, WrongShipsError
from games.engine.geometry import Cell, Ship
from games.engine.rules import Rules, berth
from games.engine.totals import Totals

Fleet = tuple[Ship, ...]
"""Every ship, in the order of their numbers."""

Draft = tuple[Ship | None, ...]
"""A fleet being placed, with None for each ship that is not on the sea yet."""


def empty_draft(rules: Rules) -> Draft:
    return (None,) * len(rules.fleet)


def with_ship(draft: Draft, number: int, ship: Ship | None) -> Draft:
    return (*draft[: number - 1], ship, *draft[number:])


def placed_ships(draft: Draft) -> dict[int, Ship]:
    return {number: ship for number, ship in enumerate(draft, 1) if ship}


def check_placement(rules: Rules, draft: Draft, number: int, ship: Ship) -> None:
    """Raise a PlacementError unless ship `number` may lie there. Its old place does not count."""
    if not ship.is_on_sea(rules.size):
        raise ShipOffSeaError(number)
    others = placed_ships(with_ship(draft, number, None))
    for other_number, other in others.items():
        if not set(other.cells).isdisjoint(ship.cells):
            raise OverlapError(number, other_number)
    for other_number, other in others.items():
        if not berth(other, rules.spacing).isdisjoint(ship.cells):
            raise TooCloseError(number, other_number)


def check_fleet(rules: Rules, fleet: Fleet) -> None:
    """Raise an IllegalActionError unless this is a whole, legal fleet."""
    lengths = tuple(ship.length for ship in fleet)
    if lengths != rules.fleet:
        raise WrongShipsError(rules.fleet, lengths)
    for number, ship in enumerate(fleet, 1):
        check_placement(rules, fleet[:number], number, ship)


def find(fleet: Fleet, chart: Chart, cell: Cell) -> Finding:
    """What the searcher who holds `chart` is told on searching `cell`."""
    for number, ship in enumerate(fleet, 1):
        if cell in ship.cells:
            told_number = number if chart.rules.identify else None
            if chart.searched.issuperset(part for part in ship.cells if part != cell):
                return Finding(cell, Result.SUNK, told_number, ship)
            return Finding(cell, Result.HIT, told_number)
    return Finding(cell, Result.WATER)


def opening_chart(rules: Rules, fleet: Fleet) -> Chart:
    """What is known of a fleet before the first search, which is nothing except in a puzzle."""
    if rules.given is None:
        return Chart(rules)
    totals = Totals.of((cell for ship in fleet for cell in ship.cells), rules.size)
    chart = Chart(rules, totals=totals)
    for cell in rules.given:
        chart.check_searchable(cell)
        chart = chart.after(find(fleet, chart, cell))
    return chart
