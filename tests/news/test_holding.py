"""The server's part: which waits end, and which requests go first."""

import asyncio
import time
from threading import Event, get_ident
from urllib.parse import urlencode

import pytest

from fleetsearch.server.held_polls import HeldPolls
from fleetsearch.server.threads import Threads, gives_way_for


def has_ended(before=(), after=(), age=0, **changes):
    """Tell whether a wait ends, given what is announced before it begins and after."""

    async def run():
        polls = HeldPolls(read=list)
        polls._has_started, polls._known_from = True, 0
        asked = {"topics": "game-1 contest-1", "since": time.time() - age, "seconds": 25}
        polls._hear(before)
        wait = asyncio.create_task(polls.hold(urlencode(asked | {"page": "a"} | changes).encode()))
        for announcements in ((), after, (), (), (), (), ()):
            polls._hear(announcements)
            await asyncio.sleep(0)
        is_done = wait.done()
        wait.cancel()
        await asyncio.wait([wait])
        assert not polls._waiting
        return is_done

    return asyncio.run(run())


@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize(
    ("topics", "page", "ends"),
    [(["x", "game-1"], "b", True), (["game-2"], "b", False), (["game-1"], "a", False)],
)
def test_a_wait_ends_with_another_pages_news_of_its_topics(when, topics, page, ends):
    assert has_ended(**{when: [(topics, page)]}) == ends


@pytest.mark.parametrize(
    "changes", [{"age": 60}, {"since": "nan"}, {"seconds": 26}, {"page": ""}, {"topics": "x" * 101}]
)
def test_a_wait_that_is_too_old_or_badly_formed_ends_at_once(changes):
    assert has_ended(**changes)


def test_presses_go_before_news_and_news_before_analysis():
    threads, is_free, order = Threads(1), Event(), []
    threads.submit(is_free.wait, gives_way=-60)
    requests = {
        "analysis": ("GET", b"step=3", True),
        "news": ("GET", b"seen=1", True),
        "press": ("POST", b"", True),
        "page": ("GET", b"", False),
    }
    jobs = [
        threads.submit(lambda kind=kind: order.append(kind), 1000 * gives_way_for(*request))
        for kind, request in requests.items()
    ]
    is_free.set()
    for job in jobs:
        job.result()
    assert order == ["press", "page", "news", "analysis"]


def test_quick_jobs_all_go_to_one_thread():
    threads = Threads(4, alone_seconds=3600)
    assert len({threads.submit(get_ident).result() for _job in range(20)}) == 1


def test_a_job_runs_alone_unless_it_is_slow():
    patient, hasty, is_free = Threads(2, alone_seconds=3600), Threads(2, 0.01), Event()
    slow = [threads.submit(is_free.wait) for threads in (patient, hasty)]
    follower = patient.submit(slow[0].done)
    assert hasty.submit(slow[1].done).result() is False
    is_free.set()
    assert follower.result() is True
