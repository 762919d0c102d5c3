"""People's names: which can be seen, and which look the same."""

from functools import cache

import regex
from confusable_homoglyphs.utils import load

from games.engine.text import normalized, without_invisibles

# Unicode classes the empty Braille cell and the null notehead as symbols.
_BLANKS = regex.compile(r"[\s\p{Control}\u2800\U0001d159]+")
_INK = regex.compile(r"[\p{Letter}\p{Number}\p{Punctuation}\p{Symbol}]")


def look_key(name: str) -> str:
    """Return a key that is equal for names that look the same, after Unicode's UTS #39.

    Accounts store this key, so a change to it needs a migration that rebuilds theirs.
    """
    # Capitals are read first: I looks like l, and its small letter does not.
    return _skeleton(_skeleton(_as_seen(name)).casefold())


def look_alike(one: str, other: str) -> bool:
    """Tell whether two names look the same, as they are written or in small letters."""
    return any(look_key(spell(one)) == look_key(spell(other)) for spell in (str, str.casefold))


def is_visible(name: str) -> bool:
    return bool(_INK.search(_as_seen(name)))


def _as_seen(name: str) -> str:
    return str(_BLANKS.sub(" ", without_invisibles(name))).strip()


def _skeleton(text: str) -> str:
    return normalized("NFKD", normalized("NFD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """Map each character that has look-alikes to the text that stands for them all."""
    # The table lists each pair both ways, and wraps right-to-left text in invisible marks.
    table = load("confusables.json")
    prototypes = {}
    for listed, (first, *others) in table.items():
        character, twin = without_invisibles(listed), without_invisibles(first["c"])
        twin_leads = len(table[first["c"]]) > 1 or len(twin) > 1 or twin < character
        if len(character) == 1 and not others and twin_leads:
            # Unicode reads m as rn, which would make one name of Marnie and Mamie.
            prototypes[ord(character)] = twin.replace("rn", "m")
    return prototypes
