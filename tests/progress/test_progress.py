"""Your progress, from the games that an owner has stored."""

from dataclasses import replace
from datetime import timedelta

import pytest

from games.engine.review.tally import tally_of
from games.engine.rules import PRESETS, Seat, TurnRule
from games.review.models import HistoryEntry
from tests.hunt.hunters import hunted, plant, post, rows
from tests.online.people import sign_up
from tests.review.games import FLEETS, keep, scripted
from tests.review.reading import visit
from tests.web.fleets import SHORT, SHORT_CELLS
from tests.web.player import Player

pytestmark = pytest.mark.usefixtures("db", "clock")
RULES = replace(PRESETS["short"], turn_rule=TurnRule.HIT_AGAIN)


def game(*turns):
    """Each turn is a seat and its cells."""
    searches = [f"{seat} search {cell}" for seat, cells in turns for cell in cells]
    return scripted("; ".join([f"1 fleet {SHORT}", f"2 fleet {SHORT}", *searches]), RULES)


SWEEP = game((1, SHORT_CELLS))
COMEBACK = game((1, ["H8"]), (2, [*SHORT_CELLS[:7], "H8"]), (1, sorted(SHORT_CELLS)))
LOSS = game((1, ["H8"]), (2, SHORT_CELLS))


def earned(client):
    return {name.text() for name in visit(client, "/progress/").select(".earned b")}


def test_a_newcomer_has_every_achievement_ahead(client):
    page = visit(client, "/progress/")
    assert (len(page.select("#achievements li")), earned(client)) == (12, set())


@pytest.mark.parametrize(
    ("played", "facts", "names"),
    [
        (SWEEP, {"opponent": "easy"}, "First victory, Hardly a scratch, Straight down the line"),
        (COMEBACK, {"opponent": "hard"}, "First victory, Sea legs, Navigator, Comeback"),
        (SWEEP, {"opponent": "expert", "hints": 1}, ""),
        (SWEEP, {"opponent": "device", "seat": None}, ""),
        (LOSS, {}, ""),
        (scripted(), {"opponent": "expert"}, "First victory"),
        (scripted(f"{FLEETS}; 2 resigns"), {"opponent": "online"}, ""),
    ],
    ids=["sweep", "comeback", "hints", "shared", "loss", "tiny sea", "resigned"],
)
def test_achievements_are_for_good_play(owner, played, facts, names):
    keep(played, **facts)
    assert earned(owner) == set(filter(None, names.split(", ")))


def test_a_tally():
    tally = tally_of(COMEBACK, Seat.ONE)
    assert (tally.ships_lost, tally.deficit, tally.cleanest) == (2, 7, 0)


def test_stored_games_give_the_level_the_runs_and_accuracy_over_time(owner):
    for number, played in enumerate([SWEEP, SWEEP, SWEEP, LOSS, SWEEP]):
        keep(played, key=str(number), opponent="normal")
    HistoryEntry.objects.update(tally=None)
    page = visit(owner, "/progress/figures/")
    assert page.text_of("#levels h2") == "Level reached: Normal"
    assert ["Wins in a row", "1", "3"] in rows(page, "#streaks")
    assert "Hat trick" in earned(owner)
    assert page.text_of("#trend svg").count("%") == 5


def test_medals_and_streaks_follow_the_account_and_are_closed_by_signing_out(clock):
    player = Player()
    for days in (0, 1, 2):
        clock.shift(timedelta(days=days))
        plant()
        hunted(player=player)
    page = player.open("/progress/")
    assert page.text_of("#medals b") == "3 0 0"
    assert ["Daily seas in a row", "1", "2"] in rows(page, "#streaks")
    other = hunted()
    sign_up(other, "Ada")
    assert other.open("/progress/").text_of("#medals b") == "1 0 0"
    post(other, "/account/sign-out/")
    assert other.open("/progress/").text_of("#medals b") == "0 0 0"
