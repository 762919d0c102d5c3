"""How many rounds each format has, and who meets in the next."""

from games.engine.tournament import all_play_all, knockout, swiss
from games.engine.tournament.record import Format, Pairing, Record

_PAIR = {
    Format.SWISS: swiss.pair,
    Format.ALL_PLAY_ALL: all_play_all.pair,
    Format.KNOCKOUT: knockout.pair,
}
_COUNT_ROUNDS = {
    Format.SWISS: swiss.usual_rounds,
    Format.ALL_PLAY_ALL: all_play_all.count_rounds,
    Format.KNOCKOUT: knockout.count_rounds,
}


def usual_rounds(format_: Format, players: int) -> int:
    return _COUNT_ROUNDS[format_](players)


def next_round(record: Record) -> list[Pairing]:
    """The list is empty once the tournament is over."""
    if len(record.rounds) >= record.planned_rounds or len(record.staying) < 2:
        return []
    return [Pairing(*pair) for pair in _PAIR[record.format](record)]


def is_walkover(record: Record, pairing: Pairing) -> bool:
    """Tell whether there is nobody to play, as with a bye."""
    return len(set(pairing.players) - record.left) < 2


def winner_without(record: Record, pairing: Pairing, losers: frozenset[int]) -> int | None:
    """Find who wins a game that the `losers` have forfeited. In a knockout somebody must."""
    if winners := set(pairing.players) - losers:
        return winners.pop()
    return knockout.lucky_one(record, pairing) if record.format is Format.KNOCKOUT else None
