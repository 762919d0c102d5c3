"""A class on a real server: everyone at once, and a restart in mid-round."""

from functools import partial

import pytest

from tests.classroom.school import School, deploy_pair
from tests.hosting.remote import at_once, reconnect, remote_player
from tests.news.waiting import poll

pytestmark = pytest.mark.slow


def test_a_rush_seats_each_pupil_once_and_a_kill_loses_nothing(either_site):
    with either_site.serve("--workers", "2", FLEETSEARCH_ONLINE="friends") as server:
        browser = partial(remote_player, server)
        matches = School("matches", "Ana", browser=browser)
        matches.control("Start round", minutes="9")
        latecomers = [browser() for _pupil in range(7)]
        for pupil in latecomers:
            pupil.open(matches.url)
        at_once(partial(pupil.press, "Join class", name="Ana", new="on") for pupil in latecomers)
        assert [len(game) for game in matches.games()] == [2] * 4
        assert len(matches.states()) == 8
        pupils = [matches["Ana"], *latecomers]
        at_once(pupil.reload for pupil in pupils)
        at_once(pupil.deploy for pupil in pupils)
        at_once(pupil.reload for pupil in pupils)
        at_once(partial(p.press, "C3") for p in pupils if p.page.headline == "Your turn")
        hunt, pairs = School("hunt", "Ben", browser=browser), School("pairs", "Cy", browser=browser)
        for school in (hunt, pairs):
            school.control("Start round")
        hunt["Ben"].press("A1")
        deploy_pair(pairs["Cy"])
        pairs["Cy"].press("A1")
        pupils.append(hunt["Ben"])
        before = [(pupil.reload().cells(), pupil.page.cells("fleet")) for pupil in pupils]
        boards = [school.results() for school in (matches, hunt, pairs)]
        assert sum(int(row["Searches"]) for board in boards for row in board) == 6
        server.kill()
    with either_site.serve() as server:
        for player in (*pupils, pairs["Cy"], matches.teacher, hunt.teacher, pairs.teacher):
            reconnect(player, server)
        assert [(pupil.reload().cells(), pupil.page.cells("fleet")) for pupil in pupils] == before
        assert [school.results() for school in (matches, hunt, pairs)] == boards
        assert pairs["Cy"].press("B1").headline == "Cy wins"
        assert matches.board().first("#bell")
        at_once([partial(matches.teacher.press, "End round"), *(partial(poll, p) for p in pupils)])
        assert {pupil.reload().kind for pupil in pupils[:-1]} == {"finished"}
