"""The lines with which a first game teaches itself."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from django.utils.translation import gettext_lazy

from games.engine.actions import Report
from games.engine.chart import Result
from games.engine.rules import Seat


class Tip(StrEnum):
    HIT = Result.HIT.value
    SUNK = Result.SUNK.value


_WORDS = {
    Tip.SUNK: gettext_lazy("A whole ship! Find them all to win."),
    Tip.HIT: gettext_lazy("You found part of a ship. Try a cell next to it."),
}


def tips_reached(reports: Iterable[Report]) -> frozenset[Tip]:
    results = {finding.result.value for report in reports for finding in report.findings}
    return frozenset(tip for tip in Tip if tip in results)


def tip_for(reports: Sequence[Report], seat: Seat, untaught: frozenset[Tip]) -> str:
    """A tip stands from a seat's first hit, or first sinking, until its next search."""
    if not untaught:
        return ""
    own = [report for report in reports if report.seat is seat]
    new = (tips_reached(own[-1:]) & untaught) - tips_reached(own[:-1])
    return next((str(words) for tip, words in _WORDS.items() if tip in new), "")
