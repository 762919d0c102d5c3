"""What happens to a request before Django's own middleware sees it."""

from http import HTTPStatus

from django.conf import global_settings, settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse

from fleetsearch.views import health
from games.http import GetResponse, declared_length


def answer_health_checks(get_response: GetResponse) -> GetResponse:
    """Ahead of the checks on the host's name and on TLS: a load balancer asks by IP address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return health(request) if request.path == "/healthz" else get_response(request)

    return middleware


def assume_https(get_response: GetResponse) -> GetResponse:
    """A TLS proxy that does not name the scheme would otherwise be redirected for ever."""

    def middleware(request: HttpRequest) -> HttpResponse:
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return get_response(request)

    return middleware


def refuse_large_bodies(get_response: GetResponse) -> GetResponse:
    """Before a byte is read. Django's own limit leaves out files, which it would write to disk."""

    def middleware(request: HttpRequest) -> HttpResponse:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        # The page for game files has a lower limit, and explains it beside its form.
        if declared_length(request) <= limit or request.path == reverse("open-game"):
            return get_response(request)
        return HttpResponse(
            render_to_string("400.html"), status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        )

    return middleware


def carry_over_cookies(get_response: GetResponse) -> GetResponse:
    """Release 0.1 used Django's names. Such a cookie may be another site's, so it is only read."""
    renamed = {
        getattr(global_settings, setting): getattr(settings, setting)
        for setting in ("SESSION_COOKIE_NAME", "CSRF_COOKIE_NAME", "LANGUAGE_COOKIE_NAME")
    }

    def middleware(request: HttpRequest) -> HttpResponse:
        name = settings.SESSION_COOKIE_NAME
        is_new_here = name not in request.COOKIES
        for old in renamed.keys() & request.COOKIES:
            request.COOKIES.setdefault(renamed[old], request.COOKIES[old])
        response = get_response(request)
        # A key that is left after the session was read is one of this server's.
        key = request.session.accessed and request.session.session_key
        if is_new_here and key and name not in response.cookies:
            response.set_cookie(
                name,
                key,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware
