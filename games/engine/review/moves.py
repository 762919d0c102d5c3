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

    `roamed` holds the earlier searches that were made with no hit open, oldest first.
    """

    chart: Chart
    cells: tuple[Cell, ...]
    findings: tuple[Finding, ...]
    roamed: tuple[Cell, ...] = ()

    @property
    def searched(self) -> tuple[Cell, ...]:
        """Without the cells after a winning one. With no findings, the move is only supposed."""
        return self.cells[: len(self.findings) or None]


def moves_of(game: Game, seat: Seat) -> list[Move]:
    if not game.outcome:
        raise ValueError("Only a finished game can be reviewed.")
    searches = (action for action in game.actions if isinstance(action, Search))
    chart = Chart(game.rules)
    roamed: tuple[Cell, ...] = ()
    moves = []
    for search, report in zip(searches, game.reports, strict=True):
        if search.seat is seat:
            moves.append(Move(chart, search.cells, report.findings, roamed))
            roamed += () if chart.hits else search.cells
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
