"""What happens to a request before Django's own middleware sees it."""

from http import HTTPStatus

from django.conf import global_settings, settings
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.template.loader import render_to_string
from django.urls import reverse

from fleetsearch.advice import advise
from fleetsearch.server.network import is_own_address
from fleetsearch.views import health
from games.http import GetResponse, declared_length, is_for_this_computer, peer_address


def answer_health_checks(get_response: GetResponse) -> GetResponse:
    """Answer ahead of the checks on the host name and TLS, as a load balancer asks by IP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return health(request) if request.path == "/healthz" else get_response(request)

    return middleware


def keep_the_admin_local(get_response: GetResponse) -> GetResponse:
    """Refuse the admin to other computers, whose sign-in would cross the network unencrypted."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_guarded = settings.ONLINE and not settings.REMOTE_ADMIN
        if is_guarded and request.path.startswith("/admin/") and not _is_local(request):
            advise(
                "Refused the admin to another computer, as there is no https address. "
                "FLEETSEARCH_REMOTE_ADMIN=on allows it."
            )
            return HttpResponseForbidden(render_to_string("403.html"))
        return get_response(request)

    return middleware


def _is_local(request: HttpRequest) -> bool:
    """A proxy on this computer makes everybody's request come from here."""
    is_proxied = "X-Forwarded-For" in request.headers or (
        settings.PUBLIC_URL and not is_for_this_computer(f"//{request.get_host()}")
    )
    return not is_proxied and is_own_address(peer_address(request))


def refuse_large_bodies(get_response: GetResponse) -> GetResponse:
    """Refuse a body unread, since Django's own limit would let a file be written to disk."""

    def middleware(request: HttpRequest) -> HttpResponse:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        # The page for game files has a lower limit, and explains it beside its form.
        if declared_length(request) <= limit or request.path == reverse("open-game"):
            return get_response(request)
        return HttpResponse(
            render_to_string("400.html"), status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        )

    return middleware


def carry_over_session(get_response: GetResponse) -> GetResponse:
    """Find games saved under Django's cookie, which is only read, as it may be another site's."""
    name, old_name = settings.SESSION_COOKIE_NAME, global_settings.SESSION_COOKIE_NAME

    def middleware(request: HttpRequest) -> HttpResponse:
        is_new_here = name not in request.COOKIES
        if is_new_here and old_name in request.COOKIES:
            request.COOKIES[name] = request.COOKIES[old_name]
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
