"""Drawing a grid. Its frame and each kind of square are rendered once, and then filled in."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from django import template
from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.engine.geometry import all_cells
from games.play.controls import Side
from games.play.grids import Grid, Square

register = template.Library()

# Nobody's words can pose as one of these blanks, since their brackets would be escaped.
_SQUARE, _CELL, _COORDINATE = map(mark_safe, ("<square>", "<cell>", "<coordinate>"))


@register.simple_tag
def draw_grid(grid: Grid, shown: Side | None = None) -> SafeString:
    """Of a screen's two grids, a narrow window has room only for the one that is `shown`."""
    key = (shown, get_language())
    if key not in grid.drawings:
        grid.drawings[key] = _draw(grid, *key)
    return mark_safe(grid.drawings[key])


def _draw(grid: Grid, shown: Side | None, language: str | None) -> SafeString:
    frame, end = _frame(replace(grid, squares=()), shown, language)
    html = [
        before + _square(square, language).replace(_CELL, cell).replace(_COORDINATE, coordinate)
        for square, (before, cell, coordinate) in zip(grid.squares, frame, strict=True)
    ]
    return mark_safe("".join(html) + end)


@lru_cache(maxsize=128)
def _frame(
    grid: Grid, shown: Side | None, language: str | None
) -> tuple[list[tuple[str, str, str]], str]:
    """The HTML before each square, with its cell and coordinate, and the HTML after the last."""
    html = render_to_string("play/grid.html", {"grid": grid, "shown": shown, "square": _SQUARE})
    *befores, end = html.split(_SQUARE)
    places = zip(befores, all_cells(len(grid.axes.rows)), strict=True)
    return [(before, str(cell), escape(grid.axes.name(cell))) for before, cell in places], end


@lru_cache(maxsize=4096)
def _square(square: Square, language: str | None) -> str:
    context = {"square": square, "cell": _CELL, "coordinate": _COORDINATE}
    html = render_to_string("play/square.html", context)
    return " ".join(html.split()).replace("> <", "><").replace(" >", ">")


@receiver(file_changed)
def _forget_when_edited(**details: Any) -> None:
    _frame.cache_clear()
    _square.cache_clear()
