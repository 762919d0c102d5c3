"""The few figures of one side's game that need no odds, and show good play."""

from itertools import pairwise
from typing import NamedTuple

from games.engine.actions import Reason
from games.engine.chart import Finding, Result
from games.engine.game import Game
from games.engine.rules import PRESETS, Seat


class GameTally(NamedTuple):
    """`deficit` is the most hits by which the side was behind as it began a turn.

    `cleanest` is the longest ship that it sank in one unbroken row of searches.
    """

    has_found_all: bool
    is_hunt: bool
    is_full_size: bool
    turn_rule: str
    ships_lost: int
    deficit: int
    cleanest: int


def tally_of(game: Game, seat: Seat) -> GameTally:
    outcome, rules, smallest = game.outcome, game.rules, PRESETS["short"]
    own = [finding for one in game.reports if one.seat is seat for finding in one.findings]
    return GameTally(
        has_found_all=bool(
            outcome and outcome.winner is seat and outcome.reason is Reason.FLEET_FOUND
        ),
        is_hunt=rules.hunt,
        is_full_size=rules.size >= smallest.size and len(rules.fleet) >= len(smallest.fleet),
        turn_rule=rules.turn_rule.value,
        ships_lost=len(game.chart_of(seat.other).wrecks),
        deficit=_deficit(game, seat),
        cleanest=_cleanest(own),
    )


def _deficit(game: Game, seat: Seat) -> int:
    behind = most = 0
    for report, following in pairwise(game.reports):
        hits = sum(finding.result is not Result.WATER for finding in report.findings)
        behind += -hits if report.seat is seat else hits
        if following.seat is seat:
            most = max(most, behind)
    return most


def _cleanest(findings: list[Finding]) -> int:
    cells = [finding.cell for finding in findings]
    lengths = (
        ship.length
        for end, finding in enumerate(findings, 1)
        if (ship := finding.ship) and set(cells[end - ship.length : end]) == set(ship.cells)
    )
    return max(lengths, default=0)
