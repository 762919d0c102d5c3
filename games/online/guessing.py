"""The limits on guessing passwords."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from games.people.limits import WRONG_PASSWORDS, too_many

Response = TypeVar("Response", bound=HttpResponseBase)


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
    """django-axes answers with this after too many wrong passwords for one name."""
    return too_many(request, "online/locked_out.html")
