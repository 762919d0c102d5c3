"""Counting the ways to give each ship one of its places so that no two clash.

The three ships with the most places, the trio, are never listed. For each way to lay the others,
the trio's layouts come from matrix products, by inclusion and exclusion over their clashes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from math import prod

import numpy as np

from games.engine.odds.knots import knots_of
from games.engine.odds.places import Flags, Indices, Matrix, Places, Weights
from games.engine.odds.result import Tally

_TRIO = 3
# So many layouts of the other ships at a time keep the arrays in the processor's cache.
_BATCH = 256
# Work is counted in multiplications. Handling an array or one of its entries is worth this many.
_WORK_TO_START = 20_000_000
_WORK_PER_ENTRY = 150


@dataclass(frozen=True, eq=False)
class Domain:
    """The rows of `Places` open to a ship. Ships that share a Domain share the arithmetic too."""

    rows: Indices

    def __len__(self) -> int:
        return len(self.rows)


class LayoutCounter:
    """Counts for one position, whose cases have many domains in common."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._clashes: dict[tuple[Domain, Domain], Matrix] = {}

    def work(self, domains: Sequence[Domain]) -> int:
        """An upper estimate of what `count` would cost."""
        ordered = sorted(domains, key=len)
        listed, trio = ordered[:-_TRIO], ordered[-_TRIO:]
        knots = len(knots_of(self._places).signs)
        per_place = 2 * knots + sum(map(len, trio)) + _WORK_PER_ENTRY * len(domains)
        per_layout = sum(map(len, set(trio))) * per_place + _WORK_PER_ENTRY * knots
        return _WORK_TO_START + prod(map(len, listed)) * per_layout

    def count(self, domains: Sequence[Domain]) -> Tally:
        ordered = sorted(domains, key=len)
        if len(ordered) < _TRIO:
            uses = self._uses_of_few(ordered)
        else:
            uses = self._uses(ordered[:-_TRIO], ordered[-_TRIO:])
        covered = np.zeros(self._places.size**2)
        for domain, use in zip(ordered, uses, strict=True):
            covered += use @ self._places.cells[domain.rows]
        return Tally(int(uses[0].sum()) if uses else 1, covered.astype(np.int64).tolist())

    def clashes(self, first: Domain, second: Domain) -> Matrix:
        if (first, second) not in self._clashes:
            self._clashes[first, second] = self._places.clashes(first.rows, second.rows)
            self._clashes[second, first] = self._clashes[first, second].T
        return self._clashes[first, second]

    def _uses_of_few(self, domains: list[Domain]) -> list[Weights]:
        if len(domains) < 2:
            return [np.ones(len(domain)) for domain in domains]
        fits = 1 - self.clashes(*domains).astype(np.float64)
        return [fits.sum(axis=1), fits.sum(axis=0)]

    def _uses(self, listed: list[Domain], trio: list[Domain]) -> list[Weights]:
        """For each ship, the number of layouts that use each of its places."""
        layouts = np.zeros((1, 0), np.intp)
        for domain in listed:
            parents, choices = np.nonzero(self._room(listed, layouts, domain))
            layouts = np.column_stack([layouts[parents], choices])
        counter = _TrioCounter(self, self._places, trio)
        uses = {domain: np.zeros(len(domain)) for domain in trio}
        totals = np.zeros(len(layouts))
        for start in range(0, len(layouts), _BATCH):
            batch = slice(start, start + _BATCH)
            rooms = {d: self._room(listed, layouts[batch], d).astype(np.float32) for d in uses}
            ways = counter.ways(rooms)
            totals[batch] = ways[trio[0]].sum(axis=1, dtype=np.float64)
            for domain, use in uses.items():
                use += ways[domain].sum(axis=0, dtype=np.float64)
        listed_uses = [
            np.bincount(choices, totals, len(domain)).astype(np.float64)
            for domain, choices in zip(listed, layouts.T, strict=True)
        ]
        return [*listed_uses, *(uses[domain] for domain in trio)]

    def _room(self, listed: list[Domain], layouts: Indices, domain: Domain) -> Flags:
        """For each layout of the first listed ships, the places of `domain` that stay open."""
        room = np.ones((len(layouts), len(domain)), np.bool_)
        for placed, choices in zip(listed, layouts.T, strict=False):
            room &= (self.clashes(placed, domain) == 0)[choices]
        return room


class _TrioCounter:
    def __init__(self, counter: LayoutCounter, places: Places, trio: list[Domain]) -> None:
        self._clashes = {pair: counter.clashes(*pair) for pair in permutations(trio, 2)}
        self._others = {own: trio[:index] + trio[index + 1 :] for index, own in enumerate(trio)}
        knots = knots_of(places)
        members = {domain: knots.members[domain.rows] for domain in trio}
        shared = np.all([member.any(axis=0) for member in members.values()], axis=0)
        self._members = {d: member[:, shared].astype(np.float32) for d, member in members.items()}
        self._signed = {d: (member * knots.signs[shared]).T for d, member in self._members.items()}

    def ways(self, rooms: dict[Domain, Matrix]) -> dict[Domain, Matrix]:
        """For each row of open places, and each place in it, the ways to lay the other two."""
        # blockers[a, b]: for each place of a, how many open places of b clash with it.
        blockers = {(a, b): rooms[b] @ self._clashes[b, a] for a, b in self._clashes}
        # partners[a, b]: for each open place of a, how many open places of b do not.
        sizes = {domain: room.sum(axis=1, keepdims=True) for domain, room in rooms.items()}
        partners = {(a, b): (sizes[b] - count) * rooms[a] for (a, b), count in blockers.items()}
        knotted = {domain: room @ self._members[domain] for domain, room in rooms.items()}
        ways = {}
        for own, (first, second) in self._others.items():
            # Start from the pairs that suit each other, and take out those with a place that
            # clashes with ours. Pairs in which both clash went twice, so they come back once.
            lost = partners[first, second] @ self._clashes[first, own]
            if first is second:
                lost *= 2
            else:
                lost += partners[second, first] @ self._clashes[second, own]
            lost -= blockers[own, first] * blockers[own, second]
            lost += (knotted[first] * knotted[second]) @ self._signed[own]
            ways[own] = (partners[first, second].sum(axis=1, keepdims=True) - lost) * rooms[own]
        return ways
