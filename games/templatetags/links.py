from django import template

from games.http import is_for_this_computer

register = template.Library()
register.filter(is_for_this_computer)
