"""Enough of Django's test client for a `Player` to play on a real server."""

import gzip
import select
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from threading import Barrier
from urllib.parse import urlencode, urljoin, urlsplit

from tests.web.player import Player

CONNECTION_ERRORS = (OSError, HTTPException)
FORM = "application/x-www-form-urlencoded"


class Response:
    def __init__(self, raw):
        self.status_code, self.headers, self.content = raw.status, raw.headers, raw.read()
        if self.headers["Content-Encoding"] == "gzip":
            self.content = gzip.decompress(self.content)
        self.redirect_chain = []

    def __contains__(self, header):
        return header in self.headers

    def __getitem__(self, header):
        return self.headers[header]


class RemoteClient:
    def __init__(self, port, cookies=()):
        self.cookies = dict(cookies)
        self.headers = {"Accept-Encoding": "gzip"}
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)

    def __del__(self):
        self.connection.close()

    @property
    def session_key(self):
        [key] = (value for name, value in self.cookies.items() if name.endswith("-session"))
        return key

    def get(self, url, data=None, follow=False, headers=None):
        url = f"{url.partition('?')[0]}?{urlencode(data)}" if data else url
        return self._request("GET", url, None, follow, headers or {})

    def post(self, url, data, content_type=FORM, *, follow=False, headers=None):
        body = urlencode(data) if isinstance(data, dict) else data
        return self._request(
            "POST", url, body, follow, {"Content-Type": content_type, **(headers or {})}
        )

    def _request(self, method, url, body, follow, headers):
        response, chain = self._exchange(method, url, body, headers), []
        while follow and "Location" in response:
            url = urljoin(url, response["Location"])
            chain.append((url, response.status_code))
            response = self._exchange("GET", url, None, {})
        response.redirect_chain = chain
        return response

    def _exchange(self, method, url, body, headers):
        self._drop_if_hung_up()
        target = urlsplit(url)._replace(scheme="", netloc="", fragment="").geturl()
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        try:
            self.connection.request(
                method, target, body, self.headers | {"Cookie": cookies} | headers
            )
            response = Response(self.connection.getresponse())
        except CONNECTION_ERRORS:
            self.connection.close()
            raise
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, _equals, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
            if "Max-Age=0" in cookie:
                del self.cookies[name]
        return response

    def _drop_if_hung_up(self):
        """As a browser does with a connection that the server closed while it lay idle."""
        if self.connection.sock and select.select([self.connection.sock], [], [], 0)[0]:
            self.connection.close()


def remote_player(server, cookies=()):
    return Player(htmx=True, client=RemoteClient(server.port, cookies))


def reconnect(player, server):
    """The same browser, after the server has started again on another port."""
    player.client = RemoteClient(server.port, player.client.cookies)


def other_tab(player):
    """The same page on a connection of its own, which may lead to another worker."""
    client = RemoteClient(player.client.connection.port, player.client.cookies)
    client.connection.connect()
    tab = Player(htmx=player.htmx, client=client)
    tab.page = player.page
    return tab


def submit(player, name):
    """Press a button as a plain browser would, and return the response, whatever it is."""
    url, _form, fields = player.page.submission(player.page.find(name))
    return player.client.post(url, fields)


def at_once(calls):
    """Start the calls together, each in a thread, and return their results."""
    calls = list(calls)
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))
