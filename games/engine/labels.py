"""A teacher's words for the axes: lists as they are pasted, and words as they are typed."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import combining

import regex

from games.engine.rules import SEA_SIZES
from games.engine.text import normalized, without_invisibles

LONGEST_WORD = 24

# Those of Chinese, Japanese and Arabic count too.
_SEMICOLONS, _COMMAS = ";\uff1b\u061b", ",\u3001\uff0c\u060c"
_LINES = r"\r\n\t"
_ANY = _LINES + _SEMICOLONS + _COMMAS
_QUOTED = rf'(?<![^ {_ANY}])"(?:[^"]|"")*"(?![^ {_ANY}])'
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")
_BETWEEN_WORDS = r"\s,;/()·、\u060c\u061b"
_WORD = re.compile(rf"(?:(?<![^{_BETWEEN_WORDS}])-)?[^{_BETWEEN_WORDS}-]+")
# Keyboards put any of these for an apostrophe: single quotes, loose accents, a prime, a modifier.
_APOSTROPHE = regex.compile(r"[\u2018-\u201b`\u00b4\u2032\u02b9\u02bb\u02bc]")
_QUOTE = r"(?!')\p{Quotation_Mark}"
_OPENING = regex.compile(rf"(?:{_QUOTE}|[¿¡])*")
_CLOSING = regex.compile(rf"(?r)(?:{_QUOTE}|\p{{Terminal_Punctuation}})*")
# Folding İ leaves a dot above a letter that has one already.
_SECOND_DOT = regex.compile(r"(?<=\p{Soft_Dotted})\u0307")
# Word's own bullet is in the private use area.
_MARKER = regex.compile(
    r"\s*(?:[•◦▪■●○‣\u2043·・\uf0a7\uf0b7]|[*\p{Dash}](?=\s+\D)"
    r"|\(?\d{1,2}[.)\uff0e\uff09](?!\d)|\(?[a-z][.)](?=\s))\s*(?=\S)"
)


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


def without_markers(items: Sequence[str]) -> list[str]:
    """Take the bullets or numbers off a list, unless they tell its items apart: `1. Person`."""
    markers = [_MARKER.match(item) for item in items]
    bare = [item[marker.end() :] for item, marker in zip(items, markers, strict=True) if marker]
    return bare if 1 < len(items) == len(set(bare)) else list(items)


def spelling_of(text: str) -> tuple[str, ...]:
    """What tells two labels apart: their words, each with any hyphen that it starts with."""
    plain = _DASHES.sub("-", normalized("NFKC", _APOSTROPHE.sub("'", text)))
    return tuple(_WORD.findall(plain))


def words_of(text: str) -> list[str]:
    """What has to be typed: no letter case, no sentence's punctuation, no hyphen but a minus."""
    spelt = spelling_of(without_invisibles(text))
    words = [word for word in map(_unpunctuated, spelt) if word] or spelt
    return [_SECOND_DOT.sub("", re.sub(r"^-(?!\d)", "", word).casefold()) for word in words]


def turkic_words_of(text: str) -> list[str]:
    """Fold as Unicode does for Turkish, where I is the capital of a letter with no dot."""
    return words_of(normalized("NFC", text).replace("I", "\N{LATIN SMALL LETTER DOTLESS I}"))


def bare_words_of(text: str) -> list[str]:
    """Without their accents as well."""
    decomposed = normalized("NFKD", _APOSTROPHE.sub("'", text))
    return words_of("".join(c for c in decomposed if not combining(c)))


def _unpunctuated(word: str) -> str:
    return word[_OPENING.match(word).end() : _CLOSING.match(word).start()]


def _unquoted(piece: str) -> str:
    label = piece.strip().strip(_SEMICOLONS + _COMMAS).strip()
    if re.fullmatch(_QUOTED, label):
        label = label[1:-1].replace('""', '"')
    return " ".join(label.split())
