"""Small seas that illustrate the rules, drawn by the same code as the game's own grids."""

from games.engine.axes import axes_for
from games.engine.chart import Chart
from games.engine.fleet import find, placed_ships
from games.engine.notation import parse_cells, parse_fleet
from games.engine.rules import Rules
from games.play.controls import Sea
from games.play.grids import Grid

SIZE = 5


def diagrams() -> dict[str, Grid]:
    return {
        "placed": _own_sea("A1-D1 B3-B5 D4-E4"),
        "marks": _searched_sea("A1-B1 D2-D5", "A1 B1 D3 B3 B5 E1"),
        "salvo": _searched_sea("A1-B1", "C3", queue="B2 D4 E1"),
        "touching": _own_sea("A2-D2 B3-D3"),
        "edges": _own_sea("A2-C2 D3-D5"),
        "corners": _own_sea("A2-C2 E3-E5"),
        "checkerboard": _searched_sea("D5-E5", "B1 D1 A2 C2 E2 B3 D3 A4 C4 E4 B5 D5"),
        "line": _searched_sea("B3-E3", "C3 C2 D3", queue="E3"),
    }


def _own_sea(ships: str) -> Grid:
    grid = Grid(Sea.FLEET, axes_for(SIZE))
    grid.draw_ships(placed_ships(parse_fleet(ships)))
    return grid


def _searched_sea(ships: str, searches: str, queue: str = "") -> Grid:
    fleet = parse_fleet(ships)
    chart = Chart(Rules(size=SIZE, fleet=tuple(ship.length for ship in fleet)))
    for cell in parse_cells(searches):
        chart = chart.after(find(fleet, chart, cell))
    grid = Grid(Sea.SEARCH, axes_for(SIZE))
    grid.draw_chart(chart)
    for position, cell in enumerate(parse_cells(queue), 1):
        grid.mark([cell], queued=position, figure=position)
    return grid
