"""Holding the pages that wait at `/news/`, with no thread, until there is news for them."""

import asyncio
import signal
import time
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any, NoReturn

from django import forms
from django.db import Error, close_old_connections
from django.http import QueryDict

from games.news.polling import LONGEST_HOLD

Announcements = list[tuple[list[str], str]]

READ_EVERY_SECONDS = 0.05
# A page that comes with an older answer than this is simply told to ask again.
REMEMBERED_SECONDS = 10


class WaitForm(forms.Form):
    topics = forms.CharField(max_length=100, required=False)
    since = forms.FloatField()
    seconds = forms.IntegerField(min_value=0, max_value=LONGEST_HOLD)
    page = forms.CharField(max_length=16)


class HeldPolls:
    """It belongs to a worker's event loop, and a thread reads the announcements for it.

    An announcement counts from when it is heard, which is after its commit. So one that an answer
    missed is always later than that answer's `since`.
    """

    def __init__(self, read: Callable[[], Announcements]) -> None:
        self._read = read
        self._waiting: defaultdict[str, dict[asyncio.Event, str]] = defaultdict(dict)
        self._recent: deque[tuple[float, list[str], str]] = deque()
        self._known_from = float("inf")
        self._has_started = False
        self._is_stopping = False

    async def hold(self, query: bytes) -> None:
        """Return once the page should poll, which is at once if its query is no good."""
        form = WaitForm(QueryDict(query))
        if not form.is_valid() or self._is_stopping:
            return
        self._start()
        asked = form.cleaned_data
        topics, page = set(asked["topics"].split()), asked["page"]
        if self._may_have_missed(topics, page, asked["since"]):
            return
        woken = asyncio.Event()
        for topic in topics | {""}:
            self._waiting[topic][woken] = page
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), asked["seconds"])
        finally:
            for topic in topics | {""}:
                del self._waiting[topic][woken]
                if not self._waiting[topic]:
                    del self._waiting[topic]

    def _may_have_missed(self, topics: set[str], page: str, since: float) -> bool:
        if since < max(self._known_from, time.time() - REMEMBERED_SECONDS):
            return True
        for heard_at, heard, by in reversed(self._recent):
            if heard_at < since:
                break
            if by != page and not topics.isdisjoint(heard):
                return True
        return False

    def _hear(self, announcements: Announcements) -> None:
        now = time.time()
        self._known_from = min(self._known_from, now)
        while self._recent and self._recent[0][0] < now - REMEMBERED_SECONDS:
            self._recent.popleft()
        for topics, by in announcements:
            self._recent.append((now, topics, by))
            for topic in self._waiting.keys() & topics:
                for woken, page in self._waiting[topic].items():
                    if page != by:
                        woken.set()

    def _start(self) -> None:
        """A server on which no page has ever waited reads nothing."""
        if self._has_started:
            return
        self._has_started = True
        loop, stop_worker = asyncio.get_running_loop(), signal.getsignal(signal.SIGTERM)

        def on_stop(*arguments: Any) -> None:
            # A worker ends only once it has answered every request.
            loop.call_soon_threadsafe(self._let_all_go)
            if callable(stop_worker):
                stop_worker(*arguments)

        signal.signal(signal.SIGTERM, on_stop)
        Thread(target=self._listen, args=[loop], daemon=True).start()

    def _let_all_go(self) -> None:
        self._is_stopping = True
        for woken in self._waiting.get("", ()):
            woken.set()

    def _listen(self, loop: asyncio.AbstractEventLoop) -> NoReturn:
        is_first = True
        while True:
            try:
                if (announcements := self._read()) or is_first:
                    loop.call_soon_threadsafe(self._hear, announcements)
                is_first = False
            except Error:
                # Requests log that the database is away, and pages poll when their time is up.
                close_old_connections()
                time.sleep(1)
            time.sleep(READ_EVERY_SECONDS)
