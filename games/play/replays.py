"""A game to lines and back, from where this process last saw it, so late moves cost no more."""

from dataclasses import dataclass
from functools import lru_cache

from games.engine.game import Game
from games.engine.notation import format_action, parse_action
from games.engine.rules import Rules, Seat

GAMES_KEPT = 400

_format_opening = lru_cache(maxsize=2 * GAMES_KEPT)(format_action)


@dataclass
class _Bookmark:
    latest: tuple[tuple[str, ...], Game]


def replay(rules: Rules, first: Seat, lines: tuple[str, ...]) -> Game:
    """The same game as a replay from the start would give."""
    # The two fleets tell nearly all games apart, and comparing the lines catches the rest.
    bookmark = _bookmark(rules, first, lines[:2])
    known, game = bookmark.latest
    if lines[: len(known)] != known:
        known, game = (), Game.start(rules, first)
    for line in lines[len(known) :]:
        game = game.play(parse_action(line))
    bookmark.latest = (lines, game)
    return game


def spell_out(game: Game) -> tuple[str, ...]:
    """The lines from which `replay` makes this game."""
    bookmark = _bookmark(game.rules, game.first, tuple(map(_format_opening, game.actions[:2])))
    known, earlier = bookmark.latest
    if game.actions[: len(known)] != earlier.actions:
        known = ()
    lines = (*known, *map(format_action, game.actions[len(known) :]))
    bookmark.latest = (lines, game)
    return lines


@lru_cache(maxsize=GAMES_KEPT)
def _bookmark(rules: Rules, first: Seat, opening: tuple[str, ...]) -> _Bookmark:
    return _Bookmark(((), Game.start(rules, first)))
