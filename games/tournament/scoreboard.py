"""What anybody with a tournament's link may know of it. It reads no game's state."""

from collections.abc import Iterable
from functools import cached_property
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.engine.tournament import knockout
from games.engine.tournament.record import Format, Record
from games.engine.tournament.table import TIE_BREAKS, table
from games.rounds.models import RoundGame
from games.tournament import records, wording
from games.tournament.models import MOST_PLAYERS, Entry, Tournament

# What a wall screen has room for.
_MOST_ROOMY_GAMES = 12
_MOST_PAIRS_IN_A_COLUMN = 16
_FEWEST_ROUNDS_DRAWN = 3
_LINES = (16, 24, 32)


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
    player: int | None = None


class Card(NamedTuple):
    game: RoundGame
    lines: list[Line]

    @property
    def title(self) -> str:
        return " – ".join(line.name for line in self.lines)


class BracketRound(NamedTuple):
    """One that `is_drawn` is a column of the tree, and one that `is_folded` opens beneath it."""

    number: int
    name: str
    pairs: list[list[Line]]
    is_drawn: bool
    is_folded: bool


class Scoreboard:
    """Each part is read only when it is asked for, so a part that is cached costs nothing."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    @cached_property
    def entries(self) -> dict[int, Entry]:
        entries = self.tournament.entries.select_related("entrant").order_by("pk")
        return {entry.pk: entry for entry in entries}

    @cached_property
    def player_count(self) -> int:
        return self.tournament.entries.count()

    @property
    def is_full(self) -> bool:
        return self.player_count >= MOST_PLAYERS

    @property
    def is_crowded(self) -> bool:
        """Tell whether a wall screen needs small print to show everybody."""
        return self._pair_count > _MOST_ROOMY_GAMES

    @property
    def lines(self) -> int:
        """Choose how many lines share a wall screen's height, among those that its styles know."""
        is_halved = self.is_crowded and not self.tournament.is_knockout
        needed = self._pair_count if is_halved else 2 * self._pair_count
        return next((lines for lines in _LINES if lines >= needed), _LINES[-1])

    @property
    def ended_early(self) -> bool:
        tournament = self.tournament
        return tournament.is_over and (
            tournament.round_number < tournament.planned_rounds
            or any(card.game.ending == RoundGame.Ending.BELL for card in self.cards)
        )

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
    def columns(self) -> list[list[Row]]:
        """A crowd's standings are in two halves, which a wall screen shows side by side."""
        half = self._pair_count
        return [self.rows[:half], self.rows[half:]] if self.is_crowded else [self.rows]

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

    @cached_property
    def bracket(self) -> list[BracketRound]:
        """The tree begins with the current round, or with the next if that one is too tall."""
        rounds = knockout.bracket(self.record)
        too_tall = sum(len(slots) > _MOST_PAIRS_IN_A_COLUMN for slots in rounds)
        first = max(self.tournament.round_number, too_tall + 1)
        return [
            BracketRound(
                number,
                wording.name_round(self.tournament, number),
                [self._slot(slot, number) for slot in slots],
                is_drawn=number >= first or number > len(rounds) - _FEWEST_ROUNDS_DRAWN,
                is_folded=number < first,
            )
            for number, slots in enumerate(rounds, 1)
        ]

    @property
    def _pair_count(self) -> int:
        if self.tournament.is_knockout and not self.tournament.is_gathering:
            return len(self.cards)
        return ceil(self.player_count / 2)

    def _slot(self, slot: knockout.Slot, number: int) -> list[Line]:
        # Each round that a player has survived is a point.
        winners = [one for one in slot if one and self.record.points[one] >= number]
        otherwise = "lost" if winners else ""
        empty = Line(_("Bye") if number == 1 else "", "empty")
        return [
            Line(self.entries[one].name, "won" if one in winners else otherwise, player=one)
            if one
            else empty
            for one in slot
        ]


def cards_of(games: Iterable[RoundGame]) -> list[Card]:
    return [Card(game, [_line(game, seat) for seat in game.entrant_ids]) for game in games]


def _line(game: RoundGame, seat: Seat) -> Line:
    look = "won" if game.winner == seat else ""
    state = wording.result_for(game, seat)
    hits = game.progress(seat).hits
    return Line(wording.name_in(game, seat), look, state, hits, game.entrant_ids[seat])
