"""A page sends the fingerprint of what it shows as `seen`, and is answered only if that is old."""

from collections.abc import Callable
from hashlib import sha256
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse


def fingerprint_of(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:12]


def answer_poll(
    request: HttpRequest, fingerprint: str, news: Callable[[], HttpResponse]
) -> HttpResponse:
    """An empty fingerprint says that there may be news, whatever the page has seen."""
    if fingerprint and request.GET.get("seen") == fingerprint:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return news()
