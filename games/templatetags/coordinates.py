"""Coordinates inside a sentence, kept from a browser's page translation and from reordering."""

import re
from functools import lru_cache

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

from games.engine.axes import Axes
from games.engine.geometry import all_cells

register = template.Library()


@register.filter
def coordinates(sentence: object, axes: Axes) -> SafeString:
    return SafeString(_pattern(axes).sub(r'<bdi translate="no">\g<0></bdi>', escape(str(sentence))))


@lru_cache(maxsize=64)
def _pattern(axes: Axes) -> re.Pattern[str]:
    names = sorted((escape(axes.name(cell)) for cell in all_cells(len(axes.rows))), key=len)
    # Japanese puts no space after a coordinate, so only Latin letters and digits can continue one.
    return re.compile(rf"(?<![\w&#])(?:{'|'.join(map(re.escape, names[::-1]))})(?![\w;])", re.ASCII)
