"""Who plays whom in a round of matches: near scores meet, and if possible only once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

Pair = tuple[int, int | None]
"""Two entrants, or one and the computer."""

# A search that has to go further than this is unlikely to succeed at all.
_MOST_STEPS = 2_000


def pair_off(ranked: Sequence[int], earlier: Sequence[Pair]) -> list[Pair]:
    """`ranked` has the best first. The computer is the weakest, so the odd one out is near last."""
    players: list[int | None] = [*ranked, None] if len(ranked) % 2 else [*ranked]
    met = Counter(frozenset(pair) for pair in earlier)
    # Repeats are allowed only when no pairing without them is found, and then the fewest.
    attempts = (_pairs(players, met, allowed, count()) for allowed in count())
    return next(pairs for pairs in attempts if pairs is not None)


def _pairs(
    players: list[int | None],
    met: Counter[frozenset[int | None]],
    allowed: int,
    steps: Iterator[int],
) -> list[Pair] | None:
    """`allowed` is how many earlier meetings the pairs may add up to."""
    if not players:
        return []
    first, *others = players
    assert first is not None  # The computer comes last.
    for other in others:
        if (repeats := met[frozenset((first, other))]) > allowed:
            continue
        if next(steps) > _MOST_STEPS:
            break
        rest = [player for player in others if player != other]
        if (pairs := _pairs(rest, met, allowed - repeats, steps)) is not None:
            return [(first, other), *pairs]
    return None
