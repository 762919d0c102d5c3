"""How a page gets analysis: `odds_for` one position, or `work_on` a game's worth of tasks.

Neither keeps a request for long. What is not ready raises a BusyError and stays in the queue, and
the page asks again in the same way.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from threading import Lock
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.translation import gettext as _

from games.analysis.analysts import USUAL_COUNT, Analyst
from games.analysis.jobs import Job, odds_job, unpack
from games.analysis.orders import MOST_JOBS, Asker, Urgency
from games.analysis.queue import Queue, Reply
from games.engine.chart import Chart
from games.engine.odds import Odds
from games.http import client_address

Ask = Callable[[Asker, Urgency, Sequence[Job], float], Reply]

# Pages that wait ask less often the more of them there are: seconds for each, and at most.
_PAUSES = {Urgency.NOW: (0.02, 2.0), Urgency.LATER: (0.06, 4.0)}
_SHORTEST_PAUSE, _PAUSE_WHEN_FULL = 0.1, 10
# To wait spares a lone player a second request. Only one thread may, for each urgency.
_waiting_threads = {urgency: Lock() for urgency in Urgency}
_ask: Ask | None = None
_starting = Lock()


class BusyError(Exception):
    """There is no answer yet, and the player is to ask again after `seconds`."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class QueueFullError(BusyError):
    """The work was not even queued."""


class Task(NamedTuple):
    """A task is a job, and what to do with its result."""

    job: Job
    keep: Callable[[Any], None]


def asker_of(request: HttpRequest) -> Asker:
    """The CSRF cookie tells browsers apart, as it needs no session and so no database."""
    if "CSRF_COOKIE" not in request.META:
        get_token(request)
    return Asker(client_address(request), request.META["CSRF_COOKIE"])


def odds_for(chart: Chart, asker: Asker) -> Odds:
    """Work out the odds, or raise a BusyError or an ImpossibleChartError."""
    odds: Odds = result_of(odds_job(chart), asker)
    return odds


def result_of(job: Job, asker: Asker, *, wait: bool = True) -> Any:
    """Run a job ahead of all tasks, or raise a BusyError or the engine's refusal."""
    return next(_results(asker, Urgency.NOW, [job], wait=wait))


def work_on(tasks: Iterable[Task], asker: Asker) -> BusyError | None:
    """Queue the next tasks and keep the results that are in, in order. Says why others are not."""
    ordered = list(islice(tasks, MOST_JOBS))
    try:
        results = _results(asker, Urgency.LATER, [task.job for task in ordered], wait=True)
        for task in ordered:
            task.keep(next(results))
    except BusyError as busy:
        return busy
    return None


def order_ahead(jobs: Sequence[Job], asker: Asker) -> None:
    """Queue jobs whose results a later request will ask for, and wait for none."""
    if jobs:
        _queue()(asker, Urgency.LATER, jobs, 0)


def use_queue(ask: Ask) -> None:
    """Without this call, a process starts a queue of its own when it first needs one."""
    global _ask
    _ask = ask


def _results(asker: Asker, urgency: Urgency, jobs: list[Job], *, wait: bool) -> Iterator[Any]:
    may_wait = wait and _waiting_threads[urgency].acquire(blocking=False)
    try:
        reply = _queue()(asker, urgency, jobs, settings.ANALYSIS_WAIT_SECONDS if may_wait else 0)
    finally:
        if may_wait:
            _waiting_threads[urgency].release()
    for result in reply.results:
        if result is None:
            raise RuntimeError("A job of analysis failed. The queue has logged why.")
        yield unpack(result)
    if reply.is_refused:
        message = _("The server is busy with other odds. Try again in a minute.")
        raise QueueFullError(message, _PAUSE_WHEN_FULL)
    each, longest = _PAUSES[urgency]
    pause = min(_SHORTEST_PAUSE + each * reply.waiting, longest)
    raise BusyError(_("Working out the odds…"), pause)


def _queue() -> Ask:
    global _ask
    with _starting:
        _ask = _ask or Queue(Analyst() for _analyst in range(USUAL_COUNT)).ask
        return _ask
