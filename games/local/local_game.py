"""A game on one device: who holds it, what covers the screen, and how the turn passes."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from random import Random

from games.engine.actions import Action, ConfirmFleet, Search
from games.engine.arrangement import finish_fleet
from games.engine.computer import Level, choose_cells, choose_fleet
from games.engine.fleet import Fleet
from games.engine.game import Game
from games.engine.rules import Seat
from games.engine.view import PlayerView, view_for
from games.play.clock import Clock
from games.play.controls import Controls, Fold, Sea
from games.play.tips import Tip, tips_reached
from games.setup.settings import Setup

COMPUTER = Seat.TWO


class Curtain(StrEnum):
    PRIVACY = "privacy"
    PAUSE = "pause"


@dataclass(frozen=True, kw_only=True, repr=False)
class LocalGame:
    """`number` counts this browser's games. `held_since` is the revision of the last handover.
    `tips` are those that no earlier game got far enough to give.

    Every random choice comes from the secret `seed`, so a request that is run twice, or a page
    that shows a timeout without saving it, always reaches the same result.
    """

    number: int
    setup: Setup
    game: Game
    seed: str
    controls: Controls
    holder: Seat = Seat.ONE
    held_since: int = 0
    curtain: Curtain | None = None
    clock: Clock | None = None
    hints: int = 0
    tips: frozenset[Tip] = frozenset()

    @classmethod
    def start(
        cls,
        setup: Setup,
        *,
        previous: "LocalGame | None",
        seed: str,
    ) -> "LocalGame":
        """Behind the privacy screen, if the device is shared, and with the clock stopped."""
        rng = Random(seed)
        game = Game.start(setup.rules, setup.first or rng.choice(list(Seat)))
        if setup.opponent:
            game = game.play(ConfirmFleet(COMPUTER, choose_fleet(setup.opponent, setup.rules, rng)))
        # Revisions run on from game to game, so that an old tab cannot play in the new one.
        local = cls(
            number=previous.number + 1 if previous else 1,
            setup=setup,
            game=game,
            seed=seed,
            controls=previous.controls if previous else Controls(),
            tips=previous._tips_left if previous else frozenset(Tip),
        )
        return local.handed_to(Seat.ONE)

    @property
    def opponent(self) -> Level | None:
        return self.setup.opponent

    @cached_property
    def view(self) -> PlayerView:
        return view_for(self.game, self.holder)

    @property
    def is_untouched(self) -> bool:
        return not self.game.fleet_of(Seat.ONE) and self.controls.revision == self.held_since

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None

    @property
    def guards_privacy(self) -> bool:
        is_public = self.is_over or (self.setup.table and not self.game.is_placing)
        return self.opponent is None and not is_public

    @property
    def awaits_other_side(self) -> bool:
        return not (self.game.is_placing or self.is_over) and self.game.turn is not self.holder

    @property
    def _tips_left(self) -> frozenset[Tip]:
        by_people = (r for r in self.game.reports if not (self.opponent and r.seat is COMPUTER))
        return self.tips - tips_reached(by_people)

    def rng(self) -> Random:
        return Random(f"{self.seed} controls {self.controls.revision}")

    def after(self, action: Action) -> "LocalGame":
        """After the holder's action."""
        game = self.game.play(action)
        played = replace(self, game=game, controls=self.controls.cleared(), clock=None)
        if isinstance(action, ConfirmFleet) and self.opponent is None:
            return played.handed_to(action.seat.other if game.is_placing else game.turn)
        return played

    def after_computer_turn(self, past_fleets: tuple[Fleet, ...]) -> "LocalGame":
        game = self.game
        while self.opponent and game.turn is COMPUTER and not game.outcome:
            rng = Random(f"{self.seed} computer {len(game.actions)}")
            chart, count = game.chart_of(COMPUTER), game.group_size(COMPUTER)
            cells = choose_cells(self.opponent, chart, count, rng, past_fleets)
            game = game.play(Search(COMPUTER, cells))
        return replace(self, game=game, controls=self.controls.cleared())

    def with_folds(self, folds: frozenset[Fold]) -> "LocalGame":
        return replace(self, controls=replace(self.controls, folds=folds))

    def following_the_quick_preference(self) -> "LocalGame":
        return replace(self, setup=replace(self.setup, forces_quick=False))

    def with_hint(self, shown: bool) -> "LocalGame":
        controls = replace(self.controls, shows_hint=shown, shown=Sea.SEARCH)
        is_new = shown and not self.controls.shows_hint
        return replace(self, controls=controls, hints=self.hints + is_new)

    def handed_to(self, seat: Seat) -> "LocalGame":
        controls = self.controls.cleared()
        handed = replace(
            self,
            holder=seat,
            held_since=controls.revision,
            curtain=Curtain.PRIVACY if self.guards_privacy else None,
            controls=controls,
        )
        if self.game.fleet_of(seat):
            return handed
        rules = self.game.rules
        if self.setup.starts_arranged:
            rules = replace(rules, prearranged=True)
        return replace(
            handed,
            controls=controls.ready_to_place(rules, handed.rng()),
            clock=Clock(rules.setup_seconds) if rules.setup_seconds else None,
        )

    def paused(self, now: float) -> "LocalGame":
        if self.curtain or self.is_over:
            return self
        return replace(self, curtain=Curtain.PAUSE, clock=self.clock and self.clock.stopped(now))

    def hidden_since(self, then: float) -> "LocalGame":
        """Behind the privacy screen, with the clock stopped."""
        curtain = self.curtain or Curtain.PRIVACY
        return replace(self, curtain=curtain, clock=self.clock and self.clock.stopped(then))

    def uncovered(self, now: float) -> "LocalGame":
        # On a shared device, whoever lifts a curtain has to ask again for the fleet.
        controls = self.controls if self.opponent else replace(self.controls, shown=Sea.SEARCH)
        clock = self.clock and self.clock.started(now)
        return replace(self, curtain=None, controls=controls, clock=clock)

    def as_of(self, now: float) -> "LocalGame":
        """With the fleet finished and confirmed, if the time to place it has run out."""
        if self.clock is None or self.clock.left(now) > 0:
            return self
        fleet = finish_fleet(self.game.rules, self.rng(), self.controls.draft)
        return self.after(ConfirmFleet(self.holder, fleet))
