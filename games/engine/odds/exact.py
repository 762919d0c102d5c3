"""Exact counts, split into cases by which ship lies on which hits."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from games.engine.odds.counting import Case, Domain, count_cases, work_to_count
from games.engine.odds.places import Indices
from games.engine.odds.position import Position
from games.engine.odds.result import Tally

# What a step of splitting into cases costs, in the multiplications that work is counted in.
_WORK_PER_STEP = 100_000


@dataclass(frozen=True)
class Plan:
    """A count whose cost is known before it is made."""

    position: Position
    cases: list[Case]
    work: int

    def count(self) -> Tally:
        return count_cases(self.position.places, self.cases)


def plan_count(position: Position, most_work: int) -> Plan | None:
    """None if counting would take more than `most_work`."""
    cases, work = [], 0
    for case in _Splitter(position).steps():
        work += work_to_count(position.places, case) if case else _WORK_PER_STEP
        if work > most_work:
            return None
        if case:
            cases.append(case)
    return Plan(position, cases, work)


class _Splitter:
    def __init__(self, position: Position) -> None:
        self._hits = sum(1 << column for column in position.hits.tolist())
        self._counts = tuple(len(squadron.numbers) for squadron in position.squadrons)
        # For each squadron, its places grouped by the hits that they cover.
        self._domains = [self._grouped(position, s.rows) for s in position.squadrons]
        self._covers = {
            1 << column: [
                (index, hits, domain)
                for index, domains in enumerate(self._domains)
                for hits, domain in domains.items()
                if hits >> column & 1
            ]
            for column in position.hits.tolist()
        }

    def steps(self) -> Iterator[Case | None]:
        """Every case, with a None for each step on the way so that the caller can give up."""
        return self._split(self._hits, self._counts, Case((), 1))

    def _grouped(self, position: Position, rows: Indices) -> dict[int, Domain]:
        places, groups = position.places, defaultdict(list)
        is_hit = places.cells[:, position.hits][rows].sum(axis=1) > 0
        for row in rows[is_hit].tolist():
            groups[places.cell_bits[row] & self._hits].append(row)
        domains = {hits: Domain(np.array(rows)) for hits, rows in groups.items()}
        return domains if is_hit.all() else domains | {0: Domain(rows[~is_hit])}

    def _split(self, uncovered: int, left: tuple[int, ...], case: Case) -> Iterator[Case | None]:
        if not uncovered:
            unhit = [self._domains[i].get(0) for i, count in enumerate(left) for _ in range(count)]
            if None not in unhit:
                yield Case((*case.domains, *filter(None, unhit)), case.times)
            return
        for index, hits, domain in self._covers[uncovered & -uncovered]:
            if left[index] and hits & uncovered == hits:
                yield None
                fewer = (*left[:index], left[index] - 1, *left[index + 1 :])
                longer = Case((*case.domains, domain), case.times * left[index])
                yield from self._split(uncovered ^ hits, fewer, longer)
