"""The end of a game: who won, how each side did, and both fleets."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.actions import Reason
from games.engine.chart import Chart
from games.engine.view import PlayerView
from games.play.controls import Controls, Side
from games.play.grids import Grid, GridBuilder
from games.play.screens import reports
from games.play.screens.base import Feedback, Screen, Seating, as_sentence, looks, sentences
from games.play.screens.seas import FleetState, draw_other_sea, fleet_states, own_sea


@dataclass(frozen=True)
class Score:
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


@dataclass(frozen=True, kw_only=True)
class FinishedScreen(Screen):
    kind = "finished"

    seating: Seating
    has_won: bool
    scores: tuple[Score, Score]
    seas: list[tuple[Grid, FleetState]]
    turns: list[reports.Turn]

    @property
    def look(self) -> str:
        return looks(self.kind, won=self.has_won)


def finished_screen(
    view: PlayerView, controls: Controls, seating: Seating, feedback: Feedback
) -> FinishedScreen:
    has_won = view.outcome is not None and view.outcome.winner is view.seat
    winner = seating.own_name if has_won else seating.other_name
    headline = _("%(name)s wins") % {"name": winner} if winner else _("You win")
    hint = _summary(view, seating, has_won)
    untold = reports.untold_reports(view, feedback)
    news = reports.speak(view, seating, untold)
    other_sea = GridBuilder(Side.SEARCH, seating.axes)
    draw_other_sea(other_sea, view, seating, feedback)
    grids = (other_sea.build(), own_sea(view, seating, feedback))
    return FinishedScreen(
        revision=controls.revision,
        feedback=feedback,
        headline=headline,
        hint=hint,
        speech=sentences(feedback.notice, news, as_sentence(headline), hint, seating.go_on_hint),
        tones=(*reports.tones(untold), "won" if has_won else "lost") if untold else (),
        folds=controls.folds,
        seating=seating,
        has_sound=seating.sound,
        has_won=has_won,
        scores=(
            Score(seating.own_name or _("You"), view.other_sea),
            Score(seating.other_name, view.own_sea),
        ),
        seas=list(zip(grids, fleet_states(view, seating), strict=True)),
        turns=reports.latest_turns(view, seating, view.reports, 2),
    )


def _summary(view: PlayerView, seating: Seating, has_won: bool) -> str:
    reason, other = view.outcome and view.outcome.reason, {"name": seating.other_name}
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
