"""Requests that really overlap, against two workers, on both databases."""

from collections import Counter
from functools import partial
from time import monotonic

import pytest

from tests.classroom.school import School
from tests.hosting.crowd import arrive_together
from tests.hosting.ledger import assert_ratings_add_up
from tests.hosting.remote import at_once, other_tab, remote_player, submit
from tests.online.people import PASSWORD, invite

pytestmark = pytest.mark.slow
TABS = 8
ROUNDS = 8


@pytest.fixture(scope="module")
def server(either_site):
    with either_site.serve("--workers", "2") as server:
        assert len(server.workers()) >= 2
        yield server


def press_in_every_tab(player, name):
    """How many of the presses were carried out."""
    pages = at_once(partial(other_tab(player).press, name) for _tab in range(TABS))
    player.reload()
    return sum(not page.notice for page in pages)


def test_the_same_search_or_cpu_turn_sent_at_once_happens_once(server, either_site):
    player = remote_player(server)
    player.start("preset=standard")
    player.deploy()
    for row in range(1, ROUNDS + 1):
        player.press(f"A{row}")
        assert press_in_every_tab(player, "Search") == 1
        assert press_in_every_tab(player, "CPU turn") == 1
    actions = either_site.backstage("saved_game", player.client.session_key)["actions"]
    assert [action[:8] for action in actions[2:]] == ["1 search", "2 search"] * ROUNDS


def test_a_hunt_begun_or_searched_at_once_happens_once(server):
    player = remote_player(server)
    player.start()
    player.open("/daily/")
    at_once(partial(other_tab(player).press, "Start searching") for _tab in range(TABS))
    player.reload()
    for row in range(1, 5):
        assert press_in_every_tab(player, f"A{row}") == 1
    assert player.page.headline == "Search 5"


def test_two_hundred_overlapping_presses_lose_none(server):
    player = remote_player(server)
    player.start("preset=russian&turn=salvo")
    player.deploy()
    for column in "ABCDEFGHIJ" * 2:
        salvo = {f"{column}{row}" for row in range(1, 11)}
        at_once(partial(other_tab(player).send, f"choose {cell}") for cell in salvo)
        assert set(player.reload().first("#main").attrs["value"].split()[1:]) == salvo
        player.press("Cancel")


def test_a_resignation_a_claim_and_a_last_search_move_the_ratings_once(server, either_site):
    scenes = either_site.backstage("last_searches", ROUNDS)
    for scene in scenes:
        leader, waiter = (remote_player(server, scene[who]) for who in ("leader", "waiter"))
        leader.open(scene["url"])
        leader.press(scene["cell"])
        waiter.open(scene["url"])
        resigners = [other_tab(leader), other_tab(waiter)]
        for tab in resigners:
            tab.open(f"{scene['url']}resign/")
        pages = at_once(
            [
                partial(leader.press, "Search"),
                partial(waiter.press, "Claim win"),
                *(partial(tab.press, "Resign") for tab in resigners),
            ]
        )
        assert [page.kind for page in pages] == ["finished"] * 4
    ledger = either_site.backstage("ledger")
    assert_ratings_add_up(ledger)
    # Two fleets, sixteen hits, and one ending.
    assert {len(ledger["matches"][scene["url"]]["actions"]) for scene in scenes} == {19}
    assert ledger["reviews"] == 2 * ROUNDS


def test_of_friends_who_join_at_once_one_gets_the_seat(server):
    for _round in range(ROUNDS):
        link = invite(remote_player(server))
        friends = [remote_player(server) for _friend in range(4)]
        for friend in friends:
            friend.open(link)
        pages = at_once(partial(friend.press, "Join game") for friend in friends)
        assert {page.response.status_code for page in pages} == {200}
        assert Counter(page.kind for page in pages) == {"placing": 1, None: 3}


def test_seekers_who_poll_at_once_are_each_in_one_match(server, either_site):
    seekers = [remote_player(server, cookies) for cookies in either_site.backstage("accounts", 16)]
    before = either_site.backstage("ledger")["matches"]
    for seeker in seekers:
        seeker.open("/ranked/")

    def find(seeker):
        page, deadline = seeker.press("Find a ranked match"), monotonic() + 120
        while monotonic() < deadline:
            assert page.response.status_code == 200
            if page.kind:
                return page.url
            page = seeker.open("/ranked/")
        raise AssertionError("Nobody was found.")

    seated = Counter(at_once(partial(find, seeker) for seeker in seekers))
    assert list(seated.values()) == [2] * 8
    assert either_site.backstage("ledger")["matches"].keys() - before.keys() == seated.keys()


def test_a_hundred_strangers_who_arrive_together_are_each_paired_once(server, either_site):
    before = either_site.backstage("ledger")["matches"]
    seated = Counter(url for url, _seconds in arrive_together(partial(remote_player, server), 100))
    assert list(seated.values()) == [2] * 50
    assert either_site.backstage("ledger")["matches"].keys() - before.keys() == seated.keys()


def test_both_halves_of_a_double_tap_on_create_account_sign_in(server):
    player = remote_player(server)
    player.open("/account/sign-up/")
    fields = {"username": "Twice", "password1": PASSWORD, "password2": PASSWORD}
    pages = at_once(partial(other_tab(player).press, "Create account", **fields) for _tap in "12")
    assert all(page.offers("Twice (1200)") for page in pages)


def test_delete_class_among_pupils_presses(server):
    for _try in range(ROUNDS // 2):
        school = School("matches", *"ABCDEF", browser=partial(remote_player, server))
        school.control("Start round")
        school.deploy(*school.pupils)
        movers = [one for one in school.pupils.values() if one.page.headline == "Your turn"]
        school.board()
        school.teacher.press("Delete class")
        presses = [partial(submit, school.teacher, "Delete class")]
        presses += [
            partial(submit, other_tab(one), cell) for one in movers for cell in ("A1", "B1")
        ]
        assert max(answer.status_code for answer in at_once(presses)) < 500
        assert school.board().response.status_code == 404
