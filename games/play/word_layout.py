"""How much room a teacher's words need beside the sea. Lengths are in ems of their type."""

from unicodedata import east_asian_width

from games.engine.axes import Axes
from games.engine.geometry import Cell

# As words.css has them: the widths with a class, the board's, and the most that each axis gets.
_WIDTHS = (2, 3, 4, 5, 6, 8, 11, 14, 16)
_BOARD = 27
_MOST_ABOVE = 6
_MOST_BESIDE = 8


class WordLayout:
    """Column words lie level if they fit so, and else stand upright.

    If one `may_be_cut` short, a line under the sea has the `chosen` column and row in full.
    """

    def __init__(self, axes: Axes, chosen: Cell | None) -> None:
        widest_column, widest_row = (max(map(_width, words)) for words in (axes.columns, axes.rows))
        self.beside = _rounded_up(widest_row)
        self.is_level = len(axes.columns) * widest_column + min(self.beside, _MOST_BESIDE) <= _BOARD
        self.above = _WIDTHS[0] if self.is_level else _rounded_up(widest_column)
        self.may_be_cut = self.above > _MOST_ABOVE or self.beside > _MOST_BESIDE
        self.column = axes.columns[chosen.column] if chosen else ""
        self.row = axes.rows[chosen.row] if chosen else ""

    @property
    def look(self) -> str:
        """List the board's CSS classes."""
        lie = "level" if self.is_level else "upright"
        return f"{lie} w{self.above}{' tight' if self.may_be_cut else ''}"


def _width(word: str) -> float:
    """Estimate a word's width with its padding, in a font as wide as Verdana."""
    return 0.5 + sum(map(_letter_width, word))


def _letter_width(letter: str) -> float:
    if east_asian_width(letter) in "WF" or letter.lower() in "mwжмшщыю":
        return 1
    if letter in "fijlrt .,'":
        return 0.4
    return 0.8 if letter.isupper() else 0.64


def _rounded_up(width: float) -> int:
    return next((step for step in _WIDTHS if step >= width), _WIDTHS[-1])
