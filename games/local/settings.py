"""What a player chooses on the home page."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy

from games.engine.computer import Level
from games.engine.rules import PRESETS, Rules, Seat

LEVEL_NAMES = {
    Level.EASY: gettext_lazy("Easy"),
    Level.NORMAL: gettext_lazy("Normal"),
    Level.HARD: gettext_lazy("Hard"),
    Level.EXPERT: gettext_lazy("Expert"),
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """No `opponent` means a second person on this device, and no `first` a random starter."""

    rules: Rules = PRESETS["standard"]
    opponent: Level | None = Level.NORMAL
    first: Seat | None = Seat.ONE
    quick: bool = False
    sound: bool = False
