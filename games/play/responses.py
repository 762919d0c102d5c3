"""Sending a screen: as a fragment to htmx, and by way of a redirect to a plain browser."""

from dataclasses import asdict

from django.conf import settings
from django.core import signing
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from games.http import HtmxRequest
from games.play.controls import Fold
from games.play.screens.base import Feedback, Poll, Screen

_COOKIE = f"{settings.COOKIE_PREFIX}feedback"
_SALT = "feedback"
_LIFETIME_SECONDS = 20


def render_screen(
    request: HtmxRequest, screen: Screen, page: str, poll: Poll | None, fingerprint: str
) -> HttpResponse:
    template = page if screen.feedback.is_full_page else "play/screen.html"
    context = {"screen": screen, "poll": poll, "fingerprint": fingerprint}
    response = render(request, template, context)
    if _COOKIE in request.COOKIES:
        response.delete_cookie(_COOKIE, path=request.path, samesite="Lax")
    return response


def redirect_with_feedback(
    url: str, revision: int, feedback: Feedback, fold: Fold | None = None
) -> HttpResponse:
    """Hand `feedback` to the next page in a cookie, since reading a page never writes a session."""
    response = HttpResponseRedirect(f"{url}#{fold}" if fold else url, status=303)
    response.set_cookie(
        _COOKIE,
        signing.dumps([revision, asdict(feedback)], salt=_SALT, compress=True),
        max_age=_LIFETIME_SECONDS,
        path=url,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def handed_feedback(request: HtmxRequest, revision: int) -> Feedback | None:
    """A press leaves feedback for the next page, but a reload, Back or a link finds none."""
    try:
        handed_at, fields = signing.loads(
            request.COOKIES.get(_COOKIE, ""), salt=_SALT, max_age=_LIFETIME_SECONDS
        )
    except signing.BadSignature:
        return None
    return Feedback(**fields) if handed_at == revision else None
