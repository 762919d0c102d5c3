"""django-axes counts wrong passwords, and keeps nothing that was typed or sent with them."""

from copy import copy
from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from django.http import HttpRequest, QueryDict
from django.utils.crypto import salted_hmac

from games.online.forms import attempted_name


def hashed_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Name an attempt by a keyed hash, since people type their password into the name field."""
    return _hashed(attempted_name(request, credentials))


class CountingHandler(AxesDatabaseHandler):  # type: ignore[misc]
    """Stores an address, a hashed name, a count and a time."""

    def user_login_failed(
        self, sender: Any, credentials: dict[str, Any], request: Any = None, **kwargs: Any
    ) -> None:
        blank = copy(request)
        blank.GET = blank.POST = QueryDict()
        blank.axes_user_agent = blank.axes_http_accept = blank.axes_path_info = ""
        super().user_login_failed(sender, credentials, blank, **kwargs)
        request.axes_locked_out = blank.axes_locked_out

    def reset_attempts(self, *, username: str | None = None, **others: Any) -> int:
        return int(super().reset_attempts(username=username and _hashed(username), **others))


def _hashed(name: str) -> str:
    return salted_hmac("attempted name", name, algorithm="sha256").hexdigest()
