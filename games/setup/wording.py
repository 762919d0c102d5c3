"""The settings in a player's words."""

from dataclasses import replace

from django.conf import settings as site
from django.utils.translation import gettext as _

from games.engine.computer import Level
from games.engine.rules import PRESETS, Rules, Seat
from games.play import wording
from games.setup.rules_form import PRESET_CARDS
from games.setup.settings import Settings, Setup


def describe_setup(setup: Setup) -> list[str]:
    return [
        describe_opponent(setup.opponent),
        *wording.describe_rules(setup.rules),
        _starter(setup),
        *wording.describe_presentation(setup.presentation),
        *([_("Table mode")] if setup.table else []),
    ]


def name_setup(setup: Setup) -> list[str]:
    """Say the same in short, leaving out whatever is as usual."""
    return [
        describe_opponent(setup.opponent),
        *name_rules(setup.rules),
        *([] if setup.first is Seat.ONE else [_starter(setup)]),
        *wording.describe_presentation(setup.presentation),
        *([_("Table mode")] if setup.table else []),
    ]


def name_rules(rules: Rules) -> list[str]:
    """Rules go by their preset's name, if they have one."""
    for key, preset in PRESETS.items():
        if preset == replace(rules, identify=False):
            return [str(PRESET_CARDS[key][0]), *([_("Identify ship")] if rules.identify else [])]
    return wording.describe_rules(rules)


def describe_clock(settings: Settings) -> list[str]:
    """The usual clock goes without saying."""
    if not site.ONLINE or settings.pace is Settings.pace:
        return []
    return [_("Invitations: %(clock)s") % {"clock": settings.pace.label}]


def describe_opponent(level: Level | None) -> str:
    return wording.against_computer(level) if level else _("Two players on one device")


def _starter(setup: Setup) -> str:
    if setup.first is None:
        return _("Random starter")
    if setup.opponent is None:
        return _("%(name)s starts") % {"name": setup.name_of(setup.first)}
    return _("You start") if setup.first is Seat.ONE else _("The computer starts")
