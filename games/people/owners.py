"""An owner is an account or, for a guest, a browser."""

from dataclasses import dataclass
from typing import Any

from games.http import HtmxRequest
from games.sessions import rerun_on_conflict


@dataclass(frozen=True)
class Owner:
    """Somebody who is signed in also has what still belongs to their browser."""

    browser: str = ""
    player_id: int | None = None

    @classmethod
    def of(cls, request: HtmxRequest) -> "Owner":
        return cls(request.session.browser, request.user.pk)

    @property
    def columns(self) -> dict[str, Any]:
        """An account's row names no browser, so signing out closes it."""
        return {"player_id": self.player_id, "browser": "" if self.player_id else self.browser}

    def includes(self, other: "Owner") -> bool:
        if other.player_id:
            return other.player_id == self.player_id
        return bool(other.browser) and other.browser == self.browser


@rerun_on_conflict
def claim_owner(request: HtmxRequest, /, **notes: object) -> Owner:
    """Give the browser a name, so that it can own something, and save its session with `notes`."""
    request.session.claim_browser(ticket_of(request))
    request.session.update(notes)
    return Owner.of(request)


def ticket_of(request: HtmxRequest) -> str:
    """A ticket is equal only for the two halves of a double tap.

    It is the form's CSRF token, which Django masks anew for each page.
    """
    return request.POST.get("csrfmiddlewaretoken", "")
