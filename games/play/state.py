"""A game in play, as one value: the game, each seat's controls, and the clock."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from hashlib import sha256
from random import Random
from typing import Any

from games.engine.computer import Level
from games.engine.game import Game
from games.engine.geometry import Cell
from games.engine.rules import Seat
from games.engine.view import PlayerView, view_for
from games.play.clock import Clock
from games.play.controls import Controls
from games.play.presentation import Presentation
from games.play.switches import Switches
from games.play.tips import Tip


class Cover(StrEnum):
    """These screens hide the grids."""

    PRIVACY = "privacy"
    PAUSE = "pause"


@dataclass(frozen=True, kw_only=True, repr=False)
class SeatState:
    """A seat is played by a person, or by the `computer` at that level.

    `switches` are those that this game sets for itself. `missed_setup` holds from the end of the
    setup timer until the seat's next press. `marks` are the cells that it has marked in pencil,
    and `shaded` those that a puzzle's hints have shown to be water.
    """

    controls: Controls = field(default_factory=Controls)
    computer: Level | None = None
    switches: Switches = field(default_factory=dict)
    missed_setup: bool = False
    marks: frozenset[Cell] = frozenset()
    shaded: frozenset[Cell] = frozenset()


@dataclass(frozen=True, kw_only=True, repr=False)
class PlayState:
    """The `clock` times the placing or, with `turn_seconds`, each turn.

    `holder` is the seat that has the device, if two people share one. A screen from before the
    revision `held_since` is of another holder or another game. `tips` are those yet to be given.
    One of somebody's first puzzles has the number of the `lesson` that it teaches.

    Every random choice comes from the secret `seed`, so a request that is run twice, or a page
    that shows a timeout without saving it, always reaches the same result.
    """

    game: Game
    presentation: Presentation
    seed: str
    seats: tuple[SeatState, SeatState]
    clock: Clock | None = None
    turn_seconds: int | None = None
    holder: Seat | None = None
    held_since: int = 0
    cover: Cover | None = None
    hints: int = 0
    tips: frozenset[Tip] = frozenset()
    lesson: int = 0
    hides_fleets: bool = False
    starts_arranged: bool = False
    can_pause: bool = False
    offers_hints: bool = False

    def __getitem__(self, seat: Seat) -> SeatState:
        return self.seats[seat - 1]

    def view(self, seat: Seat) -> PlayerView:
        return view_for(self.game, seat)

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None

    @property
    def computer(self) -> Level | None:
        return self[Seat.ONE].computer or self[Seat.TWO].computer

    @property
    def guards_privacy(self) -> bool:
        is_public = self.is_over or (self.hides_fleets and not self.game.is_placing)
        return self.holder is not None and not is_public

    @property
    def is_timing_setup(self) -> bool:
        return bool(self.clock and self.game.rules.setup_seconds) and self.game.is_placing

    @property
    def review_key(self) -> str:
        return review_key(self.seed)

    def is_awaited(self, seat: Seat) -> bool:
        """The game can go on only once an awaited seat acts."""
        if self.game.is_placing:
            return must_place(self.game, seat)
        return self.game.turn is seat and not self.is_over

    def has_passed_turn(self, seat: Seat) -> bool:
        return not self.game.is_placing and self.is_awaited(seat.other)

    def is_from_holder(self, seat: Seat, revision: int) -> bool:
        return self.held_since <= revision <= self[seat].controls.revision

    def rng(self, seat: Seat) -> Random:
        return Random(f"{self.seed} {seat} {self[seat].controls.revision}")

    def with_seat(self, seat: Seat, **changes: Any) -> "PlayState":
        one, two = (replace(self[s], **changes) if s is seat else self[s] for s in Seat)
        return replace(self, seats=(one, two))

    def with_device(self, seat: Seat, **changes: Any) -> "PlayState":
        """Change a seat, and the other too if they share a device."""
        changed = self.with_seat(seat, **changes)
        return changed.with_seat(seat.other, **changes) if self.holder else changed

    def with_controls(self, seat: Seat, **changes: Any) -> "PlayState":
        return self.with_seat(seat, controls=replace(self[seat].controls, **changes))

    def with_clock_started(self, now: datetime) -> "PlayState":
        return replace(self, clock=self.clock and self.clock.started(now))

    def covered(self, cover: Cover, now: datetime) -> "PlayState":
        clock = self.clock and self.clock.stopped(now)
        return replace(self, cover=self.cover or cover, clock=clock)


def must_place(game: Game, seat: Seat) -> bool:
    return seat.other in game.rules.searchers and not game.fleet_of(seat)


def review_key(seed: str) -> str:
    """The key in a review's URL cannot be guessed, and gives nothing of the seed away."""
    return sha256(f"review {seed}".encode()).hexdigest()[:24]
