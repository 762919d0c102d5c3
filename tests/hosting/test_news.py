"""Pages that wait, at a real server with several workers."""

from functools import partial
from urllib.parse import urlencode

import pytest

from tests.classroom.school import School
from tests.hosting.remote import remote_player
from tests.hosting.waits import assert_that_a_pause_wakes_the_class, begin_wait
from tests.news.waiting import poll

pytestmark = pytest.mark.slow


def test_news_crosses_from_one_worker_to_another(either_site):
    with either_site.serve("--workers", "2") as server:
        assert_that_a_pause_wakes_the_class(partial(remote_player, server))


def test_a_page_without_news_is_held_but_does_not_hold_up_a_stop(site, capfd):
    with site.serve("--workers", "1") as server:
        new_player = partial(remote_player, server)
        pupil = School("hunt", "Ana", browser=new_player)["Ana"]
        answer = begin_wait(pupil, new_player)
        impatient = new_player().client
        impatient.connection.timeout = 1
        with pytest.raises(TimeoutError):
            impatient.get(f"{poll(pupil, 25)['News-URL']}&{urlencode({'page': 'b'})}")
        server.process.terminate()
        assert answer() == (204, "1")
        assert server.process.wait(timeout=10) == 0
    assert capfd.readouterr().err.endswith("INFO Stopped\n")
