"""Reading the host's settings. A value that cannot be meant stops the start, with its name."""

import os
import re
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from unicodedata import category
from urllib.parse import unquote, urlsplit
from zoneinfo import available_timezones

import environ
from django.core.exceptions import ImproperlyConfigured

SHORTEST_SECRET = 50
# How long a request waits for a lock. The pages give up on a request after 15 s.
LOCK_WAIT_SECONDS = 10

_SWITCHES = {
    **dict.fromkeys(["on", "true", "yes", "1"], True),
    **dict.fromkeys(["off", "false", "no", "0"], False),
}
_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\]")
# As libpq names it. No name, or a path, is a Unix socket.
_THIS_COMPUTER = re.compile(r"|/[^,]*|localhost|127(\.\d+){3}|\[?::1\]?", re.IGNORECASE)


def text(name: str) -> str:
    """Read a value without the quotes that `set` on Windows and `docker --env-file` leave in."""
    value = os.environ.get(name, "").strip()
    return value[1:-1].strip() if re.fullmatch(r"""(["']).*\1""", value) else value


def switch(name: str, *, default: bool) -> bool:
    value = text(name)
    if value and value.lower() not in _SWITCHES:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCHES.get(value.lower(), default)


def switch_or(word: str, name: str, *, default: bool) -> bool | str:
    """Read a switch that has a third position."""
    value = text(name)
    if value and value.lower() not in {word, *_SWITCHES}:
        raise ImproperlyConfigured(f"{name} must be on or off, or {word}, not {value!r}.")
    return word if value.lower() == word else switch(name, default=default)


def line(name: str, *, most: int) -> str:
    """Read words that are to be shown on a page."""
    value = " ".join(text(name).split())
    if len(value) > most or any(category(letter) in {"Cc", "Cs"} for letter in value):
        raise ImproperlyConfigured(f"{name} must be plain text of at most {most} characters.")
    return value


def link(name: str) -> str:
    value = text(name)
    if value and not (value.isprintable() and re.fullmatch(r"(?i)https?://[^\s/]\S*", value)):
        raise ImproperlyConfigured(
            f"{name} must be an address such as https://example.org/imprint, not {value!r}."
        )
    return value


def origin(name: str) -> str:
    """Read a site's URL as browsers spell it in the Origin header, or "" if it is not set."""
    if not (value := text(name)):
        return ""
    problem = ImproperlyConfigured(
        f"{name} must be an address such as https://fleet.example.org, with nothing after the "
        f"name or port, not {value!r}."
    )
    try:
        parts = urlsplit(value)
        host, port = (parts.hostname or "").rstrip(".").encode("idna").decode(), parts.port
    except ValueError:
        raise problem from None
    host = f"[{host}]" if ":" in host else host
    extras = (parts.path.strip("/"), parts.query, parts.fragment, parts.username)
    if parts.scheme not in _DEFAULT_PORTS or not _HOST.fullmatch(host) or any(extras) or port == 0:
        raise problem
    is_usual_port = port in {None, _DEFAULT_PORTS[parts.scheme]}
    return f"{parts.scheme}://{host}" + ("" if is_usual_port else f":{port}")


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    """Read IP addresses and networks, with commas or spaces between them."""
    value = text(name)
    try:
        return [ip_network(part, strict=False) for part in re.findall(r"[^\s,;\[\]]+", value)]
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must list IP addresses or networks, such as 10.0.0.5, 172.16.0.0/12, "
            f"not {value!r}."
        ) from None


def time_zone(name: str) -> str:
    """Read a zone's name as the tz database spells it, or UTC if it is not set."""
    if not (value := text(name)):
        return "UTC"
    zones = {zone.lower(): zone for zone in available_timezones()}
    if zone := zones.get("_".join(value.lower().split())):
        return zone
    raise ImproperlyConfigured(
        f"{name} must name a time zone, such as Europe/Berlin or America/New_York, not {value!r}."
    )


def secret(name: str) -> str:
    value = text(name)
    if value and (len(value) < SHORTEST_SECRET or len(set(value)) < 5):
        raise ImproperlyConfigured(
            f"{name} must be at least {SHORTEST_SECRET} random characters. Make one with: "
            'python -c "import secrets; print(secrets.token_urlsafe(50))"'
        )
    return value


def postgresql(name: str) -> dict[str, Any] | None:
    """Make Django's settings for the database at a URL, with its password in no message."""
    if not (value := text(name)):
        return None
    problem = ImproperlyConfigured(
        f"{name} must look like postgres://USER:PASSWORD@HOST:5432/NAME, with any punctuation in "
        "the password percent-encoded. Leave it unset to use SQLite."
    )
    scheme, _separator, rest = value.partition("://")
    if scheme.lower() not in {"postgres", "postgresql"}:
        raise problem
    try:
        # Part of a password that is not encoded would be taken for the port, or left out.
        if urlsplit(value).fragment or urlsplit(value).port == 0:
            raise problem
        database: dict[str, Any] = environ.Env.db_url_config(f"postgres://{rest.rstrip('/')}")
    except ValueError:
        raise problem from None
    if not database.get("NAME"):
        raise problem
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            f'{name} needs the postgres extra. In the checkout, run: pip install ".[postgres]"'
        )
    database["HOST"] = unquote(database["HOST"])  # The path of a socket is percent-encoded.
    options = {"connect_timeout": 5} | database.get("OPTIONS", {})
    host = options.get("hostaddr") or options.get("host") or database["HOST"] or text("PGHOST")
    # Left to itself, libpq falls back to plain text in silence.
    if not (_THIS_COMPUTER.fullmatch(str(host)) or text("PGSSLMODE")):
        options.setdefault("sslmode", "require")
    # The health check replaces a connection that a restart of PostgreSQL has ended.
    return {**database, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}
