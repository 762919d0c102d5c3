"""What a hunter is told before the first search, for someone who has never seen the game."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.rules import Rules
from games.play.wording import SPACING_RULES, describe_sea


class SeaDescription(NamedTuple):
    rules: Rules

    @property
    def sea(self) -> str:
        return describe_sea(self.rules.size, self.rules.fleet)

    @property
    def spacing(self) -> str:
        return str(SPACING_RULES[self.rules.spacing])

    @property
    def notes(self) -> list[str]:
        identify = [_("Each hit tells you which ship it is.")] if self.rules.identify else []
        return [self.spacing, *identify]
