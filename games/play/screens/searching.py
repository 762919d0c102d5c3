"""The screen on which the two sides take turns."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.geometry import Cell
from games.engine.notation import format_cells
from games.engine.rules import TurnRule
from games.engine.view import PlayerView
from games.play import answering, wording
from games.play.captains import captain_of
from games.play.controls import Controls, Sea
from games.play.grids import Grid
from games.play.presses import Verb
from games.play.screens import reports, seas
from games.play.screens.base import (
    Button,
    Feedback,
    GameScreen,
    ScreenOptions,
    as_sentence,
    looks,
    sentences,
)
from games.play.screens.rhythm import BETWEEN_TURNS
from games.play.tips import tip_for

# The move log has a page of its own, so that a response does not grow with the game.
TURNS_SHOWN = 2


class SearchingScreen(GameScreen):
    # While the odds of a Hint are in the queue: the milliseconds after which to look again.
    hint_due_in = 0

    def lay_out(self, view: PlayerView, controls: Controls) -> None:
        options, feedback = self.options, self.feedback
        self.headline = _headline(view, options)
        self.tip = (
            ""
            if controls.queue or controls.preview
            else tip_for(view.reports, view.seat, options.tips)
        )
        self.hint = _hint(view, controls, options)
        if view.rules.hunt and not controls.queue:
            # A hunter did not choose the spacing rule, so it stays in sight.
            self.hint = sentences(self.hint, str(wording.SPACING_RULES[view.rules.spacing]))
        self.captain = captain_of(options.computer, view)
        self.is_own_turn = view.may_search
        self.is_one_tap = options.quick and view.rules.turn_rule is not TurnRule.SALVO
        self.main = _search_button(view, controls) if view.may_search else options.go_on
        self.can_cancel = bool(controls.queue or controls.preview)
        self.asks_for_names = options.presentation.asks_for_names
        self.is_pointing = options.presentation.points
        self.asks_for_answers = bool(options.presentation.answers)
        self.shows_hint = controls.shows_hint
        self.shown = controls.shown
        self.cursor = _cursor(view, controls)
        self.search_grid = _draw(view, controls, options, feedback)
        autofocus = feedback.is_full_page and not (self.main and self.main.enabled)
        self.search_grid.mark([self.cursor], is_cursor=True, autofocus=autofocus)
        self.panels = seas.panels(view, options, feedback, self.search_grid, self.shown)
        self.turns = reports.latest_turns(view, options, view.reports, TURNS_SHOWN, self.beats)
        self.sinkings = list(reports.sinkings(self.turns, view.rules))

    @property
    def look(self) -> str:
        return looks(
            f"{self.kind} battle",
            calls=self.asks_for_names,
            points=self.is_pointing,
            private=not self.options.sends_both_grids,
            table=self.options.hides_fleet,
            waiting=not self.is_own_turn,
            roomy=self.is_one_tap and self.captain is not None,
            crowded=self.is_crowded,
            alone=self._view.rules.hunt,
            puzzle=self._view.rules.is_puzzle,
        )

    @property
    def tones(self) -> list[str]:
        return super().tones + ["turn"] * self._is_called

    @property
    def tone_times(self) -> list[int]:
        last = self.beats[-1].at + BETWEEN_TURNS if self.beats else 0
        return super().tone_times + [last] * self._is_called

    @property
    def _is_called(self) -> bool:
        """Tell whether somebody on another device has just handed over the turn."""
        if not (self.options.meeting and self.is_own_turn) or self.feedback.reports_seen is None:
            return False
        return (
            self.beats[-1].searcher is not self._view.seat if self.beats else not self.report_count
        )

    @property
    def speech(self) -> str:
        if self.feedback.reports_seen is None:
            return self.notice or self.feedback.aside or self.hint
        news = reports.speak(self._view, self.options, self.feedback.reports_seen)
        # After a search, what to do next is said only where it is more than the usual.
        is_salvo = self._view.rules.turn_rule is TurnRule.SALVO
        advice = sentences(self.tip, self.hint if is_salvo else "") if news else self.hint
        note = self.options.meeting.note if self.options.meeting else ""
        return sentences(self.notice, news, as_sentence(self.headline), advice, note)


def _headline(view: PlayerView, options: ScreenOptions) -> str:
    if view.turn is None:
        return _("%(name)s is placing") % {"name": options.other_name}
    if view.rules.hunt:
        return _("Search %(number)d") % {"number": view.other_sea.search_count + 1}
    if options.own_name and not view.may_search:
        # To name the next player now would invite handing over with this screen still showing.
        return _("%(name)s’s turn is over") % {"name": options.own_name}
    name = options.own_name if view.may_search else wording.within_sentence(options.other_name)
    return _("%(name)s’s turn") % {"name": name} if name else _("Your turn")


def _hint(view: PlayerView, controls: Controls, options: ScreenOptions) -> str:
    if not view.may_search:
        return options.go_on_hint
    if options.presentation.answers:
        return answering.prompt(controls, options.presentation)
    if controls.preview:
        return _("Now type the name of the point that you tapped.")
    if options.presentation.points:
        return _("Tap a point, then type its name.")
    missing = view.group_size - len(controls.queue)
    if not missing:
        cells = wording.listed(map(options.axes.name, controls.queue))
        return _("Ready to search %(cells)s.") % {"cells": cells}
    if controls.queue:
        message = ngettext("Choose %(count)d more cell.", "Choose %(count)d more cells.", missing)
    elif view.rules.turn_rule is TurnRule.SALVO:
        message = ngettext(
            "Choose %(count)d cell for your salvo.",
            "Choose %(count)d cells for your salvo.",
            missing,
        )
    elif view.reports and view.reports[-1].seat is view.seat and not view.rules.hunt:
        message = _("A hit keeps the turn. Choose another cell.")
    else:
        message = _("Choose a cell to search.")
    return message % {"count": missing}


def _search_button(view: PlayerView, controls: Controls) -> Button:
    is_full = len(controls.queue) == view.group_size or controls.preview is not None
    return Button(_("Search"), Verb.SEARCH, format_cells(controls.queue), is_full)


def _cursor(view: PlayerView, controls: Controls) -> Cell:
    if controls.preview:
        return controls.preview
    if controls.queue:
        return controls.queue[-1]
    own = (report for report in reversed(view.reports) if report.seat is view.seat)
    return next((report.findings[-1].cell for report in own), Cell(0, 0))


def _draw(view: PlayerView, controls: Controls, options: ScreenOptions, feedback: Feedback) -> Grid:
    verb = Verb.CHOOSE if options.presentation.takes_taps else None
    grid = Grid(Sea.SEARCH, options.axes, verb, enabled=view.may_search)
    if view.may_search:
        grid.mark(view.other_sea.searched, enabled=False)
    if verb:
        grid.mark(controls.queue, verb=Verb.UNCHOOSE)
    for position, cell in enumerate(controls.queue, 1):
        grid.mark([cell], queued=position, figure=position)
    if controls.preview:
        grid.mark([controls.preview], verb=Verb.UNCHOOSE, queued=len(controls.queue) + 1)
    grid.mark(options.marks - view.other_sea.searched, pencilled=True)
    seas.draw_other_sea(grid, view, options, feedback)
    return grid
