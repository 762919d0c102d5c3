"""How often one network address may guess or create. Each worker process counts on its own.

A class of forty shares one address, so each limit is several times what forty pupils need.
"""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from games.http import client_address

Response = TypeVar("Response", bound=HttpResponseBase)
WINDOW_MINUTES = 10
storage = MemoryStorage()
_limiter = FixedWindowRateLimiter(storage)


def _limit(name: str, amount: int) -> RateLimitItem:
    return RateLimitItemPerMinute(amount, WINDOW_MINUTES, namespace=name)


WRONG_CODES = _limit("codes", 200)
NEW_MATCHES = _limit("matches", 200)
QUEUE_ENTRIES = _limit("queue", 1000)
NEW_ACCOUNTS = _limit("accounts", 100)
WRONG_PASSWORDS = _limit("passwords", 300)


def is_spent(limit: RateLimitItem, request: HttpRequest) -> bool:
    return not _limiter.test(limit, client_address(request))


def spend(limit: RateLimitItem, request: HttpRequest) -> None:
    _limiter.hit(limit, client_address(request))


def limit_guessing(sign_in: Callable[..., Response]) -> Callable[..., Response | HttpResponse]:
    """django-axes guards each name; this stops one guess at each of many names."""

    @wraps(sign_in)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> Response | HttpResponse:
        is_guess = request.method == "POST"
        if is_guess and is_spent(WRONG_PASSWORDS, request):
            return too_many(request)
        response = sign_in(request, *args, **kwargs)
        if is_guess and response.status_code != HTTPStatus.FOUND:
            spend(WRONG_PASSWORDS, request)
        return response

    return limited


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    """What django-axes answers after too many wrong passwords for one name."""
    return too_many(request, "online/locked_out.html")


def too_many(request: HttpRequest, template: str = "online/too_many.html") -> HttpResponse:
    response = render(request, template, status=429)
    response["Retry-After"] = 60 * WINDOW_MINUTES
    return response
