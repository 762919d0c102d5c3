"""HTML from templates that are rendered once for each distinct set of values.

Nearly everything on a screen has been rendered before, and looking it up costs a tenth as much.
The values must be frozen, and the template gets nothing else, so no player sees another's.
"""

import re
from collections.abc import Hashable, Iterable
from functools import lru_cache
from html import escape
from itertools import repeat
from typing import Any

from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.engine.geometry import all_cells
from games.play.controls import Side
from games.play.grids import Frame, Grid, Square

# Nobody's words can pose as a blank, since their brackets would be escaped.
_BLANK = re.compile(r"<blank (\w+)>")


Pieces = list[str]
"""HTML that is safe to send. It is joined last of all, as each join copies both grids."""


class Markup:
    """Writes in the language that was active when it was made."""

    def __init__(self) -> None:
        self._language = get_language()

    def part(self, name: str, **values: Hashable) -> Pieces:
        """Like `{% include name with ... only %}`."""
        return [_part(name, self._language, **values)]

    def parts(self, name: str, **sequence: Iterable[Hashable]) -> Pieces:
        """`parts("turn.html", turn=turns)` is a part for each of the turns."""
        ((key, values),) = sequence.items()
        return [_part(name, self._language, **{key: value}) for value in values]

    def fill_in(self, name: str, blanks: dict[str, Pieces | str], **values: Hashable) -> Pieces:
        """A part with variables that change too often to cache. It may only write those out."""
        start, rest = _split(name, self._language, tuple(blanks), **values)
        pieces = [start]
        for blank, after in rest:
            filling = blanks[blank]
            pieces += [escape(filling)] if isinstance(filling, str) else filling
            pieces.append(after)
        return pieces

    def grid(self, grid: Grid, shown: Side | None = None) -> str:
        """Of a screen's two grids, a narrow window has room only for the one that is `shown`."""
        language = self._language
        if (shown, language) not in grid.drawings:
            places, end = _table(grid.frame, shown, language)
            squares = zip(places, map(_square, grid.squares, repeat(language)), strict=True)
            html = [
                f"{before}{opening}{middle and cell}{middle}{coordinate}{closing}"
                for (before, cell, coordinate), (opening, middle, closing) in squares
            ]
            grid.drawings[shown, language] = "".join([*html, end])
        return grid.drawings[shown, language]


def joined(pieces: Pieces) -> SafeString:
    return SafeString("".join(pieces))


def _render(name: str, blanks: Iterable[str], **values: object) -> str:
    marks = {blank: SafeString(f"<blank {blank}>") for blank in blanks}
    return render_to_string(name, values | marks).strip()


@lru_cache(maxsize=4096)
def _part(name: str, language: str | None, **values: Hashable) -> str:
    return _render(name, (), **values)


@lru_cache(maxsize=1024)
def _split(
    name: str, language: str | None, blanks: tuple[str, ...], **values: Hashable
) -> tuple[str, list[tuple[str, str]]]:
    """The HTML before the first blank, and then each blank's name with the HTML after it."""
    start, *rest = _BLANK.split(_render(name, blanks, **values))
    return start, list(zip(rest[::2], rest[1::2], strict=True))


@lru_cache(maxsize=128)
def _table(
    frame: Frame, shown: Side | None, language: str | None
) -> tuple[list[tuple[str, str, str]], str]:
    """The HTML before each square, with its cell and coordinate, and the HTML after the last."""
    html = _render("play/grid.html", ["square"], frame=frame, shown=shown)
    *befores, end = _BLANK.split(html)[::2]
    places = zip(befores, all_cells(len(frame.axes.rows)), strict=True)
    return [(before, str(cell), escape(frame.axes.name(cell))) for before, cell in places], end


@lru_cache(maxsize=4096)
def _square(square: Square, language: str | None) -> tuple[str, str, str]:
    """The HTML around its cell and its coordinate. Only a button has a cell, and so a middle."""
    html = _render("play/square.html", ["cell", "coordinate"], square=square)
    html = " ".join(html.split()).replace("> <", "><").replace(" >", ">")
    opening, *middle, closing = _BLANK.split(html)[::2]
    return opening, "".join(middle), closing


@receiver(file_changed)
def _forget_when_edited(**details: Any) -> None:
    for cache in (_part, _split, _table, _square):
        cache.cache_clear()
