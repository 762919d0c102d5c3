"""A grid's cells. A screen has two hundred, and nearly all have been rendered before."""

from functools import lru_cache
from typing import Any

from django import template
from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString

from games.play.grids import Square, Total

register = template.Library()


@register.simple_tag
def cells(squares: list[Square], language: str) -> SafeString:
    return SafeString("".join(_cell(square, language) for square in squares))


@lru_cache(maxsize=8192)
def _cell(square: Square, language: str) -> SafeString:
    """The template gets nothing but the square, so no player can be shown another's cell."""
    return SafeString(" ".join(render_to_string("play/cell.html", {"square": square}).split()))


@register.simple_tag(name="total")
@lru_cache(maxsize=4096)
def _total(total: Total, language: str) -> SafeString:
    return SafeString(" ".join(render_to_string("play/total.html", {"total": total}).split()))


@receiver(file_changed)
def _forget_when_edited(**details: Any) -> None:
    _cell.cache_clear()
    _total.cache_clear()
