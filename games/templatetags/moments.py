"""A date with its time, which `dates.js` puts into the reader's time zone."""

from datetime import datetime

from django import template
from django.utils.formats import date_format
from django.utils.html import format_html

register = template.Library()


@register.filter(expects_localtime=True)
def moment(value: datetime) -> str:
    """Without scripts it stays in the server's zone, and names that."""
    text = f"{date_format(value, 'DATETIME_FORMAT')} {value.tzname()}"
    return format_html('<time datetime="{}" data-local="moment">{}</time>', value.isoformat(), text)
