"""The setup clock stops while a reload has put the privacy screen over the sea.

Reading a page never writes the session, so the moment is kept in a signed cookie. The cookie holds
for one run of the clock, which ends when the player reveals the sea again.
"""

from datetime import UTC, datetime

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.play.state import PlayState

_COOKIE = f"{settings.COOKIE_PREFIX}hidden"


def note_reload(response: HttpResponse, stored: PlayState, now: datetime) -> None:
    if salt := _run_of_the_clock(stored):
        response.set_signed_cookie(
            _COOKIE,
            str(now.timestamp()),
            salt=salt,
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )


def reloaded_at(request: HttpRequest, stored: PlayState) -> datetime | None:
    salt = _run_of_the_clock(stored)
    since = salt and request.get_signed_cookie(_COOKIE, default="", salt=salt)
    return datetime.fromtimestamp(float(since), UTC) if since else None


def _run_of_the_clock(state: PlayState) -> str:
    if state.guards_privacy and state.clock and state.clock.running_since:
        return f"{state.seed} {state.holder} {state.clock.running_since.timestamp()}"
    return ""
