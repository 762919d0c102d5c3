"""People's names: which can be seen, and which look the same."""

import regex
from disarm import skeleton_key

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_INK = regex.compile(r"[\p{Letter}\p{Number}\p{Punctuation}\p{Symbol}]")


def without_invisibles(name: str) -> str:
    """For comparing only: Persian, Sinhala and Japanese names need some of them to look right."""
    return str(_INVISIBLE.sub("", name))


def look_key(name: str) -> str:
    """Equal for names that look the same, by a skeleton after Unicode's UTS #39."""
    return skeleton_key(without_invisibles(name), digit_policy="tr39").strip()


def look_alike(one: str, other: str) -> bool:
    """As they are written or in small letters: a capital I looks like l, and stands for i."""
    return any(look_key(spell(one)) == look_key(spell(other)) for spell in (str, str.casefold))


def is_visible(name: str) -> bool:
    return bool(_INK.search(look_key(name)))
