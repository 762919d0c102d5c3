"""One browser's connection, as cheap as can be: the players share the server's processors."""

import asyncio
import gzip
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlencode

IDLE_SECONDS = 20


class Answer(NamedTuple):
    status: int
    headers: dict
    html: str


class Connection:
    """`on_response` is told each request's kind, status and seconds."""

    def __init__(self, port, cookies, on_response):
        self.port, self.cookies, self.on_response = port, dict(cookies), on_response
        self.reader = self.writer = None
        self.in_use = asyncio.Lock()

    async def open(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.used_at = perf_counter()

    def close(self):
        self.writer.close()

    async def ask(self, kind, url, fields=None, htmx=True, more_headers=None):
        """A POST if there are fields, and otherwise a GET."""
        body = urlencode(fields or {})
        headers = {
            "Host": f"127.0.0.1:{self.port}",
            "Accept-Encoding": "gzip",
            "Accept-Language": "en-GB,en;q=0.9",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "HX-Request": "true" if htmx else "false",
            "Content-Type": "application/x-www-form-urlencoded",
            "Content-Length": len(body),
            **(more_headers or {}),
        }
        lines = [f"{'POST' if fields else 'GET'} {url} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        async with self.in_use:
            # The server hangs up on a connection that lies idle, and a browser opens another.
            if perf_counter() > self.used_at + IDLE_SECONDS:
                self.close()
                await self.open()
            began = self.used_at = perf_counter()
            self.writer.write("\r\n".join([*lines, "", body]).encode())
            answer = await self._read()
        self.on_response(kind, answer.status, perf_counter() - began)
        return answer

    async def _read(self):
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        content = await self.reader.readexactly(int(headers.get("content-length", 0)))
        if "content-encoding" in headers:
            content = gzip.decompress(content)
        return Answer(int(status.split()[1]), headers, content.decode())
