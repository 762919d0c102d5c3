"""Each entrant's results, and the order that they put a contest in."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from games.engine.rules import Seat
from games.rounds.models import Contest, Entrant, Progress, RoundGame


class GameResult(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    FOUND = "found"
    NOT_FOUND = "not-found"
    NOT_PLAYED = "not-played"
    UNDER_WAY = "under-way"


POINTS = {GameResult.WON: 2, GameResult.DRAWN: 1}


class Part(NamedTuple):
    """A part is how one entrant did in one game that counts."""

    game: RoundGame
    seat: Seat

    @property
    def progress(self) -> Progress:
        return self.game.progress(self.seat)

    @property
    def result(self) -> GameResult:
        game = self.game
        if not game.ending:
            return GameResult.UNDER_WAY
        if not game.has_searches:
            return GameResult.NOT_PLAYED
        if game.is_hunt:
            return GameResult.FOUND if game.winner else GameResult.NOT_FOUND
        if game.winner is None:
            return GameResult.DRAWN
        return GameResult.WON if game.winner == self.seat else GameResult.LOST


@dataclass
class Score:
    """`parts` are by the key of their round. The `earlier` figures are of rounds without one."""

    entrant: Entrant
    earlier_points: int = 0
    earlier_hits: int = 0
    parts: dict[int, Part] = field(default_factory=dict)

    @property
    def results(self) -> Counter[GameResult]:
        return Counter(part.result for part in self.parts.values())

    @property
    def points(self) -> int:
        return self.earlier_points + sum(POINTS.get(p.result, 0) for p in self.parts.values())

    @property
    def hits(self) -> int:
        """Only those in the games that give points count."""
        scored = (part for part in self.parts.values() if not part.game.is_hunt)
        return self.earlier_hits + sum(part.progress.hits for part in scored)

    def hunted(self, round_id: int | None = None) -> Progress:
        """Add up the hits, the searches and the hints of one round's hunt, or of all hunts."""
        parts = self.parts.values() if round_id is None else [self.parts.get(round_id)]
        hunts = [part.progress for part in parts if part and part.game.is_hunt]
        return Progress(
            hits=sum(hunt.hits for hunt in hunts),
            searches=sum(hunt.searches for hunt in hunts),
            hints=sum(hunt.hints for hunt in hunts),
        )


class Standings:
    """It takes two queries, whatever the size of the contest.

    With `latest_only` it reads the games of one round, however many there have been.
    """

    def __init__(self, contest: Contest, *, latest_only: bool = False) -> None:
        entrants = Entrant.objects.filter(device__contest=contest).select_related("device")
        games = RoundGame.objects.filter(round__contest=contest, is_practice=False)
        if latest_only:
            games = games.filter(round=contest.round_id or 0)
            self.by_entrant = {e.pk: Score(e, e.earlier_points, e.earlier_hits) for e in entrants}
        else:
            self.by_entrant = {entrant.pk: Score(entrant) for entrant in entrants}
        self.games = list(games.defer("stored_state"))
        for game in self.games:
            for seat, key in game.entrant_ids.items():
                # The second query may see an entrant who joined after the first.
                if score := self.by_entrant.get(key):
                    score.parts[game.round_id] = Part(game, seat)

    def overall(self) -> list[tuple[int, Score]]:
        """Points decide and hits break ties, or the hunts do if there has been nothing else."""
        if all(game.is_hunt for game in self.games):
            return self.of_hunt()
        return self.by_points()

    def by_points(self) -> list[tuple[int, Score]]:
        return self._placed(lambda score: (-score.points, -score.hits))

    def of_hunt(self, round_id: int | None = None) -> list[tuple[int, Score]]:
        def rank(score: Score) -> tuple[int, ...]:
            hunt = score.hunted(round_id)
            # Not searching at all is no way to need the fewest searches.
            return (-hunt.hits, hunt.searches, hunt.hints) if hunt.searches else (1,)

        return self._placed(rank)

    def _placed(self, rank: Callable[[Score], tuple[int, ...]]) -> list[tuple[int, Score]]:
        """The best comes first, and equals share a place."""
        placed: list[tuple[int, Score]] = []
        for _rank, equals in groupby(sorted(self.by_entrant.values(), key=rank), rank):
            placed += [(len(placed) + 1, score) for score in equals]
        return placed
