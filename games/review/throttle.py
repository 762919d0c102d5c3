"""What keeps analysis from starving live games. Each worker process has limits of its own."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import ceil
from threading import BoundedSemaphore
from time import thread_time

from django.utils.translation import gettext as _
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

# In milliseconds of processor time, as one position can cost 300 times as much as another.
# A whole class shares an address, so an address may use most of what there is.
PER_ADDRESS = RateLimitItemPerMinute(36_000, namespace="address")
PER_PROCESS = RateLimitItemPerMinute(45_000, namespace="process")
# Long work stops this far short of each limit, which leaves room for steps, hints and the lab.
RESERVE = 12_000
UPLOADS = RateLimitItemPerMinute(120, namespace="uploads")

limiter = FixedWindowRateLimiter(MemoryStorage())
# A worker has four threads. Nobody waits for a slot, because waiting would hold a thread too.
_slots = BoundedSemaphore(3)
_long_slot = BoundedSemaphore(1)


class BusyError(Exception):
    """No analysis just now. Its text is for the player, and `seconds` is when to ask again."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class OverLimitError(BusyError):
    """This minute's allowance is spent."""


@contextmanager
def analysing(address: str | None, *, is_long: bool = False) -> Iterator[None]:
    """Run the block in a free slot and charge its time to `address`, or raise a BusyError."""
    budgets = [(PER_PROCESS, ""), *([] if address is None else [(PER_ADDRESS, address)])]
    if not all(limiter.test(*budget, cost=RESERVE if is_long else 1) for budget in budgets):
        raise OverLimitError(_("The server is busy with other odds. Try again in a minute."), 10)
    with ExitStack() as held:
        for slot in (_long_slot, _slots) if is_long else (_slots,):
            if not slot.acquire(blocking=False):
                message = _("The server is busy with other odds. Try again now.")
                raise BusyError(message, 2 if is_long else 0.3)
            held.callback(slot.release)
        began = thread_time()
        try:
            yield
        finally:
            milliseconds = ceil(1000 * (thread_time() - began))
            for budget in budgets:
                limiter.hit(*budget, cost=milliseconds)
