"""The request as the project's middleware leaves it."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from games.sessions import SessionStore


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails
    session: SessionStore
