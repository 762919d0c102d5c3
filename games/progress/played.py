"""An owner's finished games, as far as progress needs them."""

from datetime import datetime
from typing import NamedTuple

from games.engine.computer import Level
from games.engine.review.tally import GameTally, tally_of
from games.engine.rules import Seat
from games.people.owners import Owner
from games.review.models import HistoryEntry


class Played(NamedTuple):
    """It has no `accuracy` until it is graded."""

    at: datetime
    opponent: str
    is_won: bool
    tally: GameTally
    accuracy: float | None

    @property
    def level(self) -> Level | None:
        return Level(self.opponent) if self.opponent in set(Level) else None

    @property
    def is_victory(self) -> bool:
        """A victory is over somebody who searched back, and not by their giving up."""
        return self.tally.has_found_all and not self.tally.is_hunt


def played_by(owner: Owner) -> list[Played]:
    """List the games played from one seat and without hints, the oldest first."""
    entries = HistoryEntry.objects.owned_by(owner).filter(seat__isnull=False, game__hints=0)
    for entry in entries.filter(tally__isnull=True).select_related("game"):
        entry.change(tally=tally_of(entry.game.game, Seat(entry.seat or 0))._asdict())
    rows = entries.reverse().values_list(
        "added_at", "game__opponent", "game__winner", "seat", "tally", "accuracy"
    )
    return [
        Played(at, opponent, winner == seat, GameTally(**tally), accuracy)
        for at, opponent, winner, seat, tally, accuracy in rows
        if tally
    ]


def winning_runs(games: list[Played]) -> list[int]:
    """Count the wins between one loss and the next, so the last is the run that is going on."""
    runs = [0]
    for game in games:
        if game.tally.is_hunt:
            continue
        if game.is_won:
            runs[-1] += 1
        else:
            runs.append(0)
    return runs
