"""What online play adds to the pages of other modes, which cannot import it."""

from typing import Any

from django import template
from django.conf import settings

from games.http import HtmxRequest
from games.online.views.waiting import keep_place

register = template.Library()


@register.inclusion_tag("online/strip.html")
def queue_strip(request: HtmxRequest) -> dict[str, Any]:
    return keep_place(request) if settings.STRANGERS else {}
