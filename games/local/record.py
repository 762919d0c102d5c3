"""Wins and losses against the computer, and the fleets that those games revealed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.computer import FLEETS_REMEMBERED, Level
from games.engine.fleet import Fleet
from games.engine.rules import Rules

# Enough for a player who moves between a few different seas.
FLEETS_KEPT = 3 * FLEETS_REMEMBERED


class RevealedFleet(NamedTuple):
    size: int
    fleet: Fleet


@dataclass(frozen=True)
class Record:
    wins: Mapping[Level, int] = field(default_factory=dict)
    losses: Mapping[Level, int] = field(default_factory=dict)
    fleets: tuple[RevealedFleet, ...] = ()

    def after_game(self, level: Level, has_won: bool, revealed: RevealedFleet) -> "Record":
        wins, losses = Counter(self.wins), Counter(self.losses)
        (wins if has_won else losses)[level] += 1
        return Record(wins, losses, (*self.fleets, revealed)[-FLEETS_KEPT:])

    def score(self, level: Level) -> tuple[int, int]:
        return self.wins.get(level, 0), self.losses.get(level, 0)

    def past_fleets(self, rules: Rules) -> tuple[Fleet, ...]:
        """The player's latest fleets of these ships on this sea, oldest first."""
        alike = tuple(
            fleet
            for size, fleet in self.fleets
            if size == rules.size and tuple(ship.length for ship in fleet) == rules.fleet
        )
        return alike[-FLEETS_REMEMBERED:]
