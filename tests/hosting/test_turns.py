"""A worker's threads take quick requests one at a time, and go around a slow one."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from fleetsearch.server.turns import InTurn

FOR_EVER = 60


class Request:
    """Runs until it is let go."""

    def __init__(self):
        self.began, self.let_go = Event(), Event()

    def __call__(self):
        self.began.set()
        assert self.let_go.wait(FOR_EVER)
        return [b"answer"]


def application(environ, start_response):
    return environ["request"]()


@pytest.mark.parametrize(("wait", "overlaps"), [(FOR_EVER, False), (0.001, True)])
def test_a_request_waits_for_the_one_ahead_but_not_past_the_limit(wait, overlaps):
    server, first, second = InTurn(application, wait), Request(), Request()
    with ThreadPoolExecutor(2) as threads:
        answers = [threads.submit(server, {"request": first}, None)]
        first.began.wait(FOR_EVER)
        answers.append(threads.submit(server, {"request": second}, None))
        has_overlapped = second.began.wait(FOR_EVER if overlaps else 0.05)
        first.let_go.set()
        second.let_go.set()
    assert has_overlapped is overlaps
    assert [answer.result() for answer in answers] == [[b"answer"]] * 2


def test_a_request_that_fails_gives_up_its_turn():
    server = InTurn(application, wait=None)
    with pytest.raises(ZeroDivisionError):
        server({"request": lambda: 1 / 0}, None)
    assert server({"request": lambda: [b"answer"]}, None) == [b"answer"]
