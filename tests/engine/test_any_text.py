"""Whatever is typed, each reader gives a result or one of its own refusals.

How long they take is shown by tests/benchmarks/parsers.py.
"""

import sys
from contextlib import suppress
from itertools import groupby
from unicodedata import combining, decomposition, normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.axes import read_numbers
from games.engine.game_file import read_game
from games.engine.text import normalized
from tests.engine.readers import AWKWARD, READERS
from tests.hosting.junk import ODDITIES
from tests.review.games import TEXT

PIECES = st.sampled_from([*AWKWARD, *ODDITIES, "1 search ", "2 fleet ", "size: ", "E5", "..", ")"])
texts = st.lists(PIECES | st.text(max_size=3), max_size=8).map("".join)


@given(st.data(), texts)
def test_any_text_is_read_or_refused(data, text):
    for reader in READERS:
        frame = data.draw(st.sampled_from(reader.frames), label=reader.name)
        with suppress(*reader.refusals):
            assert reader.read(frame.replace("{}", text)) is not None


def test_a_game_file_may_be_filled_to_its_limit_with_spaces():
    spaced = TEXT.replace("1 fleet A1-C1 ", f"1 fleet A1{' ' * 31_000}-C1{' ' * 32_000}")
    assert len(spaced) > 63_000
    assert read_game(spaced.encode()) == read_game(TEXT.encode())


@pytest.mark.parametrize("gap", [" ", "  ", " , ", ",  ", "\t|\t", " " * 50])
def test_any_gap_parts_two_numbers(gap):
    assert read_numbers(f"( - 3{gap}+2 )") == (-3, 2)


@given(st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]), st.text(max_size=30))
def test_real_text_is_normalised_as_unicode_says(form, text):
    assert normalized(form, text) == normalize(form, text)


def test_no_pile_of_accents_is_left_long_enough_to_be_slow_to_sort():
    characters = (c for c in map(chr, range(sys.maxunicode)) if combining(c) or decomposition(c))
    accents = [c for c in characters if combining(normalize("NFKD", c)[0])]
    text = normalized("NFKD", "".join(accent * 100 for accent in accents))
    piles = (pile for is_pile, pile in groupby(text, lambda c: combining(c) > 0) if is_pile)
    # Some accents are spelt out as two.
    assert max(len(list(pile)) for pile in piles) <= 60
