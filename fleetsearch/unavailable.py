"""The answer while the database is locked, full or away."""

from http import HTTPStatus

from django.http import HttpResponse
from django.template.loader import render_to_string


def try_again() -> HttpResponse:
    # Rendered without the request, whose session and user are in the database.
    return HttpResponse(
        render_to_string("503.html"),
        status=HTTPStatus.SERVICE_UNAVAILABLE,
        headers={"Retry-After": "5", "Cache-Control": "no-store"},
    )
