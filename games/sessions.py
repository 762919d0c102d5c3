"""Database sessions that never lose an update.

Django's own store writes whatever it holds, so of two overlapping requests the later one wipes
out the earlier. This store writes only if the row is still as it was read. No lock is held while
a view runs, which matters on SQLite, where a lock covers the whole database.
"""

from collections.abc import Callable
from contextlib import nullcontext
from datetime import timedelta
from functools import wraps
from secrets import token_urlsafe
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.db import OperationalError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

P = ParamSpec("P")
Answer = TypeVar("Answer")
Request = TypeVar("Request", bound=HttpRequest)

UNPLAYED_AGE = timedelta(days=7)
# Each conflict means that some other request succeeded, so only a fault can use these up.
_MOST_RUNS = 500


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        super().__init__(session_key)
        self._stored: bytes | str = ""
        self._committed = False
        self._with_commit: list[Callable[[], object]] = []

    @property
    def browser(self) -> str:
        """Names this browser in other tables, across signing in. Empty until `claim_browser`."""
        return str(self.get("browser", ""))

    def claim_browser(self, ticket: str = "") -> str:
        """Two requests with one `ticket`, such as a first visit's double click, get one name."""
        name = salted_hmac("browser", ticket or token_urlsafe(), algorithm="sha256").hexdigest()
        return str(self.setdefault("browser", name[:32]))

    def renew(self) -> None:
        """Keep the session and its cookie for their full age from today, at one write a day."""
        if self.get("renewed_on") != (today := timezone.localdate().isoformat()):
            self["renewed_on"] = today

    def get_session_cookie_age(self) -> int:
        """A session lapses sooner while it owns nothing and nothing has been played in it."""
        if self.get("unplayed") and not (self.browser or SESSION_KEY in self):
            return int(UNPLAYED_AGE.total_seconds())
        return super().get_session_cookie_age()

    def flush(self) -> None:
        """Signing out ends the sign-in, but the saves belong to the browser."""
        saves = {key: value for key, value in self.items() if not key.startswith("_")}
        super().flush()
        self.update(saves)

    def cycle_key(self) -> None:
        """The old key, which is not signed in, outlives the change by a minute.

        Otherwise a sign-in that is sent again, by a double tap or after a lost answer, would find
        no session and leave the browser without its saves.
        """
        saves, old = dict(self.items()), self.model.objects.filter(pk=self.session_key)
        self.create()
        self.update(saves)
        old.update(expire_date=timezone.now() + timedelta(minutes=1))

    def _validate_session_key(self, key: str | None) -> bool:
        # A cookie can carry NUL, which PostgreSQL refuses even to look up.
        return bool(key and key.isalnum())

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        self._stored = session_data
        return super().decode(session_data)

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        row = super().create_model_instance(data)
        self._stored = row.session_data
        return row

    def save(self, must_create: bool = False) -> None:
        if self._committed:
            return
        if must_create or self.session_key is None:
            super().save(must_create)
            return
        encoded = self.encode(dict(self.items()))
        unchanged = self.model.objects.filter(pk=self.session_key, session_data=self._stored)
        if not unchanged.update(session_data=encoded, expire_date=self.get_expiry_date()):
            raise UpdateError
        self._stored = encoded

    def commit(self) -> None:
        """Save for the last time: the middleware then only renews the cookie."""
        if self._committed or not self.modified:
            return
        with transaction.atomic() if self._with_commit else nullcontext():
            self.save()
            for write in self._with_commit:
                write()
        self._committed = True

    def with_commit(self, write: Callable[[], object]) -> None:
        """Make another write if, and only if, `commit` saves the session."""
        self._with_commit.append(write)


def rerun_on_conflict(
    view: Callable[Concatenate[Request, P], Answer],
) -> Callable[Concatenate[Request, P], Answer]:
    """Run a view again if another request saved the session first, as if they had queued.

    The view must change nothing but the session, except through `SessionStore.with_commit`.
    """

    @wraps(view)
    def wrapper(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> Answer:
        for _run in range(_MOST_RUNS):
            try:
                answer = view(request, *args, **kwargs)
                cast("SessionStore", request.session).commit()
            except UpdateError:
                request.session = SessionStore(request.session.session_key)
            else:
                return answer
        raise OperationalError("The session kept changing.")

    return wrapper
