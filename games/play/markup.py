"""HTML from templates that are rendered once for each distinct set of values.

Nearly everything on a screen has been rendered before, and looking it up costs a tenth as much.
The values must be frozen, and the template gets nothing else, so no player sees another's.
"""

import re
from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.html import conditional_escape, escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.engine.geometry import all_cells
from games.play.controls import Side
from games.play.grids import Grid, Square

# Nobody's words can pose as a blank, since their brackets would be escaped.
_BLANK = re.compile(r"<blank (\w+)>")


def part(name: str, **values: Hashable) -> SafeString:
    """Like `{% include name with ... only %}`."""
    return _part(name, get_language(), **values)


def parts(name: str, **sequence: Iterable[Hashable]) -> SafeString:
    """`parts("turn.html", turn=turns)` is a part for each of the turns."""
    ((key, values),), language = sequence.items(), get_language()
    return mark_safe("".join([_part(name, language, **{key: value}) for value in values]))


def fill_in(name: str, blanks: dict[str, str], **values: Hashable) -> SafeString:
    """A part with some variables that change too often to cache. It may only write those out."""
    pieces = list(_split(name, get_language(), tuple(blanks), **values))
    pieces[1::2] = [conditional_escape(blanks[blank]) for blank in pieces[1::2]]
    return mark_safe("".join(pieces))


def draw_grid(grid: Grid, shown: Side | None = None) -> SafeString:
    """Of a screen's two grids, a narrow window has room only for the one that is `shown`."""
    language = get_language()
    if (shown, language) not in grid.drawings:
        places, end = _table(replace(grid, squares=()), shown, language)
        html: list[str] = []
        for square, (before, cell, coordinate) in zip(grid.squares, places, strict=True):
            drawn = _square(square, language).replace("<blank cell>", cell)
            html += before, drawn.replace("<blank coordinate>", coordinate)
        grid.drawings[shown, language] = mark_safe("".join([*html, end]))
    return grid.drawings[shown, language]


def _render(name: str, blanks: Iterable[str], **values: object) -> str:
    marks = {blank: mark_safe(f"<blank {blank}>") for blank in blanks}
    return render_to_string(name, values | marks).strip()


@lru_cache(maxsize=4096)
def _part(name: str, language: str | None, **values: Hashable) -> SafeString:
    return mark_safe(_render(name, (), **values))


@lru_cache(maxsize=1024)
def _split(
    name: str, language: str | None, blanks: tuple[str, ...], **values: Hashable
) -> list[str]:
    """Text, and the name of a blank, in turn."""
    return _BLANK.split(_render(name, blanks, **values))


@lru_cache(maxsize=128)
def _table(
    grid: Grid, shown: Side | None, language: str | None
) -> tuple[list[tuple[str, str, str]], str]:
    """The HTML before each square, with its cell and coordinate, and the HTML after the last."""
    *befores, end = _BLANK.split(_render("play/grid.html", ["square"], grid=grid, shown=shown))[::2]
    places = zip(befores, all_cells(len(grid.axes.rows)), strict=True)
    return [(before, str(cell), escape(grid.axes.name(cell))) for before, cell in places], end


@lru_cache(maxsize=4096)
def _square(square: Square, language: str | None) -> str:
    html = _render("play/square.html", ["cell", "coordinate"], square=square)
    return " ".join(html.split()).replace("> <", "><").replace(" >", ">")


@receiver(file_changed)
def _forget_when_edited(**details: Any) -> None:
    for cache in (_part, _split, _table, _square):
        cache.cache_clear()
