"""Search results as lines to read, words to speak and tones to play."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.actions import Report
from games.engine.axes import Axes
from games.engine.chart import Finding, Result
from games.engine.view import PlayerView
from games.play import wording
from games.play.screens.base import Feedback, Seating, sentences


class Turn(NamedTuple):
    """The searches that one side made in a row. With no `searcher` they are the player's."""

    searcher: str
    findings: tuple[Finding, ...]
    axes: Axes

    @property
    def name(self) -> str:
        return self.searcher or _("You")

    @property
    def entries(self) -> list[tuple[Result, str]]:
        return [(one.result, wording.describe_finding(one, self.axes)) for one in self.findings]

    def __str__(self) -> str:
        findings = wording.listed(words for _result, words in self.entries)
        return _("%(name)s: %(findings)s.") % {"name": self.name, "findings": findings}


def latest_turns(
    view: PlayerView, seating: Seating, reports: Sequence[Report], most: int | None = None
) -> list[Turn]:
    """Newest first."""
    runs = islice(groupby(reversed(reports), attrgetter("seat")), most)
    names = {view.seat: seating.own_name, view.seat.other: seating.other_name}
    return [Turn(names[seat], findings_of([*run][::-1]), seating.axes) for seat, run in runs]


def findings_of(reports: Iterable[Report]) -> tuple[Finding, ...]:
    return tuple(finding for report in reports for finding in report.findings)


def untold_reports(view: PlayerView, feedback: Feedback) -> Sequence[Report]:
    return () if feedback.told is None else view.reports[feedback.told :]


def speak(view: PlayerView, seating: Seating, reports: Sequence[Report]) -> str:
    return sentences(*map(str, reversed(latest_turns(view, seating, reports))))


def tones(reports: Sequence[Report]) -> tuple[str, ...]:
    return tuple(finding.result for finding in findings_of(reports))
