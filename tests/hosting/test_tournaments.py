"""A tournament on a real server: everyone at once, and a restart in mid-round."""

from functools import partial

import pytest

from tests.hosting.remote import at_once, other_tab, reconnect, remote_player
from tests.tournament.club import NAMES, SHIP, Club

pytestmark = pytest.mark.slow


def get_to_the_last_search(club):
    """Returns the games, each with its starter one hit from winning."""
    pairs = club.games()
    at_once(partial(club.go_to_game, name) for pair in pairs for name in pair)
    at_once(partial(club[name].deploy, SHIP) for pair in pairs for name in pair)
    for first, _second in pairs:
        club[first].reload()
        club[first].send("search A1")
    return pairs


def test_a_rush_begins_each_round_once_and_a_kill_loses_nothing(either_site):
    with either_site.serve("--workers", "2", FLEETSEARCH_ONLINE="friends") as server:
        club = Club("format=knockout", browser=partial(remote_player, server))
        at_once(partial(club.join, name) for name in NAMES)
        at_once(partial(other_tab(club.organiser).press, "Start tournament") for _tap in range(3))
        pairs = get_to_the_last_search(club)
        at_once(partial(club[first].send, "search B1") for first, _second in pairs)
        assert club.stage() == "Semi-finals"
        pairs = get_to_the_last_search(club)
        players = [club[name] for pair in pairs for name in pair]
        before = (
            [(one.reload().cells(), one.page.cells("fleet")) for one in players],
            club.results(),
        )
        server.kill()
    with either_site.serve("--workers", "2") as server:
        club.browser = partial(remote_player, server)
        for player in (club.organiser, *club.players.values()):
            reconnect(player, server)
        after = [(one.reload().cells(), one.page.cells("fleet")) for one in players], club.results()
        assert after == before
        # The last searches race with a withdrawal and with the organiser, all to the same results.
        (first, second), decided = pairs
        club[second].open(f"{club.url}withdraw/")
        club.manage(" – ".join(decided))
        at_once(
            [
                *(partial(club[name].send, "search B1") for name in (first, decided[0])),
                partial(club[second].press, "Withdraw"),
                partial(club.organiser.press, "Set result", winner=1),
            ]
        )
        [final] = club.games()
        assert set(final) == {first, decided[0]}
        club.win(final)
        assert club.podium()[:2] == final
