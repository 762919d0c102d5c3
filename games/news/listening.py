"""Reading what every worker of every server has announced."""

import time
from collections import deque

from games.models import Announcement

# PostgreSQL gives a row its number before it is committed, so rows can appear out of order.
_OUT_OF_ORDER_SECONDS = 1


class Listener:
    def __init__(self) -> None:
        self._floor: int | None = None
        self._heard: deque[tuple[float, int]] = deque()

    def read(self) -> list[tuple[list[str], str]]:
        """List the topics and the page of each announcement since the last reading."""
        rows, now = Announcement.objects.order_by("pk"), time.monotonic()
        if self._floor is None:
            self._floor = rows.values_list("pk", flat=True).last() or 0
        while self._heard and self._heard[0][0] < now - _OUT_OF_ORDER_SECONDS:
            self._floor = max(self._floor, self._heard.popleft()[1])
        known = {number for _at, number in self._heard}
        recent = rows.filter(pk__gt=self._floor).values_list("pk", "topics", "page")
        new = [row for row in recent if row[0] not in known]
        self._heard.extend((now, number) for number, _topics, _page in new)
        return [(topics.split(), page) for _number, topics, page in new]
