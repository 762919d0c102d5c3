"""Seas drawn as text. In a fleet a digit is that ship; on a chart `o` is water, `x` a hit and
`#` a sunk cell."""

from games.engine.actions import ConfirmFleet, Search
from games.engine.game import Game
from games.engine.geometry import Cell, all_cells
from games.engine.notation import parse_cells, parse_ship
from games.engine.rules import Rules, Seat


def rows(drawing):
    return [line.split() for line in drawing.strip().splitlines()]


def fleet_from(drawing):
    grid = rows(drawing)
    cells = {}
    for cell in all_cells(len(grid)):
        if (mark := grid[cell.row][cell.column]).isdigit():
            cells.setdefault(int(mark), []).append(cell)
    return tuple(parse_ship(f"{cells[n][0]}-{cells[n][-1]}") for n in sorted(cells))


def game_on(drawing, **rules):
    """A game in which both sides hide the drawn fleet."""
    fleet = fleet_from(drawing)
    lengths = tuple(ship.length for ship in fleet)
    game_rules = Rules(size=len(rows(drawing)), fleet=lengths, **rules)
    return Game.replay(game_rules, Seat.ONE, [ConfirmFleet(seat, fleet) for seat in Seat])


def search(game, *groups):
    """Each group is searched by whoever's turn it is."""
    for group in groups:
        game = game.play(Search(game.turn, parse_cells(group)))
    return game


def drawn(chart, shaded=()):
    marks = dict.fromkeys(shaded, "-") | dict.fromkeys(chart.water, "o")
    marks |= {hit.cell: "x" for hit in chart.hits}
    marks |= {cell: "#" for wreck in chart.wrecks for cell in wreck.ship.cells}
    size = range(chart.rules.size)
    return [[marks.get(Cell(column, row), ".") for column in size] for row in size]
