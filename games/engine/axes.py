"""How columns and rows are labelled. Stored moves always use letters and numbers."""

import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from games.engine.errors import MalformedError
from games.engine.geometry import COLUMN_LETTERS, Cell, all_cells
from games.engine.notation import parse_cell, plain_numbers

LONGEST_WORD = 24

_MINUS = "\N{MINUS SIGN}"
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")
_PAIR = re.compile(r"[(\[]?\s*([-+]?) ?([0-9]{1,3})\s*[\s,;|/]\s*([-+]?) ?([0-9]{1,3})\s*[)\]]?")
_BETWEEN_WORDS = re.compile(r"[\s,;/()·、-]+")


class AxisStyle(StrEnum):
    LETTERS = "letters"
    XY = "xy"
    QUADRANTS = "quadrants"
    WORDS = "words"


class Axes(NamedTuple):
    """`columns` run from the left and `rows` from the top."""

    style: AxisStyle
    columns: tuple[str, ...]
    rows: tuple[str, ...]

    def name(self, cell: Cell) -> str:
        if self.style is AxisStyle.LETTERS or not cell.is_on_sea(len(self.rows)):
            return str(cell)
        column, row = self.columns[cell.column], self.rows[cell.row]
        return f"{column} {row}" if self.style is AxisStyle.WORDS else f"({column}, {row})"

    def parse(self, text: str) -> Cell:
        """Read a typed coordinate, or raise a MalformedError."""
        if self.style is AxisStyle.LETTERS:
            return parse_cell(text)
        if self.style is AxisStyle.WORDS:
            cell = self._read_words(_DASHES.sub("-", normalize("NFKC", text)))
        else:
            cell = self._read_pair(plain_numbers(text).strip())
        if cell is None:
            raise MalformedError(text)
        return cell

    def _read_pair(self, text: str) -> Cell | None:
        if not (match := _PAIR.fullmatch(text)):
            return None
        x, y = (_signed(int(match[sign] + match[sign + 1])) for sign in (1, 3))
        if x in self.columns and y in self.rows:
            return Cell(self.columns.index(x), self.rows.index(y))
        return None

    def _read_words(self, text: str) -> Cell | None:
        """Column first wins over row first, and spaces may be left out if that is unambiguous."""
        for separator, order in ((" ", 1), (" ", -1), ("", 1), ("", -1)):
            typed = separator.join(words_of(text))
            cells = [
                cell
                for cell in all_cells(len(self.rows))
                if typed == separator.join(words_of(" ".join(self._labels(cell)[::order])))
            ]
            if cells:
                return cells[0] if len(cells) == 1 else None
        return None

    def _labels(self, cell: Cell) -> tuple[str, str]:
        return self.columns[cell.column], self.rows[cell.row]


@cache
def axes_for(size: int, style: AxisStyle = AxisStyle.LETTERS) -> Axes:
    """Any style but a teacher's own words. Both numeric styles have an origin, (0, 0)."""
    if style is AxisStyle.LETTERS:
        return Axes(style, tuple(COLUMN_LETTERS[:size]), tuple(map(str, range(1, size + 1))))
    lowest = -(size // 2) if style is AxisStyle.QUADRANTS else 0
    numbers = tuple(map(_signed, range(lowest, lowest + size)))
    return Axes(style, numbers, numbers[::-1])


def split_labels(text: str) -> list[str]:
    """Labels on lines, or between commas, semicolons or tabs."""
    # The commas and semicolons of Chinese, Japanese and Arabic count too.
    pieces = re.split(r"[\r\n\t,;\u3001\uff0c\uff1b\u060c\u061b]", text)
    return [label for piece in pieces if (label := " ".join(piece.split()))]


def words_of(text: str) -> list[str]:
    """What counts when two labels are compared: neither letter case nor separators."""
    plain = normalize("NFKC", text).casefold().replace("’", "'")
    return [word for word in _BETWEEN_WORDS.split(plain) if word]


def _signed(number: int) -> str:
    return str(number).replace("-", _MINUS)
