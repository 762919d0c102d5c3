"""Middleware for what proxies do: it works round what it safely can, and logs what to change."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseRedirect
from django.http.request import split_domain_port
from django.template.loader import render_to_string

from fleetsearch.advice import advise
from games.http import GetResponse, is_from_proxy, peer_address


def keep_to_the_public_name(get_response: GetResponse) -> GetResponse:
    """Send the name's twin, with or without `www.`, to the public address, and refuse others."""
    name = split_domain_port(urlsplit(settings.PUBLIC_URL).netloc)[0]
    twin = name.removeprefix("www.") if name.startswith("www.") else f"www.{name}"

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            asked = split_domain_port(request.headers.get("Host", ""))[0]
            if asked == twin:
                return HttpResponseRedirect(f"{settings.PUBLIC_URL}{request.get_full_path()}")
            # A redirect would go round for ever if it is the proxy that changes the name.
            advise(
                "Refused a request for the name %.100r. If players type it, put it in "
                "FLEETSEARCH_PUBLIC_URL. If your proxy does, have it pass the Host header on.",
                asked,
            )
            return HttpResponseBadRequest(render_to_string("400.html"))
        return get_response(request)

    return middleware


def notice_hidden_addresses(get_response: GetResponse) -> GetResponse:
    """Tell the host when every player counts as the proxy, and so shares one allowance."""
    public_host = urlsplit(settings.PUBLIC_URL).netloc

    def middleware(request: HttpRequest) -> HttpResponse:
        if "X-Forwarded-For" in request.headers:
            if not is_from_proxy(request):
                advise(
                    "Ignored X-Forwarded-For from %s. If that is your proxy, add it to "
                    "FLEETSEARCH_PROXIES, or all players share one allowance.",
                    peer_address(request),
                )
        elif request.headers.get("Host") == public_host and is_from_proxy(request):
            advise("Have your proxy set X-Forwarded-For, or all players share one allowance.")
        return get_response(request)

    return middleware


def assume_https(get_response: GetResponse) -> GetResponse:
    """Keep a TLS proxy that names no scheme, or the wrong one, from being redirected for ever."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # Browsers send Sec-Fetch-Site to a public name only over https. Safari 15 never does.
        if "HTTP_X_FORWARDED_PROTO" not in request.META or "HTTP_SEC_FETCH_SITE" in request.META:
            request.META["HTTP_X_FORWARDED_PROTO"] = "https"
        if not request.is_secure():
            advise(
                "Redirected a request to https, as X-Forwarded-Proto said that it was not. If "
                "pages redirect for ever, have your proxy send X-Forwarded-Proto: https."
            )
        return get_response(request)

    return middleware


def restore_origin(get_response: GetResponse) -> GetResponse:
    """Accept our own forms under `Referrer-Policy: no-referrer`, which makes their Origin null."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.META.get("HTTP_ORIGIN") == "null":
            # No page can set this header, and the form's token is still checked.
            site = request.META.get("HTTP_SEC_FETCH_SITE")
            if site == "same-origin":
                request.META["HTTP_ORIGIN"] = settings.PUBLIC_URL
            elif not site:
                advise(
                    "Refused a form whose Origin is null. If your proxy adds Referrer-Policy: "
                    "no-referrer, remove it or change it to same-origin."
                )
        return get_response(request)

    return middleware
