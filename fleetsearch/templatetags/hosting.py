"""The site as its host has named it. Tags, as error pages are rendered without a request."""

from typing import Any

from django import template
from django.conf import settings
from django.template.context import RequestContext
from django.templatetags.static import static

from fleetsearch import __version__
from games.http import shareable_url

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME


@register.inclusion_tag("hosting/footer.html")
def about_the_site() -> dict[str, str]:
    return {"legal_url": settings.LEGAL_URL, "version": __version__}


@register.inclusion_tag("hosting/preview.html", takes_context=True)
def link_preview(context: RequestContext, title: str, description: str) -> dict[str, Any]:
    """Describe the page for a chat, whose servers keep the words, so pass nothing typed."""
    picture = shareable_url(context.request, static("icons/icon-512.png"))
    return {"title": title, "description": description, "picture": picture}
