"""Answers that belong to the site rather than to a game."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from games.http import HtmxRequest


def csrf_failure(request: HtmxRequest, reason: str = "") -> HttpResponse:
    """Name the cause: either no cookie came back, or the page is older than the cookie."""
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


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("icons/icon-192.png"))
