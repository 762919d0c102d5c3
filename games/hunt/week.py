"""The Daily sea's rules for each day of the week, and what they are called."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from games.engine.rules import PRESETS, Rules, Spacing

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise


class Waters(NamedTuple):
    name: "StrPromise"
    rules: Rules


# From Monday. Hard needs about 25 to 45 searches, which is two or three minutes for a person.
WEEK = (
    Waters(_("Harbour"), PRESETS["short"]),
    Waters(_("Lagoon"), Rules(size=8, fleet=(4, 3, 3, 2), spacing=Spacing.CORNERS_CLEAR)),
    Waters(_("Reef"), PRESETS["classic"]),
    Waters(_("Convoy"), Rules(size=8, fleet=(4, 3, 3, 2), identify=True)),
    Waters(_("Strait"), PRESETS["hit-again"]),
    Waters(_("Open ocean"), PRESETS["standard"]),
    Waters(_("Archipelago"), Rules(size=9, fleet=(4, 3, 3, 2, 2), spacing=Spacing.CORNERS_CLEAR)),
)


def waters_of(day: date) -> Waters:
    return WEEK[day.weekday()]
