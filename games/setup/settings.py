"""What a player chooses on the home page."""

from dataclasses import dataclass, field

from games.engine.axes import axes_for
from games.engine.computer import Level
from games.engine.rules import PRESETS, Rules, Seat
from games.play.presentation import Presentation
from games.play.wording import player_name


@dataclass(frozen=True, kw_only=True)
class Setup:
    """What a game is started with, and keeps to its end.

    No `opponent` means a second person on this device, and no `first` a random starter. In
    `table` mode no fleet is shown once it is placed.
    """

    rules: Rules = PRESETS["standard"]
    presentation: Presentation = Presentation(axes_for(rules.size))  # noqa: RUF009 (frozen)
    opponent: Level | None = Level.NORMAL
    first: Seat | None = Seat.ONE
    table: bool = False
    names: tuple[str, str] = ("", "")

    def name_of(self, seat: Seat) -> str:
        return player_name(self.names[seat - 1], seat)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`quick` and `sound` are preferences, which may change in the middle of a game."""

    setup: Setup = field(default_factory=Setup)
    quick: bool = False
    sound: bool = False
