"""The one place that decides what a seat may know."""

from dataclasses import dataclass
from enum import StrEnum

from games.engine.actions import Outcome, Report
from games.engine.chart import Chart
from games.engine.fleet import Fleet
from games.engine.game import Game
from games.engine.rules import Rules, Seat


class Phase(StrEnum):
    """Where one seat is in the game. It searches, or waits to, once it has no fleet to place."""

    PLACING = "placing"
    SEARCHING = "searching"
    FINISHED = "finished"


@dataclass(frozen=True, kw_only=True)
class PlayerView:
    """`own_fleet` is empty until it is confirmed, and `other_fleet` until the game ends."""

    rules: Rules
    seat: Seat
    turn: Seat | None
    group_size: int
    own_fleet: Fleet
    own_sea: Chart
    other_sea: Chart
    other_fleet: Fleet
    reports: tuple[Report, ...]
    outcome: Outcome | None

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.FINISHED
        is_ready = self.own_fleet or self.seat.other not in self.rules.searchers
        return Phase.SEARCHING if is_ready else Phase.PLACING

    @property
    def may_search(self) -> bool:
        return self.turn is self.seat


def view_for(game: Game, seat: Seat) -> PlayerView:
    """Built up from what `seat` may know, so a new secret in Game stays out until named here."""
    return PlayerView(
        rules=game.rules,
        seat=seat,
        turn=None if game.is_placing or game.outcome else game.turn,
        group_size=game.group_size(seat),
        own_fleet=game.fleet_of(seat),
        own_sea=game.chart_of(seat.other),
        other_sea=game.chart_of(seat),
        other_fleet=game.fleet_of(seat.other) if game.outcome else (),
        reports=game.reports,
        outcome=game.outcome,
    )
