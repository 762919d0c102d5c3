"""Quick search and Sound.

A switch is the browser's, unless a game comes with a setting of its own for it, as a hunt does.
"""

from collections.abc import Mapping
from enum import StrEnum

from django.contrib.sessions.backends.base import SessionBase


class Switch(StrEnum):
    QUICK = "quick"
    SOUND = "sound"


Switches = Mapping[Switch, bool]


def browser_switches(session: SessionBase) -> Switches:
    # Sessions of formats 1 and 2 have them among the settings.
    stored = session.get("switches") or session.get("settings")
    return {switch: isinstance(stored, dict) and bool(stored.get(switch)) for switch in Switch}


def keep_browser_switches(session: SessionBase, changes: Switches) -> None:
    session["switches"] = {**browser_switches(session), **changes}
