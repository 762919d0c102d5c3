"""Search results as lines to read and words to speak."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.actions import Report
from games.engine.axes import Axes
from games.engine.chart import Finding, Result
from games.engine.geometry import Ship
from games.engine.rules import Rules
from games.engine.view import PlayerView
from games.play import wording
from games.play.screens.base import ScreenOptions, sentences
from games.play.screens.rhythm import Beat


class Turn(NamedTuple):
    """One side made these searches in a row, and with no `searcher` it was the player.

    `afloat` counts the ships that the turn left on that sea. `beats` are the searches that are new.
    """

    searcher: str
    is_own: bool
    findings: tuple[Finding, ...]
    axes: Axes
    afloat: int
    beats: tuple[Beat, ...] = ()

    @property
    def name(self) -> str:
        return self.searcher or _("You")

    @property
    def entries(self) -> list[tuple[Result, str, int | None]]:
        """List each search's result, its words, and when it lands if it is new."""
        times = {beat.finding: beat.at for beat in self.beats}
        return [
            (finding.result, wording.describe_finding(finding, self.axes), times.get(finding))
            for finding in self.findings
        ]

    @property
    def ships_left(self) -> str:
        """Say how many ships are left, but only after a sinking."""
        has_sunk = any(finding.ship for finding in self.findings)
        return _ships_left(self.afloat, self.is_own) if has_sunk else ""

    def __str__(self) -> str:
        findings = wording.listed(words for _result, words, _at in self.entries)
        return _("%(name)s: %(findings)s.") % {"name": self.name, "findings": findings}


class Sinking(NamedTuple):
    at: int
    is_own: bool
    length: int
    headline: str
    detail: str


def latest_turns(
    view: PlayerView,
    options: ScreenOptions,
    reports: Sequence[Report],
    most: int | None = None,
    beats: Sequence[Beat] = (),
) -> list[Turn]:
    """Group the game's last `reports` into turns, newest first."""
    names = {view.seat: options.own_name, view.seat.other: options.other_name}
    afloat = {view.seat: len(view.other_sea.afloat), view.seat.other: len(view.own_sea.afloat)}
    turns = []
    # In a hunt the turn never passes, so each search stands alone.
    turn_of = attrgetter("findings" if view.rules.hunt else "seat")
    for _turn, newest_first in islice(groupby(reversed(reports), turn_of), most):
        run = [*newest_first][::-1]
        seat, findings = run[0].seat, findings_of(run)
        new = tuple(beat for beat in beats if beat.searcher is seat and beat.finding in findings)
        turns.append(
            Turn(names[seat], seat is view.seat, findings, options.axes, afloat[seat], new)
        )
        afloat[seat] += sum(finding.ship is not None for finding in findings)
    return turns


def findings_of(reports: Iterable[Report]) -> tuple[Finding, ...]:
    return tuple(finding for report in reports for finding in report.findings)


def speak(view: PlayerView, options: ScreenOptions, reports_seen: int | None) -> str:
    """Say the searches after the first `reports_seen`, in the order in which they land."""
    turns = [] if reports_seen is None else latest_turns(view, options, view.reports[reports_seen:])
    return sentences(*(sentences(str(turn), turn.ships_left) for turn in reversed(turns)))


def sinkings(turns: Iterable[Turn], rules: Rules) -> Iterator[Sinking]:
    """Tell of the new sinkings but a fleet's last, which is the end of the game."""
    for turn in turns:
        sunk = [(beat, beat.finding.ship) for beat in turn.beats if beat.finding.ship]
        for afloat, (beat, ship) in enumerate(reversed(sunk), turn.afloat):
            if afloat:
                which = _which(ship, beat.finding.number, rules)
                detail = sentences(which, _ships_left(afloat, turn.is_own))
                yield Sinking(beat.at, turn.is_own, ship.length, _headline(turn, ship), detail)


def _headline(turn: Turn, ship: Ship) -> str:
    if not turn.is_own:
        message = _("%(name)s sank your %(ship)s")
    else:
        message = _("%(name)s sank a %(ship)s!") if turn.searcher else _("You sank a %(ship)s!")
    return message % {"name": turn.searcher, "ship": wording.ship_name(ship.length)}


def _which(ship: Ship, number: int | None, rules: Rules) -> str:
    if rules.fleet.count(ship.length) == 1:
        number = rules.fleet.index(ship.length) + 1
    message = _("Ship %(number)d, length %(length)d.") if number else _("Length %(length)d.")
    return message % {"number": number, "length": ship.length}


def _ships_left(count: int, is_own_turn: bool) -> str:
    if not count:
        return ""
    if is_own_turn:
        message = ngettext("%(count)d ship left to find.", "%(count)d ships left to find.", count)
    else:
        message = ngettext("You have %(count)d ship left.", "You have %(count)d ships left.", count)
    return message % {"count": count}
