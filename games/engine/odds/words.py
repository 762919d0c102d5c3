"""Many sets at once, as the bits of 64-bit words, so that drawing from each is quick."""

import numpy as np
from numpy.typing import NDArray

from games.engine.odds.places import Flags, Indices

Words = NDArray[np.uint64]
"""A column for each set. Bit n of row r stands for member 64r + n."""


def as_words(flags: Flags) -> Words:
    """A set for each row of flags."""
    sets, members = flags.shape
    padded = np.zeros((sets, members + -members % 64), np.bool_)
    padded[:, :members] = flags
    packed = np.packbits(padded, axis=1, bitorder="little").view("<u8")
    return np.ascontiguousarray(packed.T, np.uint64)


def count_bits(words: Words) -> Indices:
    counts: Indices = np.bitwise_count(words).sum(axis=0, dtype=np.intp)
    return counts


def nth_bits(words: Words, ranks: Indices) -> Indices:
    """The member of each set that has `ranks` members below it."""
    left = ranks.astype(np.int16)
    word, start = words[0], np.zeros(len(left), np.uint64)
    for following in words[1:]:
        count = np.bitwise_count(word)
        is_later = left >= count
        left -= count * is_later
        start += is_later * np.uint64(64)
        word = np.where(is_later, following, word)
    for width in (32, 16, 8, 4, 2, 1):
        count = np.bitwise_count(word & np.uint64((1 << width) - 1))
        is_later = left >= count
        left -= count * is_later
        step = is_later * np.uint64(width)
        start += step
        word = word >> step
    return start.astype(np.intp)
