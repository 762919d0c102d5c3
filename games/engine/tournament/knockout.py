"""A knockout, whose bracket follows from the draw."""

from collections.abc import Sequence

from games.engine.tournament.record import Pair, Pairing, Record

Slot = tuple[int | None, int | None]
"""Two places that meet. An empty one is a bye in the first round, and later not yet known."""


def count_rounds(players: int) -> int:
    return (players - 1).bit_length()


def bracket(record: Record) -> list[list[Slot]]:
    """List every round up to the final, each from top to bottom."""
    places, rounds = _drawn(record.players), list[list[Slot]]()
    while len(places) > 1:
        played = record.rounds[len(rounds)] if len(rounds) < len(record.rounds) else ()
        winners = {pairing.winner for pairing in played} - {None}
        rounds.append(list(zip(places[::2], places[1::2], strict=True)))
        places = [next((one for one in slot if one in winners), None) for slot in rounds[-1]]
    return rounds


def pair(record: Record) -> list[Pair]:
    slots = bracket(record)[len(record.rounds)]
    return [record.starter_first(one, other) for one, other in slots if one is not None]


def lucky_one(record: Record, pairing: Pairing) -> int:
    """A game that both have lost is won by whoever has stayed, or else was drawn first."""
    return min(pairing.players, key=lambda one: (one in record.left, record.players.index(one)))


def _drawn(players: Sequence[int]) -> list[int | None]:
    """As with seeds, the first meets the last, so that the byes are spread over the bracket."""
    order = [0]
    while len(order) < len(players):
        order = [place for seed in order for place in (seed, 2 * len(order) - 1 - seed)]
    return [players[seed] if seed < len(players) else None for seed in order]
