"""The end of a game: who won, how each side did, and both fleets."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.actions import Reason
from games.engine.chart import Chart
from games.engine.view import PlayerView
from games.play.captains import captain_of, hits_lacking
from games.play.controls import Controls, Sea
from games.play.grids import Grid
from games.play.screens import reports
from games.play.screens.base import GameScreen, ScreenOptions, as_sentence, looks, sentences
from games.play.screens.rhythm import BEFORE_RESULT
from games.play.screens.seas import draw_other_sea, panels
from games.play.wording import within_sentence


@dataclass(frozen=True)
class SeatFigures:
    name: str
    chart: Chart

    @property
    def searches(self) -> int:
        return len(self.chart.searched)

    @property
    def hits(self) -> int:
        return self.searches - len(self.chart.water)

    @property
    def sunk(self) -> int:
        return len(self.chart.wrecks)


class FinishedScreen(GameScreen):
    def lay_out(self, view: PlayerView, controls: Controls) -> None:
        options, feedback = self.options, self.feedback
        self.has_won = view.outcome is not None and view.outcome.winner is view.seat
        winner = options.own_name if self.has_won else within_sentence(options.other_name)
        self.headline = _("%(name)s wins") % {"name": winner} if winner else _("You win")
        self.hint = _summary(view, options, self.has_won)
        self.closeness = _closeness(view, options, self.has_won)
        self.captain = captain_of(options.computer, view)
        self.result_at = self.beats[-1].at + BEFORE_RESULT if self.beats else 0
        self.shown = controls.shown
        self.scores = (
            SeatFigures(options.own_name or _("You"), view.other_sea),
            SeatFigures(options.other_name, view.own_sea),
        )
        other_sea = Grid(Sea.SEARCH, options.axes)
        draw_other_sea(other_sea, view, options, feedback)
        self.panels = panels(view, options, feedback, other_sea, self.shown)
        turns = reports.latest_turns(view, options, view.reports, 2, self.beats)
        self.turns = turns[:1] + [turn for turn in turns[1:] if turn.beats]
        self.sinkings = list(reports.sinkings(self.turns, view.rules))
        # The verdict says what stayed afloat, and nothing is "left to find" any more.
        self.turns = [turn._replace(afloat=0) for turn in self.turns]

    @property
    def status_notice(self) -> str:
        return self.notice

    @property
    def remarks(self) -> list[str]:
        """The first stands beside the result, and any others further down."""
        return [remark for remark in (*self.options.remarks, self.closeness) if remark]

    @property
    def look(self) -> str:
        flags = {"won": self.has_won, "crowded": self.is_crowded, "alone": self._view.rules.hunt}
        return looks(f"{self.kind} battle", **flags)

    @property
    def tones(self) -> list[str]:
        return [*super().tones, "won" if self.has_won else "lost"] if self.beats else []

    @property
    def tone_times(self) -> list[int]:
        return [*super().tone_times, self.result_at] if self.beats else []

    @property
    def speech(self) -> str:
        options = self.options
        news = reports.speak(self._view, options, self.feedback.reports_seen)
        result = (as_sentence(self.headline), self.hint, *self.remarks)
        return sentences(self.notice, news, *result, options.go_on_hint)


def _closeness(view: PlayerView, options: ScreenOptions, has_won: bool) -> str:
    if not view.outcome or view.outcome.reason is not Reason.FLEET_FOUND:
        return ""
    chart = view.own_sea if has_won else view.other_sea
    count, hits = hits_lacking(chart), SeatFigures("", chart).hits
    if not has_won and count > hits:
        # Somebody who lost by a long way is told what they did find.
        message = _("You found %(hits)d of %(cells)d ship cells.") if hits else ""
        return message % {"hits": hits, "cells": hits + count}
    if loser := options.other_name if has_won else options.own_name:
        message = ngettext(
            "%(name)s was %(count)d hit from winning.",
            "%(name)s was %(count)d hits from winning.",
            count,
        )
    else:
        message = ngettext(
            "You were %(count)d hit from winning.", "You were %(count)d hits from winning.", count
        )
    return message % {"name": loser, "count": count}


def _summary(view: PlayerView, options: ScreenOptions, has_won: bool) -> str:
    reason, other = view.outcome and view.outcome.reason, {"name": options.other_name}
    if reason is Reason.RESIGNED:
        return _("%(name)s resigned.") % other if has_won else _("You resigned.")
    if reason is Reason.TIMED_OUT:
        return _("%(name)s has run out of time.") % other if has_won else _("You ran out of time.")
    if has_won:
        count = len(view.other_sea.searched)
        message = ngettext(
            "The whole fleet found in %(count)d search.",
            "The whole fleet found in %(count)d searches.",
            count,
        )
    else:
        count = len(view.other_sea.afloat)
        message = ngettext(
            "%(count)d ship stayed afloat. The search grid shows where.",
            "%(count)d ships stayed afloat. The search grid shows where.",
            count,
        )
    return message % {"count": count}
