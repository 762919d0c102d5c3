"""The setup clock stops while a reload has put the privacy screen over the sea.

Reading a page never writes the session, so the moment is kept in a signed cookie. The cookie holds
for one run of the clock, which ends when the player reveals the sea again.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.local.local_game import LocalGame

_COOKIE = f"{settings.COOKIE_PREFIX}hidden"


def note_hiding(response: HttpResponse, local: LocalGame, now: float) -> None:
    if salt := _run_of_the_clock(local):
        response.set_signed_cookie(
            _COOKIE,
            str(now),
            salt=salt,
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )


def as_noted(request: HttpRequest, local: LocalGame) -> LocalGame:
    salt = _run_of_the_clock(local)
    since = salt and request.get_signed_cookie(_COOKIE, default="", salt=salt)
    return local.hidden_since(float(since)) if since else local


def _run_of_the_clock(local: LocalGame) -> str:
    if local.guards_privacy and local.clock and local.clock.running_since is not None:
        return f"{local.seed} {local.holder} {local.clock.running_since}"
    return ""
