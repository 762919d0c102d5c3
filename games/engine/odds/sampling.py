"""Estimated counts for fleets too large to count, by sequential importance sampling."""

from decimal import Decimal
from random import Random

import numpy as np

from games.engine.odds.partial import cover_hits
from games.engine.odds.places import Matrix, Weights
from games.engine.odds.position import Position
from games.engine.odds.result import Tally

_BATCH = 2_000
_MOST_BATCHES = 8
# Fewer batches are drawn where each would take more multiplications than its share of this.
_MOST_WORK = 5_000_000_000


def estimate(position: Position) -> Tally | None:
    """None if no sample led to a layout. The seed is fixed: one position has one estimate."""
    rng = Random(0)
    options = sum(len(squadron.numbers) * len(squadron.rows) for squadron in position.squadrons)
    work = _BATCH * options * position.places.size**2
    batches = min(max(_MOST_WORK // work, 1), _MOST_BATCHES)
    samples = [_sample(position, rng) for _ in range(batches)]
    # Logarithms, because a large fleet can have more layouts than a float can hold.
    log_weights = np.concatenate([log_weights for log_weights, _ in samples])
    if not len(log_weights):
        return None
    weights = np.exp(log_weights - log_weights.max())
    chances = weights @ np.concatenate([occupied for _, occupied in samples]) / weights.sum()
    scale = Decimal(log_weights.max()).exp()
    layouts = max(round(scale * Decimal(weights.sum() / batches)), 1)
    parts = np.rint(chances * 10**9).astype(np.int64).tolist()
    return Tally(layouts, [(layouts * part + 10**9 // 2) // 10**9 for part in parts])


def _sample(position: Position, rng: Random) -> tuple[Weights, Matrix]:
    """Whole layouts, as the logarithm of how many each stands for and the cells that it covers."""
    generator = np.random.default_rng(rng.getrandbits(64))
    starts = cover_hits(position, np.ones(len(position.options), np.float32), _BATCH, rng)
    room = position.per_squadron(starts.room_for(slice(None)).astype(np.float32))
    shares = starts.shares(room)
    if not shares.any():
        return np.zeros(0), starts.occupied[:0]
    picks = generator.choice(len(shares), _BATCH, p=shares)
    log_weights = np.log(starts.weights[picks] / (shares[picks] * _BATCH))
    left, occupied, blocked = starts.left[picks], starts.occupied[picks], starts.blocked[picks]
    places = position.places
    for index, squadron in enumerate(position.squadrons):
        cells = places.cells[squadron.rows]
        for placed in range(left[:, index].max()):
            waiting = np.flatnonzero((left[:, index] > placed) & np.isfinite(log_weights))
            is_open = blocked[waiting] @ cells.T == 0
            counts = np.count_nonzero(is_open, axis=1)
            log_weights[waiting[counts == 0]] = -np.inf
            waiting, counts = waiting[counts > 0], counts[counts > 0]
            drawn = np.flatnonzero(is_open)[counts.cumsum() - 1 - generator.integers(counts)]
            rows = squadron.rows[drawn % len(cells)]
            log_weights[waiting] += np.log(counts)
            occupied[waiting] += places.cells[rows]
            blocked[waiting] += places.berths[rows]
    is_whole = np.isfinite(log_weights)
    return log_weights[is_whole], occupied[is_whole]
