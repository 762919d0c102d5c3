"""All that has happened in a tournament, from which its next round and its table follow."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple


class Format(StrEnum):
    SWISS = "swiss"
    ALL_PLAY_ALL = "all-play-all"
    KNOCKOUT = "knockout"


class Pairing(NamedTuple):
    """The `first` player starts, and with no `second` has a bye. A game may end with no winner."""

    first: int
    second: int | None
    winner: int | None = None
    hits: tuple[int, int] = (0, 0)

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    def opponent_of(self, player: int) -> int | None:
        return self.second if player == self.first else self.first


Pair = tuple[int, int | None]


@dataclass(frozen=True, kw_only=True)
class Record:
    """The `players` are in the order of the draw."""

    format: Format
    players: tuple[int, ...]
    left: frozenset[int] = frozenset()
    rounds: tuple[tuple[Pairing, ...], ...] = ()
    planned_rounds: int = 0

    @cached_property
    def pairings(self) -> list[Pairing]:
        return [pairing for played in self.rounds for pairing in played]

    @cached_property
    def staying(self) -> list[int]:
        return [player for player in self.players if player not in self.left]

    @cached_property
    def points(self) -> Counter[int]:
        """A win and a bye are each worth one."""
        return Counter(pairing.winner for pairing in self.pairings if pairing.winner is not None)

    @cached_property
    def lead_in_starts(self) -> Counter[int]:
        """It says how many more games each player has started than their opponents have."""
        lead = Counter[int]()
        for first, second, *_result in self.pairings:
            if second is not None:
                lead.update({first: 1, second: -1})
        return lead

    def starter_first(self, one: int, other: int | None) -> Pair:
        """Whoever has started less starts now, or else whoever started longer ago."""
        if other is None:
            return one, None
        first, second = sorted((one, other), key=self._claim_to_start)
        return first, second

    @cached_property
    def _last_starts(self) -> dict[int, int]:
        return {
            pairing.first: number
            for number, played in enumerate(self.rounds, 1)
            for pairing in played
            if pairing.second is not None
        }

    def _claim_to_start(self, player: int) -> tuple[int, int]:
        return self.lead_in_starts[player], self._last_starts.get(player, 0)
