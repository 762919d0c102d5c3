"""All-play-all, by the circle method: everybody meets everybody once."""

from games.engine.tournament.record import Pair, Record


def count_rounds(players: int) -> int:
    return players if players % 2 else players - 1


def pair(record: Record) -> list[Pair]:
    """One of the circle faces the player left over from it or, with an odd number, has the bye."""
    size, turn = count_rounds(len(record.players)), len(record.rounds)
    circle, spare = record.players[:size], record.players[size:]
    # Each player is at each distance once on either side, and so starts half of these games.
    across = [
        (circle[(turn + n) % size], circle[(turn - n) % size]) for n in range(1, size // 2 + 1)
    ]
    pairs: list[Pair] = [(b, a) if n % 2 else (a, b) for n, (a, b) in enumerate(across)]
    if not spare:
        return [*pairs, (circle[turn], None)]
    return [(spare[0], circle[turn]) if turn % 2 else (circle[turn], spare[0]), *pairs]
