"""A game from its saved lines, replayed from where this process last left it."""

from dataclasses import dataclass
from functools import lru_cache

from games.engine.game import Game
from games.engine.notation import parse_action
from games.engine.rules import Rules, Seat

GAMES_KEPT = 400


@dataclass
class _Bookmark:
    latest: tuple[tuple[str, ...], Game]


def replay(rules: Rules, first: Seat, lines: tuple[str, ...]) -> Game:
    """Build the same game as a replay from the start would."""
    # The two fleets tell nearly all games apart, and comparing the lines catches the rest.
    bookmark = _bookmark(rules, first, lines[:2])
    known, game = bookmark.latest
    if lines[: len(known)] != known:
        known, game = (), Game.start(rules, first)
    for line in lines[len(known) :]:
        game = game.play(parse_action(line))
    bookmark.latest = (lines, game)
    return game


@lru_cache(maxsize=GAMES_KEPT)
def _bookmark(rules: Rules, first: Seat, opening: tuple[str, ...]) -> _Bookmark:
    return _Bookmark(((), Game.start(rules, first)))
