"""A page sends the fingerprint of what it shows as `seen`, and is answered only if that is old."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from hashlib import sha256
from http import HTTPStatus
from math import ceil
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse

NEWS_PATH = "/news/"
# Most proxies let a request be silent for 30 seconds.
LONGEST_HOLD = 25
# The server that holds polls puts here the time at which it hands a request to Django.
ARRIVED_AT = "fleetsearch.arrived_at"


class Wait(NamedTuple):
    """What a page waits for: one of the `topics`, or the `seconds` after which time alone tells."""

    topics: Sequence[str] = ()
    seconds: float = LONGEST_HOLD


def fingerprint_of(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:12]


def answer_poll(
    request: HttpRequest,
    fingerprint: str,
    news: Callable[[], HttpResponse],
    wait: Callable[[], Wait],
) -> HttpResponse:
    """An empty fingerprint says that there may be news, whatever the page has seen."""
    is_seen = fingerprint and request.GET.get("seen") == fingerprint
    response = HttpResponse(status=HTTPStatus.NO_CONTENT) if is_seen else news()
    if hold := hold_of(request):
        topics, seconds = wait()
        query = {
            "topics": " ".join(topics),
            # Whatever was committed before the view began is in this answer.
            "since": request.META[ARRIVED_AT],
            "seconds": max(1, ceil(min(seconds, hold.total_seconds()))),
        }
        response["News-URL"] = f"{NEWS_PATH}?{urlencode(query)}"
    return response


def hold_of(request: HttpRequest) -> timedelta:
    """A page says for how long it will wait before it polls again, if this server can hold it."""
    asked = request.headers.get("News-Hold", "") if ARRIVED_AT in request.META else ""
    is_number = asked.isascii() and asked.isdigit()
    return timedelta(seconds=min(int(asked[:3]), LONGEST_HOLD) if is_number else 0)
