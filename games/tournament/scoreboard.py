"""What anybody with a tournament's link may know of it. It reads no game's state."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.engine.tournament import knockout
from games.engine.tournament.record import Format, Record
from games.engine.tournament.table import TIE_BREAKS, table
from games.rounds.models import RoundGame
from games.tournament import records, wording
from games.tournament.models import Entry, Tournament


class Row(NamedTuple):
    place: int
    entry: Entry
    points: int
    tie_breaks: tuple[int, ...]


class Line(NamedTuple):
    """One side of a game or of a place in the bracket. `look` is its CSS class."""

    name: str
    look: str = ""
    state: str = ""
    hits: int = 0


class Card(NamedTuple):
    game: RoundGame
    lines: list[Line]

    @property
    def title(self) -> str:
        return " – ".join(line.name for line in self.lines)


class Scoreboard:
    """Each part is read only when it is asked for, so a part that is cached costs nothing."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    @cached_property
    def entries(self) -> dict[int, Entry]:
        entries = self.tournament.entries.select_related("entrant").order_by("pk")
        return {entry.pk: entry for entry in entries}

    @cached_property
    def record(self) -> Record:
        return records.record_of(self.tournament)

    @cached_property
    def rows(self) -> list[Row]:
        # One query may see a player who joined after the other.
        return [
            Row(place, self.entries[player], points, tie_breaks)
            for place, player, points, tie_breaks in table(self.record)
            if player in self.entries
        ]

    @property
    def tie_break_headings(self) -> list[str]:
        tie_breaks = TIE_BREAKS[Format(self.tournament.format)]
        return [str(wording.TIE_BREAK_HEADINGS[one]) for one in tie_breaks]

    @property
    def ship_cells(self) -> int:
        return sum(self.tournament.rules.fleet)

    @cached_property
    def cards(self) -> list[Card]:
        """List the games of the latest round, those under way first."""
        games = RoundGame.with_names().filter(round=self.tournament.contest.round_id or 0)
        return cards_of(sorted(games, key=lambda game: bool(game.ending)))

    @property
    def bracket(self) -> list[tuple[str, list[list[Line]]]]:
        """List each round's name and its pairs."""
        return [
            (
                wording.name_round(self.tournament, number),
                [self._slot(slot, number) for slot in slots],
            )
            for number, slots in enumerate(knockout.bracket(self.record), 1)
        ]

    def _slot(self, slot: knockout.Slot, number: int) -> list[Line]:
        # Each round that a player has survived is a point.
        winners = [one for one in slot if one and self.record.points[one] >= number]
        empty = Line(_("Bye") if number == 1 else "", "empty")
        return [
            Line(self.entries[one].name, "won" if one in winners else "lost" if winners else "")
            if one
            else empty
            for one in slot
        ]


def cards_of(games: Iterable[RoundGame]) -> list[Card]:
    return [Card(game, [_line(game, seat) for seat in game.entrant_ids]) for game in games]


def _line(game: RoundGame, seat: Seat) -> Line:
    look = "won" if game.winner == seat else ""
    state = wording.result_for(game, seat)
    return Line(wording.name_in(game, seat), look, state, game.progress(seat).hits)
