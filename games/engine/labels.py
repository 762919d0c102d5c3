"""A teacher's words for the axes: lists as they are pasted, and words as they are typed."""

import re
from collections.abc import Iterable
from unicodedata import combining

from games.engine.rules import SEA_SIZES
from games.engine.text import normalized

LONGEST_WORD = 24

# Those of Chinese, Japanese and Arabic count too.
_SEMICOLONS, _COMMAS = ";\uff1b\u061b", ",\u3001\uff0c\u060c"
_LINES = r"\r\n\t"
_ANY = _LINES + _SEMICOLONS + _COMMAS
_QUOTED = rf'(?<![^ {_ANY}])"(?:[^"]|"")*"(?![^ {_ANY}])'
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")
_BETWEEN_WORDS = r"\s,;/()·、\u060c\u061b"
_WORD = re.compile(rf"(?:(?<![^{_BETWEEN_WORDS}])-)?[^{_BETWEEN_WORDS}-]+")


def split_labels(text: str) -> list[str]:
    """Labels between tabs, on lines, or between semicolons or commas.

    The first of these that gives enough labels for a sea is the separator, so a spreadsheet's cell
    may hold a comma. So may a label in double quotes.
    """
    for separators in (_LINES, _LINES + _SEMICOLONS, _ANY):
        pieces = re.findall(rf"(?:{_QUOTED}|[^{separators}])+", text)
        labels = [label for piece in pieces if (label := _unquoted(piece))]
        if len(labels) >= SEA_SIZES[0] or (len(labels) > 1 and "\t" in text.strip()):
            break
    return labels


def join_labels(labels: Iterable[str], separator: str = ",") -> str:
    """A list that `split_labels` reads back."""
    return separator.join(
        '"{}"'.format(label.replace('"', '""')) if re.search(f'["{_ANY}]', label) else label
        for label in labels
    )


def spelling_of(text: str) -> tuple[str, ...]:
    """What tells two labels apart: their words, each with any hyphen that it starts with."""
    plain = _DASHES.sub("-", normalized("NFKC", text)).replace("’", "'")
    return tuple(_WORD.findall(plain))


def words_of(text: str) -> list[str]:
    """What has to be typed: no letter case, and no hyphen but a minus sign."""
    return [re.sub(r"^-(?!\d)", "", word).casefold() for word in spelling_of(text)]


def bare_words_of(text: str) -> list[str]:
    """Without their accents as well."""
    return words_of("".join(c for c in normalized("NFKD", text) if not combining(c)))


def _unquoted(piece: str) -> str:
    label = piece.strip().strip(_SEMICOLONS + _COMMAS).strip()
    if re.fullmatch(_QUOTED, label):
        label = label[1:-1].replace('""', '"')
    return " ".join(label.split())
