"""Estimated counts for fleets too large to count, by sequential importance sampling."""

from decimal import Decimal
from random import Random
from typing import NamedTuple

import numpy as np

from games.engine.odds.partial import cover_hits
from games.engine.odds.places import Indices, Weights
from games.engine.odds.position import Position, Squadron
from games.engine.odds.result import Tally
from games.engine.odds.words import Words, as_words, count_bits, nth_bits

_BATCH = 2_000
_MOST_BATCHES = 8
# Fewer batches are drawn where each would take more multiplications than its share of this.
_MOST_WORK = 5_000_000_000


class _Sample(NamedTuple):
    """Whole layouts. A layout's weight is the number that it stands for."""

    log_weights: Weights  # A large fleet can have more layouts than a float can hold.
    covered: Weights  # The weight on each cell, with the heaviest layout's as 1.


def estimate(position: Position) -> Tally | None:
    """None if no sample led to a layout. The seed is fixed: one position has one estimate."""
    rng = Random(0)
    options = sum(len(squadron.numbers) * len(squadron.rows) for squadron in position.squadrons)
    work = _BATCH * options * position.places.size**2
    batches = min(max(_MOST_WORK // work, 1), _MOST_BATCHES)
    fits = [_fits(position, squadron) for squadron in position.squadrons]
    samples = [sample for _ in range(batches) if (sample := _sample(position, fits, rng))]
    if not samples:
        return None
    log_weights = np.concatenate([sample.log_weights for sample in samples])
    heaviest = log_weights.max()
    total = np.exp(log_weights - heaviest).sum()
    covered = sum(np.exp(one.log_weights.max() - heaviest) * one.covered for one in samples)
    layouts = max(round(Decimal(heaviest).exp() * Decimal(total / batches)), 1)
    parts = np.rint(covered / total * 10**9).astype(np.int64).tolist()
    return Tally(layouts, [(layouts * part + 10**9 // 2) // 10**9 for part in parts])


def _sample(position: Position, fits: list[Words], rng: Random) -> _Sample | None:
    generator = np.random.default_rng(rng.getrandbits(64))
    starts = cover_hits(position, np.ones(len(position.options), np.float32), _BATCH, rng)
    room = starts.room_for(slice(None))
    shares = starts.shares(position.per_squadron(room.astype(np.float32)))
    if not shares.any():
        return None
    picks = generator.choice(len(shares), _BATCH, p=shares)
    log_weights = np.log(starts.weights[picks] / (shares[picks] * _BATCH))
    left, no_option = starts.left[picks], len(position.options)
    laid: list[Indices] = []  # For each ship, its option in each layout.
    for index, fit in enumerate(fits):
        is_own = position.owners == index
        is_open = as_words(room[:, is_own]).take(picks, axis=1)
        for options in laid:
            is_open &= fit.take(options, axis=1)
        for placed in range(left[:, index].max()):
            counts, is_waiting = count_bits(is_open), left[:, index] > placed
            log_weights[is_waiting & (counts == 0)] = -np.inf
            waiting = np.flatnonzero(is_waiting & np.isfinite(log_weights))
            counts = counts[waiting]
            drawn = nth_bits(is_open.take(waiting, axis=1), counts - 1 - generator.integers(counts))
            log_weights[waiting] += np.log(counts)
            options = np.full(_BATCH, no_option)
            options[waiting] = np.flatnonzero(is_own)[drawn]
            is_open &= fit.take(options, axis=1)
            laid.append(options)
    if not (is_whole := np.isfinite(log_weights)).any():
        return None
    weights, uses = np.exp(log_weights - log_weights.max()), np.zeros(no_option + 1)
    for options in laid:
        uses += np.bincount(options, weights, len(uses))
    on_hits = np.bincount(picks, weights, len(shares)) @ starts.occupied
    return _Sample(log_weights[is_whole], on_hits + uses[:no_option] @ position.cells)


def _fits(position: Position, squadron: Squadron) -> Words:
    """The squadron's places that each option leaves open. A last set, for no option, has all."""
    clashes = position.places.clashes(position.options, squadron.rows)
    return as_words(np.pad(clashes, ((0, 1), (0, 0))) == 0)
