"""Saying, in the transaction that makes a change, which topics it is news of."""

from contextvars import ContextVar
from datetime import datetime, timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.http import GetResponse
from games.models import Announcement
from games.sweeping import delete_in_batches

KEPT_FOR = timedelta(minutes=1)

_page: ContextVar[str] = ContextVar("page", default="")


def announce(*topics: str, to_own_page: bool = False) -> None:
    """The page that makes a change needs waking only if it now has to wait for something else."""
    if settings.HOLDS_POLLS and topics:
        page = "" if to_own_page else _page.get()
        Announcement.objects.create(topics=" ".join(topics), page=page)


def note_the_page(get_response: GetResponse) -> GetResponse:
    """A page that makes a change has it in the answer, and so is not woken for it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        name = request.META.get("HTTP_NEWS_PAGE", "")
        token = _page.set(name[:16] if name.isalnum() else "")
        try:
            return get_response(request)
        finally:
            _page.reset(token)

    return middleware


def expire(now: datetime) -> None:
    delete_in_batches(Announcement.objects.filter(made_at__lt=now - KEPT_FOR), 2_000)
