"""Putting marks on a chart and taking them off. A wreck with the number 0 is not numbered yet."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from games.engine.chart import Chart, Hit, Wreck
from games.engine.errors import EngineError
from games.engine.geometry import Cell
from games.engine.notation import parse_ship


class Tool(StrEnum):
    WATER = "water"
    HIT = "hit"
    SUNK = "sunk"
    ERASE = "erase"


class CrookedShipError(EngineError):
    """The two ends share neither a row nor a column."""


@dataclass(eq=False)
class SurplusWreckError(EngineError):
    """More ships of one length are sunk than the fleet has."""

    length: int


def mark_cell(chart: Chart, cell: Cell, tool: Tool, number: int | None) -> Chart:
    """The mark that a cell already has comes off again."""
    cleared = _without(chart, [cell])
    if tool is Tool.WATER and cell not in chart.water:
        return replace(cleared, water=cleared.water | {cell})
    if tool is Tool.HIT and Hit(cell, number) not in chart.hits:
        return replace(cleared, hits=cleared.hits | {Hit(cell, number)})
    return cleared


def mark_wreck(chart: Chart, one_end: Cell, other_end: Cell, number: int | None) -> Chart:
    if one_end.column != other_end.column and one_end.row != other_end.row:
        raise CrookedShipError
    ship = parse_ship(f"{one_end}-{other_end}")
    if ship.length not in chart.rules.fleet:
        raise SurplusWreckError(ship.length)
    told = (hit.number for hit in chart.hits if hit.number and hit.cell in ship.cells)
    cleared = _without(chart, ship.cells)
    return replace(cleared, wrecks=cleared.wrecks | {Wreck(number or min(told, default=0), ship)})


def number_wrecks(chart: Chart) -> Chart:
    """Give each wreck that has no number a free one of its length, or a SurplusWreckError."""
    wrecks = {wreck for wreck in chart.wrecks if wreck.number}
    wounded = {hit.number for hit in chart.hits}
    free = sorted(chart.afloat, key=lambda number: number in wounded)
    for _none, ship in sorted(chart.wrecks - wrecks, key=lambda wreck: wreck.ship.start):
        number = next((one for one in free if chart.rules.length_of(one) == ship.length), None)
        if number is None:
            raise SurplusWreckError(ship.length)
        free.remove(number)
        wrecks.add(Wreck(number, ship))
    return replace(chart, wrecks=frozenset(wrecks))


def _without(chart: Chart, cells: Collection[Cell]) -> Chart:
    return Chart(
        chart.rules,
        chart.water.difference(cells),
        frozenset(hit for hit in chart.hits if hit.cell not in cells),
        frozenset(wreck for wreck in chart.wrecks if set(wreck.ship.cells).isdisjoint(cells)),
    )
