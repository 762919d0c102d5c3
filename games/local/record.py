"""Wins and losses, and the fleets that games against the computer revealed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.engine.computer import FLEETS_REMEMBERED, Level
from games.engine.fleet import Fleet
from games.engine.rules import Rules, Seat
from games.local.local_game import LocalGame

# Enough for a player who moves between a few different seas.
FLEETS_KEPT = 3 * FLEETS_REMEMBERED


class RevealedFleet(NamedTuple):
    size: int
    fleet: Fleet


class PairScore(NamedTuple):
    """The games won by each of two people on this device."""

    names: tuple[str, str] = ("", "")
    wins: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Record:
    """`hinted` counts the games, among the wins and losses, in which a hint was taken."""

    wins: Mapping[Level, int] = field(default_factory=dict)
    losses: Mapping[Level, int] = field(default_factory=dict)
    hinted: Mapping[Level, int] = field(default_factory=dict)
    fleets: tuple[RevealedFleet, ...] = ()
    pair: PairScore = field(default_factory=PairScore)

    def after(self, local: LocalGame, winner: Seat) -> "Record":
        if not (level := local.opponent):
            one, two = self.pair_wins(local.setup.names)
            pair_wins = (one + 1, two) if winner is Seat.ONE else (one, two + 1)
            return replace(self, pair=PairScore(local.setup.names, pair_wins))
        wins, losses, hinted = Counter(self.wins), Counter(self.losses), Counter(self.hinted)
        (wins if winner is local.holder else losses)[level] += 1
        hinted[level] += local.hints > 0
        revealed = RevealedFleet(local.game.rules.size, local.view.own_fleet)
        return Record(wins, losses, hinted, (*self.fleets, revealed)[-FLEETS_KEPT:], self.pair)

    def pair_wins(self, names: tuple[str, str]) -> tuple[int, int]:
        """Other names are another pair, who start from nothing."""
        return self.pair.wins if self.pair.names == names else (0, 0)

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
