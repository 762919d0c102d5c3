"""How columns and rows are labelled. Stored moves always use letters and numbers."""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from games.engine.errors import MalformedError, MisspeltError
from games.engine.geometry import COLUMN_LETTERS, Cell, all_cells
from games.engine.labels import bare_words_of, spelling_of, turkic_words_of, words_of
from games.engine.notation import parse_cell, plain_numbers
from games.engine.rules import SEA_SIZES

_MINUS = "\N{MINUS SIGN}"
_NUMBER = r"(?:([-+]) ?)?([0-9]{1,3})"
_PAIR = re.compile(rf"[(\[]?\s*{_NUMBER}(?:\s*[,;|/]\s*|\s+){_NUMBER}\s*[)\]]?")
_RANGE = re.compile(r"[^\d+-]*([-+]?\d{1,3})(?:\s*-\s*|[^\d+-]+)([-+]?\d{1,3})\D*")


class AxisStyle(StrEnum):
    LETTERS = "letters"
    XY = "xy"
    QUADRANTS = "quadrants"
    WORDS = "words"


NUMBERED = (AxisStyle.XY, AxisStyle.QUADRANTS)


class Axes(NamedTuple):
    """`columns` run from the left and `rows` from the top. A plane's cells are points."""

    style: AxisStyle
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    is_plane: bool = False

    @property
    def own_range(self) -> str:
        """Such as `-2..7`, if the numbers are not the usual ones of their style."""
        if self.style not in NUMBERED or self.rows == axes_for(len(self.rows), self.style).rows:
            return ""
        return f"{self.columns[0]}..{self.columns[-1]}".replace(_MINUS, "-")

    def name(self, cell: Cell) -> str:
        if self.style is AxisStyle.LETTERS or not cell.is_on_sea(len(self.rows)):
            return str(cell)
        column, row = self.columns[cell.column], self.rows[cell.row]
        return f"{column} {row}" if self.style is AxisStyle.WORDS else f"({column}, {row})"

    def parse(self, text: str) -> Cell:
        """Read a typed coordinate, or raise a MalformedError."""
        if self.style is AxisStyle.LETTERS:
            return parse_cell(text)
        cell = self._read_words(text) if self.style is AxisStyle.WORDS else self._read_pair(text)
        if cell is None:
            raise MalformedError(text)
        return cell

    def _read_pair(self, text: str) -> Cell | None:
        if not (numbers := read_numbers(text)):
            return None
        x, y = map(_signed, numbers)
        if x in self.columns and y in self.rows:
            return Cell(self.columns.index(x), self.rows.index(y))
        return None

    def _read_words(self, text: str) -> Cell | None:
        """Letter case counts only where it tells two labels apart, as in `sie` and `Sie`."""
        typed = spelling_of(text)
        readings = self._readings(text, words_of) or self._readings(text, turkic_words_of)
        likeness = {
            cell: ("".join(typed) == "".join(words), sum(map(str.__eq__, typed, words)))
            for cell, words in readings.items()
        }
        best = max(likeness.values(), default=None)
        cells = [cell for cell in likeness if likeness[cell] == best]
        if len(cells) == 1:
            return cells[0]
        if near := cells or self._readings(text, bare_words_of):
            raise MisspeltError(text, tuple(map(self.name, near)))
        return None

    def _readings(self, text: str, fold: Callable[[str], list[str]]) -> dict[Cell, tuple[str, ...]]:
        """The cells that `text` may name, and their spellings.

        Column first wins over row first, and spaces may be left out.
        """
        for separator, order in ((" ", 1), (" ", -1), ("", 1), ("", -1)):
            typed = separator.join(fold(text))
            readings = {
                cell: spelling_of(name)
                for cell in all_cells(len(self.rows))
                if typed == separator.join(fold(name := " ".join(self._labels(cell)[::order])))
            }
            if readings:
                return readings
        return {}

    def _labels(self, cell: Cell) -> tuple[str, str]:
        return self.columns[cell.column], self.rows[cell.row]


@cache
def axes_for(
    size: int,
    style: AxisStyle = AxisStyle.LETTERS,
    lowest: int | None = None,
    *,
    is_plane: bool = False,
) -> Axes:
    """Any style but a teacher's own words. Both numeric styles have an origin, (0, 0)."""
    if style is AxisStyle.LETTERS:
        return Axes(style, tuple(COLUMN_LETTERS[:size]), tuple(map(str, range(1, size + 1))))
    if lowest is None:
        lowest = -(size // 2) if style is AxisStyle.QUADRANTS else 0
    if not -size < lowest <= 0:
        raise ValueError("The origin is off the sea.")
    numbers = tuple(map(_signed, range(lowest, lowest + size)))
    return Axes(style, numbers, numbers[::-1], is_plane)


def read_numbers(text: str) -> tuple[int, int] | None:
    """The x and y of `(3, -2)`, however it is typed, and whether or not a sea has that point."""
    if not (match := _PAIR.fullmatch(plain_numbers(text).strip())):
        return None
    x_sign, x, y_sign, y = match.groups("")
    return int(x_sign + x), int(y_sign + y)


def parse_range(text: str) -> range:
    """Read `-5..5`, `-5 to 5` or `0-9`. It holds 0, and as many numbers as a sea can have."""
    if match := _RANGE.fullmatch(plain_numbers(text).strip()):
        numbers = range(int(match[1]), int(match[2]) + 1)
        if 0 in numbers and len(numbers) in SEA_SIZES:
            return numbers
    raise MalformedError(text)


def lowest_of(range_text: str) -> int | None:
    return parse_range(range_text)[0] if range_text else None


def _signed(number: int) -> str:
    return str(number).replace("-", _MINUS)
