"""A dozen achievements. Each is for playing well, and none for playing long."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.computer import Level
from games.engine.medals import Medal
from games.engine.rules import TurnRule
from games.progress.played import Played, winning_runs


class Achievement(NamedTuple):
    name: str
    task: str
    is_earned: bool


def achievements(games: list[Played], medals: Collection[Medal]) -> list[Achievement]:
    """Apart from the first, they take a sea on which luck alone would not do."""
    full_size = [game for game in games if game.tally.is_full_size]
    wins = [game for game in full_size if game.is_victory]
    beaten = {game.level for game in wins}
    # A game that was given up after three good searches is no proof of accuracy.
    found = [game for game in full_size if game.tally.has_found_all]
    accuracy = round(100 * max((game.accuracy or 0 for game in found), default=0))
    rows = [
        (
            _("First victory"),
            _("Find a whole fleet before yours is found."),
            any(game.is_victory for game in games),
        ),
        (
            _("Sea legs"),
            _("Beat the computer on Normal or above."),
            bool(beaten - {None, Level.EASY}),
        ),
        (
            _("Navigator"),
            _("Beat the computer on Hard or above."),
            bool(beaten & {Level.HARD, Level.EXPERT}),
        ),
        (_("Admiral"), _("Beat the computer on Expert."), Level.EXPERT in beaten),
        (_("Hat trick"), _("Win three games in a row."), max(winning_runs(full_size)) >= 3),
        (
            _("Hardly a scratch"),
            _("Win, and lose no more than one ship."),
            any(game.tally.ships_lost <= 1 for game in wins),
        ),
        (
            _("Comeback"),
            _("Win after being five hits behind."),
            any(game.tally.deficit >= 5 for game in wins),
        ),
        (
            _("Straight down the line"),
            _("Sink a ship of four cells or more with no miss in between."),
            any(game.tally.cleanest >= 4 for game in full_size),
        ),
        (
            _("All-rounder"),
            _("Win under each of the three turn rules."),
            {game.tally.turn_rule for game in wins} == set(TurnRule),
        ),
        (_("Sharp eye"), _("Find a fleet with an accuracy of 80 or more."), accuracy >= 80),
        (_("Chart reader"), _("Find a fleet with an accuracy of 90 or more."), accuracy >= 90),
        (_("Gold standard"), _("Win a gold medal on the Daily sea."), Medal.GOLD in medals),
    ]
    return [Achievement(*row) for row in rows]
