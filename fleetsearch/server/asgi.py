"""Where requests wait, holding no thread, until they have arrived whole and a thread is free.

Granian's ASGI interface does the waiting, and Django runs behind it as a WSGI application. Django's
own ASGI handler would open a thread and a database connection for each request, which is slow,
and would wait for a body of any size for any time.
"""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import closing
from functools import partial
from http import HTTPStatus
from io import BytesIO
from string import punctuation
from typing import Any, cast
from urllib.parse import quote
from wsgiref.types import WSGIApplication

from asgiref.wsgi import WsgiToAsgiInstance
from django.conf import settings
from django.db import connection
from django.http import HttpResponse

from fleetsearch.server.held_polls import HeldPolls
from fleetsearch.server.threads import Threads, gives_way_for
from fleetsearch.unavailable import try_again
from games.news.polling import ARRIVED_AT, NEWS_PATH

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Answer = tuple[Message, bytes]

# For a request's head, and then again for its body.
ARRIVAL_SECONDS = 25
# Nothing else ends the wait for a database that keeps its connections open and says nothing.
ANSWER_SECONDS = 20
# Python runs one thread at a time; a few cover the slow requests, and more only contend.
THREADS = 4
# A thread that holds SQLite's one write lock would wait for Python after each query, while every
# other press waits for it. So one thread takes all requests, until one turns out to be slow.
ALONE_SECONDS = 0.1
# A password's hash takes a core for a good part of a second, so a class that signs in together
# would hold every thread. These forms queue for a thread of their own instead, and may wait longer.
PASSWORD_FORMS = re.compile(r"/account/(?!sign-out/)|/admin/")
PASSWORD_SECONDS = 50
_NEWS_HEADERS = [(b"fleet-search", b"1"), (b"cache-control", b"no-store")]


class AsgiApplication:
    def __init__(self, application: WSGIApplication, held_polls: HeldPolls) -> None:
        self._application = application
        self._threads = Threads(THREADS, ALONE_SECONDS if connection.vendor == "sqlite" else 0)
        self._password_thread = Threads(1)
        self._held_polls = held_polls

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            async with asyncio.timeout(ARRIVAL_SECONDS):
                body, length = await _body_of(scope, receive)
        except (TimeoutError, EOFError):
            head, content = _answer_with(HttpResponse(status=HTTPStatus.REQUEST_TIMEOUT))
        else:
            head, content = await self._answer(scope, body, length)
        await send(head)
        await send({"type": "http.response.body", "body": content})

    async def _answer(self, scope: Message, body: bytes, length: int) -> Answer:
        if scope["path"] == NEWS_PATH:
            await self._held_polls.hold(scope["query_string"])
            return {"type": "http.response.start", "status": 204, "headers": _NEWS_HEADERS}, b""
        threads, seconds = self._threads, ANSWER_SECONDS
        if scope["method"] == "POST" and PASSWORD_FORMS.match(scope["path"]):
            threads, seconds = self._password_thread, PASSWORD_SECONDS
        try:
            async with asyncio.timeout(seconds):
                is_htmx = (b"hx-request", b"true") in scope["headers"]
                gives_way = gives_way_for(scope["method"], scope["query_string"], is_htmx)
                job = threads.submit(partial(self._run, scope, body, length), gives_way)
                answer: Answer = await asyncio.wrap_future(job)
                return answer
        except TimeoutError:
            return _answer_with(try_again())

    def _run(self, scope: Message, body: bytes, length: int) -> Answer:
        # asgiref translates. Left to run the request too, it would use one thread for them all.
        adapter = cast("Any", WsgiToAsgiInstance)(self._application, duplicate_header_limit=None)
        # It takes only ASCII here, and curl sends what was typed.
        query = quote(scope["query_string"], safe=punctuation)
        adapter.scope = {**scope, "query_string": query.encode()}
        environ = adapter.build_environ(adapter.scope, BytesIO(body))
        environ |= {"CONTENT_LENGTH": str(length), ARRIVED_AT: time.time()}
        with closing(cast("Any", self._application(environ, adapter.start_response))) as parts:
            return adapter.response_start, b"".join(parts)


async def _body_of(scope: Message, receive: Receive) -> tuple[bytes, int]:
    """Read the body and its length, or only the length of one that Django will refuse."""
    headers = dict(scope["headers"])
    declared, body = int(headers.get(b"content-length", 0)), bytearray()
    has_more = declared or b"transfer-encoding" in headers
    while has_more:
        if (length := max(declared, len(body))) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return b"", length
        message = await receive()
        if message["type"] == "http.disconnect":
            raise EOFError
        body += message["body"]
        # After the last declared byte, only an empty message is left to wait for.
        has_more = message["more_body"] and not 0 < declared == len(body)
    return bytes(body), len(body)


def _answer_with(response: HttpResponse) -> Answer:
    response["Connection"] = "close"
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    head = {"type": "http.response.start", "status": response.status_code, "headers": headers}
    return head, response.content
