"""A tournament's results as a CSV file, with a row for each player."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.rounds.models import RoundGame
from games.rounds.spreadsheets import Field, as_text, write_rows
from games.tournament import records, wording
from games.tournament.models import Tournament
from games.tournament.scoreboard import Row, Scoreboard

Parts = dict[tuple[int, int], tuple[RoundGame, Seat]]
"""A game and a seat, by the round's number and the entrant."""


def write_results(tournament: Tournament, separator: str) -> bytes:
    board = Scoreboard(tournament)
    numbers = dict(tournament.contest.rounds.values_list("pk", "number"))
    parts: Parts = {
        (numbers[game.round_id], key): (game, seat)
        for game in records.games_of(tournament).defer("stored_state")
        for seat, key in game.entrant_ids.items()
    }
    return write_rows([dict(_fields(board, row, parts)) for row in board.rows], separator)


def _fields(board: Scoreboard, row: Row, parts: Parts) -> Iterator[Field]:
    yield _("Name"), as_text(row.entry.name)
    yield _("Place"), row.place
    yield _("Points"), row.points
    yield from zip(board.tie_break_headings, row.tie_breaks, strict=True)
    yield _("Status"), str(row.entry.get_leaving_display())
    headings = (_("Opponent"), _("Result"), _("Hits"), _("Searches"))
    for number in range(1, board.tournament.round_number + 1):
        part = parts.get((number, row.entry.pk))
        values: Sequence[str | int] = _round_values(board, *part) if part else [""] * len(headings)
        for heading, value in zip(headings, values, strict=True):
            yield _("Round %(number)d: %(heading)s") % {"number": number, "heading": heading}, value


def _round_values(board: Scoreboard, game: RoundGame, seat: Seat) -> Sequence[str | int]:
    other, progress = board.entries.get(game.entrant_ids.get(seat.other, 0)), game.progress(seat)
    result = wording.result_for(game, seat) if game.ending else _("Under way")
    return as_text(other.name) if other else "", result, progress.hits, progress.searches
