"""Counting the ways to give each ship one of its places so that no two clash.

The three ships with the most places, the trio, are never listed. For each way to lay the others,
the trio's layouts come from matrix products, by inclusion and exclusion over their clashes.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations
from math import prod
from typing import NamedTuple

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


_Ships = tuple[Domain, ...]


class Case(NamedTuple):
    """A domain for each ship, and the ways to pick which of several like ships takes each."""

    domains: tuple[Domain, ...]
    times: int


def work_to_count(places: Places, case: Case) -> int:
    """An upper estimate."""
    listed, trio = _listed_and_trio(case)
    knots = len(knots_of(places).signs)
    per_place = 2 * knots + sum(map(len, trio)) + _WORK_PER_ENTRY * len(case.domains)
    per_layout = sum(map(len, set(trio))) * per_place + _WORK_PER_ENTRY * knots
    return _WORK_TO_START + prod(map(len, listed)) * per_layout


def count_cases(places: Places, cases: Iterable[Case]) -> Tally:
    # Most cases are too small to fill a batch, so those with the same trio are counted together.
    bundles = defaultdict(list)
    every_listed: set[Domain] = set()
    for case in cases:
        listed, trio = _listed_and_trio(case)
        bundles[trio, case.times].append(listed)
        every_listed.update(listed)
    counter = _LayoutCounter(places, every_listed)
    tally = Tally(0, [0] * places.size**2)
    for (trio, times), bundle in bundles.items():
        layouts, uses = counter.count(bundle, trio)
        used = np.flatnonzero(uses)
        covered = uses[used] @ places.cells[used]
        tally = tally.plus(Tally(layouts, covered.astype(np.int64).tolist()), times)
    return tally


def _listed_and_trio(case: Case) -> tuple[_Ships, _Ships]:
    ordered = tuple(sorted(case.domains, key=len))
    return ordered[:-_TRIO], ordered[-_TRIO:]


class _LayoutCounter:
    """Counts for one position, whose cases have many domains in common."""

    def __init__(self, places: Places, listed: set[Domain]) -> None:
        self._places = places
        self._listed = np.concatenate([np.zeros(0, np.intp), *(domain.rows for domain in listed)])
        self._berths = places.berths[self._listed]
        self._clashes: dict[tuple[Domain, Domain], Matrix] = {}
        self._fits: dict[Domain, Flags] = {}

    def count(self, bundle: list[_Ships], trio: _Ships) -> tuple[int, Weights]:
        """The layouts of the trio with any one of the bundle, and how many use each place."""
        uses = np.zeros(len(self._places.ships))
        if len(trio) < _TRIO:
            few = self._uses_of_few(trio)
            for domain, use in zip(trio, few, strict=True):
                uses[domain.rows] += use
            return int(few[0].sum()) if few else 1, uses
        layouts = np.concatenate([self._layouts(listed) for listed in bundle])
        counter = _TrioCounter(self, self._places, trio)
        totals = np.zeros(len(layouts))
        for start in range(0, len(layouts), _BATCH):
            batch = slice(start, start + _BATCH)
            rooms = {d: self._room(layouts[batch], d).astype(np.float32) for d in set(trio)}
            for domain, ways in counter.ways(rooms).items():
                uses[domain.rows] += trio.count(domain) * ways.sum(axis=0, dtype=np.float64)
            # The ways of any one of the trio add up to the same.
            totals[batch] = ways.sum(axis=1, dtype=np.float64)
        for rows in layouts.T:
            uses += np.bincount(rows, totals, len(uses))
        return int(totals.sum()), uses

    def clashes(self, first: Domain, second: Domain) -> Matrix:
        if (first, second) not in self._clashes:
            self._clashes[first, second] = self._places.clashes(first.rows, second.rows)
            self._clashes[second, first] = self._clashes[first, second].T
        return self._clashes[first, second]

    def _uses_of_few(self, ships: _Ships) -> list[Weights]:
        if len(ships) < 2:
            return [np.ones(len(domain)) for domain in ships]
        fits = 1 - self.clashes(*ships).astype(np.float64)
        return [fits.sum(axis=1), fits.sum(axis=0)]

    def _layouts(self, ships: _Ships) -> Indices:
        """Every way to lay these ships, as a row of `Places` for each."""
        layouts = np.zeros((1, 0), np.intp)
        for domain in ships:
            parents, choices = np.nonzero(self._room(layouts, domain))
            layouts = np.column_stack([layouts[parents], domain.rows[choices]])
        return layouts

    def _room(self, layouts: Indices, domain: Domain) -> Flags:
        """For each layout, the places of `domain` that stay open."""
        room = np.ones((len(layouts), len(domain)), np.bool_)
        for rows in layouts.T:
            room &= self._fits_with(domain)[rows]
        return room

    def _fits_with(self, domain: Domain) -> Flags:
        """For each place of a listed ship, the places of `domain` that it leaves open."""
        if domain not in self._fits:
            places = self._places
            fits = self._fits[domain] = np.zeros((len(places.ships), len(domain)), np.bool_)
            fits[self._listed] = self._berths @ places.cells[domain.rows].T == 0
        return self._fits[domain]


class _TrioCounter:
    def __init__(self, counter: _LayoutCounter, places: Places, trio: _Ships) -> None:
        self._clashes = {pair: counter.clashes(*pair) for pair in set(permutations(trio, 2))}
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
