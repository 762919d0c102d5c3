"""The order of a tournament's players, in which no two share a place."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from games.engine.tournament.record import Format, Record


class TieBreak(StrEnum):
    OPPONENTS = "opponents"
    DIRECT = "direct"
    BEATEN = "beaten"
    STILL_IN = "still in"
    HITS = "hits"


TIE_BREAKS = {
    Format.SWISS: (TieBreak.OPPONENTS, TieBreak.HITS),
    Format.ALL_PLAY_ALL: (TieBreak.DIRECT, TieBreak.BEATEN, TieBreak.HITS),
    Format.KNOCKOUT: (TieBreak.STILL_IN, TieBreak.HITS),
}


class Standing(NamedTuple):
    place: int
    player: int
    points: int
    tie_breaks: tuple[int, ...]


def table(record: Record) -> list[Standing]:
    """Those who stayed come first, then points and the tie-breaks decide, and last the draw.

    In a knockout the points come before all, so that the table agrees with the bracket.
    """
    figures, points = _figures(record), record.points
    ties = {
        player: tuple(figures[tie_break][player] for tie_break in TIE_BREAKS[record.format])
        for player in record.players
    }
    reached = points if record.format is Format.KNOCKOUT else Counter[int]()
    ranked = sorted(
        record.players,
        key=lambda one: (reached[one], one not in record.left, points[one], ties[one]),
        reverse=True,
    )
    return [Standing(place, one, points[one], ties[one]) for place, one in enumerate(ranked, 1)]


def _figures(record: Record) -> dict[TieBreak, Counter[int]]:
    figures, points = {tie_break: Counter[int]() for tie_break in TieBreak}, record.points
    for pairing in record.pairings:
        for player, hits in zip(pairing.players, pairing.hits, strict=False):
            figures[TieBreak.HITS][player] += hits
            figures[TieBreak.STILL_IN][player] = int(pairing.winner in {None, player})
            if (opponent := pairing.opponent_of(player)) is None:
                continue
            figures[TieBreak.OPPONENTS][player] += points[opponent]
            if pairing.winner == player:
                figures[TieBreak.BEATEN][player] += points[opponent]
                figures[TieBreak.DIRECT][player] += points[opponent] == points[player]
    return figures
