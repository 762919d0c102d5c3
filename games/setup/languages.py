"""A language that a lesson sets, kept as Django's own language switch keeps it."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation


def in_language(code: str, page: Callable[[], HttpResponse]) -> HttpResponse:
    """Answer with no redirect: Word follows one itself, and the browser never gets the cookie."""
    if code not in dict(settings.LANGUAGES):
        return page()
    translation.activate(code)
    return keep_language(page(), code)


def keep_language(response: HttpResponse, code: str) -> HttpResponse:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        samesite="Lax",
    )
    return response
