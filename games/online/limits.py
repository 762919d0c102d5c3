"""The limits of online play, and the page that one past them gets."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from games.limits import WINDOW, Limit

Response = TypeVar("Response", bound=HttpResponseBase)

WRONG_CODES = Limit("codes", 200)
NEW_MATCHES = Limit("matches", 200)
QUEUE_ENTRIES = Limit("queue", 1000)
NEW_ACCOUNTS = Limit("accounts", 100)
WRONG_PASSWORDS = Limit("passwords", 300)


def limit_guessing(sign_in: Callable[..., Response]) -> Callable[..., Response | HttpResponse]:
    """django-axes guards each name; this stops one guess at each of many names."""

    @wraps(sign_in)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> Response | HttpResponse:
        is_guess = request.method == "POST"
        if is_guess and WRONG_PASSWORDS.is_spent(request):
            return too_many(request)
        response = sign_in(request, *args, **kwargs)
        if is_guess and response.status_code != HTTPStatus.FOUND:
            WRONG_PASSWORDS.spend(request)
        return response

    return limited


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    """What django-axes answers after too many wrong passwords for one name."""
    return too_many(request, "online/locked_out.html")


def too_many(request: HttpRequest, template: str = "online/too_many.html") -> HttpResponse:
    response = render(request, template, status=429)
    response["Retry-After"] = WINDOW.seconds
    return response
