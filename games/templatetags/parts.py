"""`games.play.markup`, for templates."""

from collections.abc import Hashable, Iterable

from django import template
from django.utils.safestring import SafeString

from games.play.controls import Side
from games.play.grids import Grid
from games.play.markup import Markup, joined

register = template.Library()


@register.simple_tag
def part(name: str, **values: Hashable) -> SafeString:
    return joined(Markup().part(name, **values))


@register.simple_tag
def parts(name: str, **sequence: Iterable[Hashable]) -> SafeString:
    return joined(Markup().parts(name, **sequence))


@register.simple_tag
def draw_grid(grid: Grid, shown: Side | None = None) -> SafeString:
    return SafeString(Markup().grid(grid, shown))
