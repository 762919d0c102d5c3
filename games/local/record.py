"""Wins and losses, and the fleets that games against the computer revealed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from games.engine.chart import Chart
from games.engine.computer import FLEETS_REMEMBERED, Level
from games.engine.fleet import Fleet
from games.engine.notation import format_fleet, parse_fleet
from games.engine.rules import Rules, Seat
from games.local.local_game import LocalGame
from games.play.codec import Json

# Enough for a player who moves between a few different seas.
FLEETS_KEPT = 3 * FLEETS_REMEMBERED
BESTS_KEPT = 20
WINS_TO_MOVE_UP = 3


class RevealedFleet(NamedTuple):
    size: int
    fleet: Fleet


class PairScore(NamedTuple):
    """Two people on this device have each won so many games."""

    names: tuple[str, str] = ("", "")
    wins: tuple[int, int] = (0, 0)


class Run(NamedTuple):
    """A run counts the wins in a row against one level, without hints."""

    level: Level = Level.EASY
    wins: int = 0

    @property
    def next_level(self) -> Level | None:
        """A long enough run earns the next level."""
        return dict(pairwise(Level)).get(self.level) if self.wins >= WINS_TO_MOVE_UP else None


@dataclass(frozen=True)
class Record:
    """`hinted` counts the games, among the wins and losses, in which a hint was taken.

    `bests` has the two shortest wins without hints for each set of rules, the latest played last.
    The second tells a new best from an old one.
    """

    wins: Mapping[Level, int] = field(default_factory=dict)
    losses: Mapping[Level, int] = field(default_factory=dict)
    hinted: Mapping[Level, int] = field(default_factory=dict)
    fleets: tuple[RevealedFleet, ...] = ()
    pair: PairScore = field(default_factory=PairScore)
    run: Run = field(default_factory=Run)
    bests: Mapping[str, tuple[int, ...]] = field(default_factory=dict)

    def after(self, local: LocalGame, winner: Seat) -> "Record":
        if not (level := local.opponent):
            one, two = self.pair_wins(local.names)
            pair_wins = (one + 1, two) if winner is Seat.ONE else (one, two + 1)
            return replace(self, pair=PairScore(local.names, pair_wins))
        wins, losses, hinted = Counter(self.wins), Counter(self.losses), Counter(self.hinted)
        (wins if winner is local.seat else losses)[level] += 1
        hinted[level] += local.state.hints > 0
        view = local.state.view(local.seat)
        revealed = RevealedFleet(view.rules.size, view.own_fleet)
        fleets = (*self.fleets, revealed)[-FLEETS_KEPT:]
        counted = replace(self, wins=wins, losses=losses, hinted=hinted, fleets=fleets)
        if winner is not local.seat or local.state.hints:
            return replace(counted, run=Run())
        run = Run(level, self.run.wins + 1 if self.run.level is level else 1)
        return replace(counted, run=run, bests=self._bests_after(view.other_sea))

    def _bests_after(self, cleared: Chart) -> dict[str, tuple[int, ...]]:
        key = _rules_key(cleared.rules)
        shortest = tuple(sorted((*self.shortest_wins(cleared.rules), len(cleared.searched)))[:2])
        others = [entry for entry in self.bests.items() if entry[0] != key]
        return dict([*others, (key, shortest)][-BESTS_KEPT:])

    def shortest_wins(self, rules: Rules) -> tuple[int, ...]:
        return self.bests.get(_rules_key(rules), ())

    def pair_wins(self, names: tuple[str, str]) -> tuple[int, int]:
        """The wins follow the names to either seat. Other names are another pair, at nothing."""
        given, known = ([name.casefold() for name in pair] for pair in (names, self.pair.names))
        if given == known:
            return self.pair.wins
        return self.pair.wins[::-1] if given == known[::-1] else (0, 0)

    def score(self, level: Level) -> tuple[int, int]:
        return self.wins.get(level, 0), self.losses.get(level, 0)

    def past_fleets(self, rules: Rules) -> tuple[Fleet, ...]:
        """List the player's latest fleets of these ships on this sea, oldest first."""
        alike = tuple(
            fleet
            for size, fleet in self.fleets
            if size == rules.size and tuple(ship.length for ship in fleet) == rules.fleet
        )
        return alike[-FLEETS_REMEMBERED:]


def encode_record(record: Record) -> Json:
    return {
        "version": 1,
        "wins": dict(record.wins),
        "losses": dict(record.losses),
        "hinted": dict(record.hinted),
        "fleets": [[size, format_fleet(fleet)] for size, fleet in record.fleets],
        "pair": [*record.pair.names, *record.pair.wins],
        "run": list(record.run),
        "bests": dict(record.bests),
    }


def decode_record(stored: Json) -> Record:
    wins, losses, hinted = (
        {Level(level): int(count) for level, count in stored[key].items()}
        for key in ("wins", "losses", "hinted")
    )
    fleets = tuple(RevealedFleet(int(size), parse_fleet(text)) for size, text in stored["fleets"])
    name_1, name_2, wins_1, wins_2 = stored["pair"]
    pair = PairScore((str(name_1), str(name_2)), (int(wins_1), int(wins_2)))
    run_level, run_wins = stored.get("run", Run())
    bests = {key: tuple(map(int, counts)) for key, counts in stored.get("bests", {}).items()}
    return Record(wins, losses, hinted, fleets, pair, Run(Level(run_level), int(run_wins)), bests)


def _rules_key(rules: Rules) -> str:
    """Name the rules that bear on how many searches a win takes."""
    fleet = "-".join(map(str, sorted(rules.fleet)))
    return f"{rules.size} {fleet} {rules.turn_rule} {rules.spacing} {rules.identify:d}"
