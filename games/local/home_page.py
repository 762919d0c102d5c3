"""What the home page says about the settings and the saves."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.computer import Level
from games.engine.rules import Seat
from games.local.saves import Saves
from games.local.screens import pair_score
from games.local.settings import Settings, Setup
from games.play import wording
from games.play.wording import LEVEL_NAMES


class HomePage:
    """Plain facts only: the saved game itself never reaches a template."""

    def __init__(self, saves: Saves, settings: Settings | None) -> None:
        self.summary = describe_setup(settings.setup) if settings else []
        self.game_number = saves.game.number if saves.game else 0
        self.saved_game = _describe_saved_game(saves)
        self.has_unreadable_game = saves.has_unreadable_game
        record = saves.record
        self.record = [
            (name, *record.score(level), record.hinted.get(level, 0))
            for level, name in LEVEL_NAMES.items()
            if any(record.score(level))
        ]
        self.pair_score = pair_score(Setup(names=record.pair.names), record)


def describe_setup(setup: Setup) -> list[str]:
    return [
        _opponent(setup.opponent),
        *wording.describe_rules(setup.rules),
        _starter(setup),
        *wording.describe_presentation(setup.presentation),
        *([_("Table mode")] if setup.table else []),
    ]


def _opponent(level: Level | None) -> str:
    return wording.against_computer(level) if level else _("Two players on one device")


def _starter(setup: Setup) -> str:
    if setup.first is None:
        return _("Random starter")
    if setup.opponent is None:
        return _("%(name)s starts") % {"name": setup.name_of(setup.first)}
    return _("You start") if setup.first is Seat.ONE else _("The computer starts")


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
