"""One side's searches, each with what that side knew when it chose."""

from dataclasses import dataclass

from games.engine.actions import Search
from games.engine.chart import Chart, Finding
from games.engine.game import Game
from games.engine.geometry import Cell
from games.engine.rules import Seat


@dataclass(frozen=True)
class Move:
    """One cell or one salvo. A winning salvo may have fewer `findings` than `cells`.

    `hunted` holds the earlier searches that were not beside an open hit, oldest first.
    """

    chart: Chart
    cells: tuple[Cell, ...]
    findings: tuple[Finding, ...]
    hunted: tuple[Cell, ...] = ()


def moves_of(game: Game, seat: Seat) -> list[Move]:
    if not game.outcome:
        raise ValueError("Only a finished game can be reviewed.")
    searches = (action for action in game.actions if isinstance(action, Search))
    chart = Chart(game.rules)
    hunted: tuple[Cell, ...] = ()
    moves = []
    for search, report in zip(searches, game.reports, strict=True):
        if search.seat is seat:
            moves.append(Move(chart, search.cells, report.findings, hunted))
            hunted += tuple(cell for cell in search.cells if not hit_beside(chart, cell))
            for finding in report.findings:
                chart = chart.after(finding)
    return moves


def hit_beside(chart: Chart, cell: Cell) -> Cell | None:
    """An open hit that shares an edge with the cell."""
    hits = (hit.cell for hit in chart.hits)
    return min(
        (hit for hit in hits if abs(hit.column - cell.column) + abs(hit.row - cell.row) == 1),
        default=None,
    )
