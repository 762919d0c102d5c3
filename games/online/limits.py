"""How often one network address may guess or create. Each worker process counts on its own.

A class of forty shares one address, so each limit is several times what forty pupils need.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from games.http import client_address

WINDOW_MINUTES = 10
storage = MemoryStorage()
_limiter = FixedWindowRateLimiter(storage)


def _limit(name: str, amount: int) -> RateLimitItem:
    return RateLimitItemPerMinute(amount, WINDOW_MINUTES, namespace=name)


WRONG_CODES = _limit("codes", 200)
NEW_MATCHES = _limit("matches", 200)
NEW_ACCOUNTS = _limit("accounts", 100)
WRONG_PASSWORDS = _limit("passwords", 300)


def is_spent(limit: RateLimitItem, request: HttpRequest) -> bool:
    return not _limiter.test(limit, client_address(request))


def spend(limit: RateLimitItem, request: HttpRequest) -> None:
    _limiter.hit(limit, client_address(request))


def too_many(request: HttpRequest, *_details: object) -> HttpResponse:
    response = render(request, "online/too_many.html", status=429)
    response["Retry-After"] = 60 * WINDOW_MINUTES
    return response
