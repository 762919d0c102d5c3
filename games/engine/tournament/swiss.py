"""A Swiss round: near scores meet, and nobody meets twice while that can be avoided."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from random import Random

import rustworkx

from games.engine.tournament import all_play_all, knockout
from games.engine.tournament.record import Pair, Record

MOST_ROUNDS = 12
Meeting = frozenset[int | None]
"""Two players, or one and the bye."""

# Each of these outweighs all that follow it, added up over a whole round.
_REPEAT, _SECOND_BYE, _UNEVEN_STARTS, _POINTS_APART, _SAME_NEED = (10**n for n in (15, 12, 9, 4, 2))
_TRIES = 30


def usual_rounds(players: int) -> int:
    """One round more than it takes to leave a single player unbeaten."""
    return min(knockout.count_rounds(players) + 1, all_play_all.count_rounds(players))


def pair(record: Record) -> list[Pair]:
    """Take the best round after which the remaining ones need no repeat either."""
    field: list[int | None] = [*record.staying, *[None] * (len(record.staying) % 2)]
    met = Counter(frozenset((pairing.first, pairing.second)) for pairing in record.pairings)
    unmet = {meeting for meeting in map(frozenset, combinations(field, 2)) if not met[meeting]}
    choices = Counter(player for meeting in unmet for player in meeting)
    fewest = min(choices[player] for player in field)
    wanted = min(record.planned_rounds - len(record.rounds), fewest)

    def cost(meeting: Meeting) -> int:
        return (_SECOND_BYE if None in meeting else _REPEAT) * met[meeting] + _misfit(
            record, meeting
        )

    best = _cheapest(field, cost)
    # While each has met under half of the others, Dirac's theorem promises a round with no repeat.
    if 2 * (fewest - wanted + 1) < len(field) and best <= unmet:
        safe = (
            one for one in _rounds(field, unmet, cost) if _lasts(field, unmet - one, wanted - 1)
        )
        best = next(safe, best)
    return _top_first(record, best)


def _misfit(record: Record, meeting: Meeting) -> int:
    players = [player for player in meeting if player is not None]
    points = [record.points[player] for player in players]
    if None in meeting:
        # The bye is a player who is weaker than any.
        return _POINTS_APART * (points[0] + 1) ** 2
    low, high = sorted(record.lead_in_starts[player] for player in players)
    # If both are due to start, or both to go second, one of them falls further out of step.
    out_of_step = max(low, -high, 0)
    starts = _UNEVEN_STARTS * (out_of_step - 1) if out_of_step > 1 else _SAME_NEED * out_of_step
    return starts + _POINTS_APART * (points[0] - points[1]) ** 2


def _rounds(
    field: Sequence[int | None], unmet: set[Meeting], cost: Callable[[Meeting], int]
) -> Iterator[set[Meeting]]:
    """The best comes first, then ever looser ones, and last the one that `_lasts` counted on."""
    rng = Random(0)

    def loose_cost(looseness: int, meeting: Meeting) -> int:
        return cost(meeting) + rng.randint(0, _POINTS_APART * looseness**2)

    yield from (_cheapest(field, partial(loose_cost, looseness)) for looseness in range(_TRIES))
    yield _any_round(field, unmet)


def _lasts(field: Sequence[int | None], unmet: set[Meeting], rounds: int) -> bool:
    for _round in range(rounds):
        if not (meetings := _any_round(field, unmet)) <= unmet:
            return False
        unmet = unmet - meetings
    return True


def _any_round(field: Sequence[int | None], unmet: set[Meeting]) -> set[Meeting]:
    """It depends on nothing but who has met, so a plan that was found once is found again."""
    rng = Random(0)
    return _cheapest(field, lambda meeting: _REPEAT * (meeting not in unmet) + rng.randrange(10**9))


def _cheapest(field: Sequence[int | None], cost: Callable[[Meeting], int]) -> set[Meeting]:
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    places = combinations(range(len(field)), 2)
    graph.extend_from_weighted_edge_list(
        [(a, b, -cost(frozenset((field[a], field[b])))) for a, b in places]
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return {frozenset((field[a], field[b])) for a, b in matching}


def _top_first(record: Record, meetings: set[Meeting]) -> list[Pair]:
    ranked = sorted(record.staying, key=lambda player: -record.points[player])
    sides = sorted(sorted(ranked.index(p) for p in one if p is not None) for one in meetings)
    return [
        record.starter_first(ranked[one], ranked[other[0]] if other else None)
        for one, *other in sorted(sides, key=len, reverse=True)
    ]
