"""Unicode for comparing typed text, in ways that are safe for text of any length."""

from typing import Literal
from unicodedata import normalize

import regex

# The second class adds the half-width sound marks of Japanese, which normalise to accents.
_ACCENT = r"[\p{Mark}\p{Grapheme_Extend}]"
_PILE = regex.compile(rf"{_ACCENT}{{30}}(?={_ACCENT})")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def normalized(form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    """Normalise in time that grows in step with the length.

    Python sorts the accents on one letter in quadratic time. No writing piles up more than 30, so
    a longer pile is parted by an invisible joiner, as in the stream-safe format of UAX #15.
    """
    return normalize(form, _PILE.sub("\\g<0>\N{COMBINING GRAPHEME JOINER}", text))


def without_invisibles(text: str) -> str:
    """Drop what takes no room, for comparing only: Persian and Sinhala words need some of it."""
    return str(_INVISIBLE.sub("", text))
