"""What the home page says about the settings and the saves."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.computer import Level
from games.engine.rules import Seat
from games.local.saves import Saves
from games.local.settings import LEVEL_NAMES, Settings
from games.play import wording


class HomePage:
    """Plain facts only: the saved game itself never reaches a template."""

    def __init__(self, saves: Saves, settings: Settings) -> None:
        self.summary = [
            _opponent(settings.opponent),
            *wording.describe_rules(settings.rules),
            _starter(settings),
        ]
        self.game_number = saves.game.number if saves.game else 0
        self.saved_game = _describe_saved_game(saves)
        self.has_unreadable_game = saves.has_unreadable_game
        scores = ((name, *saves.record.score(level)) for level, name in LEVEL_NAMES.items())
        self.record = [(name, wins, losses) for name, wins, losses in scores if wins or losses]


def _opponent(level: Level | None) -> str:
    if level is None:
        return _("Two players on one device")
    return _("Against the computer (%(level)s)") % {"level": LEVEL_NAMES[level]}


def _starter(settings: Settings) -> str:
    if settings.first is None:
        return _("Random starter")
    if settings.opponent is None:
        return _("Player %(number)d starts") % {"number": settings.first}
    return _("You start") if settings.first is Seat.ONE else _("The computer starts")


def _describe_saved_game(saves: Saves) -> list[str]:
    if not (local := saves.unfinished_game):
        return []
    count = sum(len(report.findings) for report in local.game.reports)
    progress = ngettext("%(count)d search so far", "%(count)d searches so far", count)
    return [
        _opponent(local.opponent),
        *wording.describe_rules(local.game.rules),
        _("Placing the fleets") if local.game.is_placing else progress % {"count": count},
    ]
