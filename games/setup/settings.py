"""What a player chooses on the home page."""

from dataclasses import dataclass, field, replace
from secrets import choice
from typing import Any

from games.engine.axes import axes_for
from games.engine.computer import Level
from games.engine.game import Game
from games.engine.puzzles import Grade, Size
from games.engine.rules import PRESETS, Rules, Seat
from games.play.paces import Pace
from games.play.presentation import Presentation
from games.play.state import PlayState
from games.play.turns import new_state
from games.play.wording import player_name


@dataclass(frozen=True, kw_only=True)
class Setup:
    """A game is started with its setup, and keeps it to the end.

    No `opponent` means a second person on this device, and no `first` a random starter. In
    `table` mode no fleet is shown once it is placed. Play now sets `starts_arranged`, which
    is stored with that game and never with the settings. A class's hunts can be a `puzzle`.
    """

    rules: Rules = PRESETS["standard"]
    presentation: Presentation = Presentation(axes_for(rules.size))  # noqa: RUF009 (frozen)
    opponent: Level | None = Level.NORMAL
    first: Seat | None = Seat.ONE
    table: bool = False
    names: tuple[str, str] = ("", "")
    starts_arranged: bool = False
    puzzle: tuple[Size, Grade] | None = None

    def name_of(self, seat: Seat) -> str:
        return player_name(self.names[seat - 1], seat)

    def new_state(self, **options: Any) -> PlayState:
        """Begin a game under this setup, with the `options` that `turns.new_state` takes."""
        game = Game.start(self.rules, self.first or choice(list(Seat)))
        return new_state(game, self.presentation, starts_arranged=self.starts_arranged, **options)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`quick` and `sound` are preferences, which may change in the middle of a game.

    `last_level` remembers the computer's level while the opponent is a second person. `pace` is
    the clock of an invitation.
    """

    setup: Setup = field(default_factory=Setup)
    quick: bool = False
    sound: bool = False
    last_level: Level = Level.NORMAL
    pace: Pace = Pace.TEN_MINUTES

    @property
    def level(self) -> Level:
        return self.setup.opponent or self.last_level

    def setup_for(self, *, play_now: bool) -> Setup:
        if not play_now:
            return self.setup
        return replace(self.setup, opponent=self.level, starts_arranged=True)
