"""The request as the project's middleware leaves it, and addresses in and out."""

import re
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.views.decorators.cache import cache_control
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from games.sessions import SessionStore

GetResponse = Callable[[HttpRequest], HttpResponse]

_THIS_COMPUTER = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}
# IIS and Azure add the client's port: 192.0.2.7:51234, or [2001:db8::7]:51234.
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")

# Without it Back would show the last player's fleet; no-cache is not enough.
no_store = cache_control(no_store=True)


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails
    session: SessionStore


def go_to(request: HtmxRequest, url: str) -> HttpResponse:
    """Leave for another page, instead of swapping it into this one."""
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)


def shareable_url(request: HttpRequest, path: str) -> str:
    """Make a URL that another device can open, which one at `localhost` is not."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if is_for_this_computer(f"//{request.get_host()}") and (lan_url := str(settings.LAN_URL)):
        return f"{lan_url}{path}"
    return request.build_absolute_uri(path)


def is_for_this_computer(url: str) -> bool:
    return split_domain_port(urlsplit(url).netloc)[0] in _THIS_COMPUTER


def declared_length(request: HttpRequest) -> int:
    try:
        return int(request.META.get("CONTENT_LENGTH") or 0)
    except ValueError:
        return 0  # Django reads nothing of such a body.


def client_address(request: HttpRequest) -> str:
    """Take the IP address that the host's proxy added, since a client can fake the rest."""
    forwarded = request.headers.get("X-Forwarded-For", "") if is_from_proxy(request) else ""
    return _bare(forwarded.rpartition(",")[2]) or peer_address(request)


def peer_address(request: HttpRequest) -> str:
    """Find the IP address at the other end of the connection, or "" over a Unix socket."""
    return _bare(request.META.get("REMOTE_ADDR", ""))


def is_from_proxy(request: HttpRequest) -> bool:
    """With a public address, believe this computer and the proxies that the host has named."""
    if not settings.PUBLIC_URL:
        return False
    peer = ip_address(peer_address(request) or "127.0.0.1")
    return peer.is_loopback or any(peer in network for network in settings.PROXIES)


def _bare(text: str) -> str:
    """Spell an IP address as PostgreSQL takes it, and anything else, such as `unknown`, as ""."""
    text = text.strip()
    if match := _WITH_PORT.fullmatch(text):
        text = match[1] or match[2]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return ""
    # A server that listens on `::` sees 192.0.2.7 as ::ffff:192.0.2.7.
    return str(getattr(address, "ipv4_mapped", None) or address)
