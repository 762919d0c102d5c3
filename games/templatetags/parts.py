"""Small templates, rendered once for each distinct set of values.

A screen is some 250 cells and buttons, and nearly all of them have been rendered before.
"""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from django import template
from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.play.grids import Grid, Square

register = template.Library()


@register.simple_tag
def part(name: str, **values: Hashable) -> SafeString:
    """Like `include ... only`. The values must be frozen, and all that the template depends on."""
    return _part(name, get_language(), **values)


@register.simple_tag
def grid_rows(grid: Grid) -> SafeString:
    language = get_language()
    return mark_safe(
        "".join(
            f'<tr><th scope="row">{escape(label)}</th>{_row(squares, language)}</tr>'
            for label, squares in zip(grid.axes.rows, grid.rows, strict=True)
        )
    )


@lru_cache(maxsize=2048)
def _part(name: str, language: str | None, **values: Hashable) -> SafeString:
    return mark_safe(render_to_string(name, values).strip())


def _row(squares: tuple[Square, ...], language: str | None) -> str:
    return "".join([_square(square, language) for square in squares])


@lru_cache(maxsize=8192)
def _square(square: Square, language: str | None) -> str:
    html = render_to_string("play/square.html", {"square": square})
    return " ".join(html.split()).replace("> <", "><").replace(" >", ">")


@receiver(file_changed)
def _forget_when_edited(**details: Any) -> None:
    _part.cache_clear()
    _square.cache_clear()
