"""Answers that belong to the site rather than to a game."""

import re
import sys
from secrets import token_hex

from django.conf import settings
from django.contrib.auth.views import LoginView
from django.contrib.sessions.models import Session
from django.db import InterfaceError, OperationalError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.views import defaults
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe
from django.views.i18n import set_language
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from fleetsearch.unavailable import try_again
from games.http import HtmxRequest

_LANGUAGE_PARAMETER = re.compile(r"(\+|%20)*lang(\+|%20)*=", re.IGNORECASE)


def csrf_failure(request: HtmxRequest, reason: str = "") -> HttpResponse:
    """Name the cause: either no cookie came back, or the page is older than the cookie."""
    # Signing in changes the token, so the second half of a double tap on that form can end here.
    route = request.resolver_match and request.resolver_match.url_name
    if route in {"sign-in", "sign-up"} and request.user.is_authenticated:
        return redirect(LoginView(request=request).get_success_url())
    has_cookie = settings.CSRF_COOKIE_NAME in request.COOKIES
    if not request.htmx:
        template = "errors/old_page.html" if has_cookie else "errors/cookies.html"
        return render(request, template, status=403)
    response = (
        HttpResponseClientRefresh()
        if has_cookie
        else HttpResponseClientRedirect(reverse("cookies"))
    )
    response.status_code = 403
    return response


def switch_language(request: HttpRequest) -> HttpResponse:
    """Switch as Django's view does, but go back to a URL of over 2,048 characters too."""
    response = set_language(request)
    address = request.POST.get("next") or request.headers.get("Referer", "")
    page, _mark, query = address.partition("?")
    is_ours = url_has_allowed_host_and_scheme(page, request.get_host(), request.is_secure())
    if query and is_ours and "Location" in response:
        # A lesson link's own language would overrule the switch.
        rest = "&".join(part for part in query.split("&") if not _LANGUAGE_PARAMETER.match(part))
        response["Location"] = iri_to_uri(f"{page}?{rest}" if rest else page)
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    """A database that is locked, full or away is no bug: it will work again, so say that."""
    if not isinstance(sys.exception(), InterfaceError | OperationalError):
        return defaults.server_error(request)
    return try_again()


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "is_online": settings.ONLINE,
        "has_accounts": settings.STRANGERS,
        "contact": settings.CONTACT,
        "legal_url": settings.LEGAL_URL,
    }
    return render(request, "hosting/privacy.html", context)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """Commit as much as a press does, since a database on a full disk can still be read."""
    with transaction.atomic():
        Session.objects.create(
            pk=token_hex(16), session_data=token_hex(8000), expire_date=timezone.now()
        ).delete()
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    """Say what the site is called, and how it looks, on a device's home screen."""
    icons = [
        {"src": static(f"icons/icon-{side}.png"), "sizes": f"{side}x{side}", "type": "image/png"}
        for side in (192, 512)
    ]
    fields = {
        "name": settings.SITE_NAME,
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#f5f1e6",
        "theme_color": "#0a5870",
        "icons": icons,
    }
    return JsonResponse(fields, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("icons/icon-192.png"))
