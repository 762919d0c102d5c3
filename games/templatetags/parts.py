"""Small templates, rendered once for each distinct set of values.

Nearly everything on a screen has been rendered before, and looking it up costs a tenth as much.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any

from django import template
from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

register = template.Library()

# Nobody's words can pose as this blank, since their brackets would be escaped.
_CONTENT = mark_safe("<content>")


@register.simple_tag
def part(name: str, **values: Hashable) -> SafeString:
    """Like `include ... only`. The values must be frozen, and all that the template depends on."""
    return _part(name, get_language(), **values)


@register.simple_tag
def parts(name: str, **sequence: Iterable[Hashable]) -> SafeString:
    """`{% parts "turn.html" turn=turns %}` is a part for each of the turns."""
    ((key, values),), language = sequence.items(), get_language()
    return mark_safe("".join([_part(name, language, **{key: value}) for value in values]))


@register.simple_block_tag
def around(content: SafeString, name: str, **values: Hashable) -> SafeString:
    """A part whose `{{ content }}` is this block, which is rendered afresh."""
    html = _part(name, get_language(), content=_CONTENT, **values)
    return mark_safe(html.replace(_CONTENT, content))


@lru_cache(maxsize=4096)
def _part(name: str, language: str | None, **values: Hashable) -> SafeString:
    return mark_safe(render_to_string(name, values).strip())


@receiver(file_changed)
def _forget_when_edited(**details: Any) -> None:
    _part.cache_clear()
