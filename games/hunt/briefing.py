"""What a hunter is told before the first search, for someone who has never seen the game."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.rules import Rules, Spacing
from games.play.wording import describe_sea

_SPACINGS = {
    Spacing.TOUCHING: gettext_lazy("Ships may lie right next to each other."),
    Spacing.EDGES_CLEAR: gettext_lazy("Ships never lie side by side, but may meet at a corner."),
    Spacing.CORNERS_CLEAR: gettext_lazy("Ships never touch, not even at a corner."),
}


class Briefing(NamedTuple):
    rules: Rules

    @property
    def sea(self) -> str:
        return describe_sea(self.rules.size, self.rules.fleet)

    @property
    def spacing(self) -> str:
        return str(_SPACINGS[self.rules.spacing])

    @property
    def notes(self) -> list[str]:
        identify = [_("Each hit tells you which ship it is.")] if self.rules.identify else []
        return [self.spacing, *identify]
