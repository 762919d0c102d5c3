"""Finished games for tests."""

from pathlib import Path
from random import Random

from games.engine.actions import ConfirmFleet, Search
from games.engine.axes import axes_for
from games.engine.computer import Level, choose_cells, choose_fleet
from games.engine.game import Game
from games.engine.notation import parse_action
from games.engine.odds import compute_odds
from games.engine.review import grade_move, moves_of
from games.engine.rules import Rules, Seat, TurnRule
from games.people.owners import Owner
from games.play.presentation import Presentation
from games.review import history

GAME_FILE = Path(__file__).parents[1] / "fixtures" / "game-v1.txt"
TEXT = GAME_FILE.read_text("utf-8")
SMALL = Rules(size=5, fleet=(3, 2))
FLEETS = "1 fleet A1-C1 A3-A4; 2 fleet B2-D2 E4-E5"
# Player 1 wins. The corner A1 is walled in before it is searched, and the hit at C2 is left open.
SEARCHES = (
    "1 search B1; 2 search E5; 1 search A2; 2 search E4; 1 search A1; 2 search A1; "
    "1 search C2; 2 search B1; 1 search A5; 2 search C1; 1 search B2; 2 search C3; "
    "1 search D2; 2 search D4; 1 search E4; 2 search B5; 1 search E5"
)
TINY_SALVO = Rules(size=5, fleet=(2, 1, 1), turn_rule=TurnRule.SALVO)
# Only B1 is left to find.
SHORT_SALVOS = "1 fleet A1-B1 E5 C3; 2 fleet A1-B1 E5 C3; 1 search E5 C3 A1; 2 search A5"


def scripted(actions=f"{FLEETS}; {SEARCHES}", rules=SMALL):
    return Game.replay(rules, Seat.ONE, map(parse_action, actions.split(";")))


def played(rules, seed, levels=(Level.HARD, Level.NORMAL)):
    rng, game = Random(seed), Game.start(rules)
    for seat in Seat:
        game = game.play(ConfirmFleet(seat, choose_fleet(Level.NORMAL, rules, rng)))
    while not game.outcome:
        seat = game.turn
        cells = choose_cells(levels[seat - 1], game.chart_of(seat), game.group_size(seat), rng)
        game = game.play(Search(seat, cells))
    return game


def grades_of(game, seat=Seat.ONE):
    return [grade_move(move, compute_odds(move.chart)) for move in moves_of(game, seat)]


def keep(game=None, **changes):
    """Remember a game, and return the address of its review."""
    game = game or scripted()
    facts = {"key": "key", "browser": "browser", "seat": Seat.ONE, "opponent": "hard"} | changes
    key, owner = facts.pop("key"), Owner(facts.pop("browser"), facts.pop("player_id", None))
    presentation = facts.pop("presentation", Presentation(axes_for(game.rules.size)))
    readers = {owner: facts.pop("seat")}
    readers = readers if owner != Owner() else {}
    facts["is_upload"] = not readers
    history.keep(
        key, game, presentation, readers, typed_names=facts.pop("names", ("", "")), **facts
    )
    return f"/review/{key}/"
