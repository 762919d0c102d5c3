"""`games.play.markup`, for templates."""

from django import template

from games.play import markup

register = template.Library()
register.simple_tag(markup.part)
register.simple_tag(markup.parts)
register.simple_tag(markup.draw_grid)
