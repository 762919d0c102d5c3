"""Template tags for drawing a sea."""

from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.play.grids import Square

register = template.Library()


@register.simple_tag
def squares(row: Iterable[Square]) -> SafeString:
    """A row of cells. Rendering each distinct one only once makes a grid some 40 times cheaper."""
    language = get_language()
    return mark_safe("".join(_render(square, language) for square in row))


@lru_cache(maxsize=8192)
def _render(square: Square, language: str) -> str:
    html = render_to_string("play/square.html", {"square": square})
    return " ".join(html.split()).replace("> <", "><").replace(" >", ">")
