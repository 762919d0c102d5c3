"""Sending a screen: as a fragment to htmx, and by way of a redirect to a plain browser."""

from dataclasses import asdict

from deflate import gzip_compress
from django.conf import settings
from django.core import signing
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from games.http import HtmxRequest
from games.play.controls import Fold
from games.play.markup import Markup, Pieces, joined
from games.play.screens.base import Feedback, Poll, Screen

_COOKIE = "feedback"
_LIFETIME_SECONDS = 20
_GZIP_LEVEL = 5


def render_screen(request: HtmxRequest, screen: Screen, poll: Poll | None = None) -> HttpResponse:
    html = _html_of(screen, poll)
    if screen.feedback.is_full_page:
        context = {"screen": screen, "screen_html": joined(html), "poll": poll}
        response = render(request, "play/page.html", context)
    else:
        response = _fragment(request, html)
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
        signing.dumps([revision, asdict(feedback)], salt=_COOKIE, compress=True),
        max_age=_LIFETIME_SECONDS,
        path=url,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def handed_feedback(request: HtmxRequest, revision: int) -> Feedback | None:
    """What the press before this page left for it. None after a reload, Back or a link."""
    try:
        handed_at, fields = signing.loads(
            request.COOKIES.get(_COOKIE, ""), salt=_COOKIE, max_age=_LIFETIME_SECONDS
        )
    except signing.BadSignature:
        return None
    return Feedback(**fields) if handed_at == revision else None


def _fragment(request: HtmxRequest, html: Pieces) -> HttpResponse:
    """Compressed here, as libdeflate takes little over half the time of Django's middleware.

    It lacks that middleware's random padding against BREACH, which needs text that an attacker can
    vary: a rival's name and a lesson's words are fixed for the game. No CSRF token is in it.
    """
    # Piece by piece, since one curly quote would make the whole slow to encode.
    body = b"".join(map(str.encode, html))
    if "gzip" not in request.META.get("HTTP_ACCEPT_ENCODING", ""):
        return HttpResponse(body)
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return HttpResponse(bytes(gzip_compress(body, _GZIP_LEVEL)), headers=headers)


def _html_of(screen: Screen, poll: Poll | None) -> Pieces:
    markup = Markup()
    blanks: dict[str, Pieces | str] = {
        "headline": screen.headline,
        "speech": "" if screen.feedback.is_silent else screen.speech,
        "tones": " ".join(screen.tones),
        "revision": str(screen.revision),
        "seen": poll.seen if poll else "",
        "told": str(poll.told) if poll else "",
        "content": screen.content(markup),
    }
    return markup.fill_in(
        "play/screen.html",
        blanks,
        look=screen.look,
        folds=tuple(sorted(screen.folds)),
        has_sound=screen.has_sound,
        is_full_page=screen.feedback.is_full_page,
        polls=poll is not None,
    )
