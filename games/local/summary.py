"""What the home page and the question before a restart say of this browser's games."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.local.endings import pair_score
from games.local.local_game import LocalGame
from games.local.saves import LocalSaves
from games.play import wording
from games.setup.wording import describe_opponent, name_rules


class LocalSummary:
    """It holds plain facts only, so that the saved game never reaches a template."""

    def __init__(self, saves: LocalSaves) -> None:
        self.game_number = saves.game.number if saves.game else 0
        self.saved_game = _describe(saves.unfinished_game) if saves.unfinished_game else []
        self.has_unreadable_game = saves.has_unreadable_game
        record = saves.record
        self.record = [
            (name, *record.score(level), record.hinted.get(level, 0))
            for level, name in wording.LEVEL_NAMES.items()
            if any(record.score(level))
        ]
        self.pair_score = pair_score(record.pair.names, record)


def _describe(local: LocalGame) -> list[str]:
    count = sum(len(report.findings) for report in local.state.game.reports)
    progress = ngettext("%(count)d search so far", "%(count)d searches so far", count)
    return [
        describe_opponent(local.opponent),
        *name_rules(local.state.game.rules),
        _("Placing the fleets") if local.state.game.is_placing else progress % {"count": count},
    ]
