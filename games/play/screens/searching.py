"""The screen on which the two sides take turns."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.geometry import Cell
from games.engine.notation import format_cells
from games.engine.rules import TurnRule
from games.engine.view import PlayerView
from games.play import wording
from games.play.controls import Controls, Fold, Side
from games.play.grids import Grid, GridBuilder
from games.play.markup import Markup, Pieces
from games.play.presses import Verb
from games.play.screens import reports, seas
from games.play.screens.base import (
    Feedback,
    SeaScreen,
    Seating,
    as_sentence,
    looks,
    sentences,
)
from games.play.screens.parts import Button, HintSwitch, Tabs

# The whole log has a page of its own, so that a response does not grow with the game.
TURNS_LOGGED = 4


@dataclass(frozen=True, kw_only=True)
class SearchingScreen(SeaScreen):
    kind = "searching"

    is_own_turn: bool
    tabs: Tabs
    grids: list[Grid]
    fleets: tuple[seas.FleetState, ...]
    turns: list[reports.Turn]

    @property
    def look(self) -> str:
        return looks(
            super().look,
            both=self.seating.sends_both_grids,
            table=self.seating.hides_fleet,
            salvo=self.rules.turn_rule is TurnRule.SALVO,
            waiting=not self.is_own_turn,
        )

    def content(self, markup: Markup) -> Pieces:
        """Most answers are this screen, so even its own template is rendered only once."""
        part, parts = markup.part, markup.parts
        blanks: dict[str, Pieces | str] = {
            "bar": part("play/parts/bar.html", bar=self.bar),
            "status": self.status,
            "last_turns": parts("play/parts/turn.html", turn=self.turns[:2]),
            "grids": [markup.grid(grid, self.tabs.shown) for grid in self.grids],
            "fleets": parts("play/parts/fleet.html", fleet=self.fleets),
            "actions": part("play/parts/actions.html", actions=self.actions),
            "picker_fold": part("play/parts/picker_fold.html", section=self.picker_fold),
            "log_lines": parts("play/parts/log_line.html", turn=self.turns),
        }
        return markup.fill_in(
            self.template,
            blanks,
            is_notice=bool(self.notice),
            tabs=self.tabs,
            log=self._section(Fold.LOG, self.seating.log),
            options=self.options,
        )


def searching_screen(
    view: PlayerView, controls: Controls, seating: Seating, feedback: Feedback
) -> SearchingScreen:
    headline, hint = _headline(view, seating), _hint(view, controls, seating)
    search_grid = _draw(view, controls, seating, feedback)
    if controls.shows_hint and seating.draw_hint:
        likeliest = seating.draw_hint(search_grid, view.other_sea)
        hint = hint if controls.queue else likeliest
    untold = reports.untold_reports(view, feedback)
    if feedback.told is None:
        speech = feedback.notice or hint
    else:
        speech = sentences(
            feedback.notice,
            reports.speak(view, seating, untold),
            as_sentence(headline),
            "" if untold else hint,
        )
    main = _search_button(view, controls) if view.may_search else seating.go_on
    cursor = _cursor(view, controls)
    grids = []
    if seating.sends_both_grids or controls.side is Side.SEARCH:
        autofocus = feedback.is_full_page and not (main and main.enabled)
        search_grid.mark([cursor], is_cursor=True, autofocus=autofocus)
        grids.append(search_grid.build())
    if seating.sends_both_grids or controls.side is Side.FLEET:
        grids.append(seas.own_sea(view, seating, feedback))
    return SearchingScreen(
        revision=controls.revision,
        feedback=feedback,
        headline=headline,
        hint=hint,
        speech=speech,
        tones=reports.tones(untold),
        folds=controls.folds,
        seating=seating,
        has_sound=seating.sound,
        rules=view.rules,
        notice=feedback.notice,
        main=main,
        can_cancel=bool(controls.queue),
        cursor=cursor,
        hint_switch=HintSwitch(controls.shows_hint, view.may_search) if seating.draw_hint else None,
        is_own_turn=view.may_search,
        tabs=Tabs(controls.side, seas.own_caption(seating)),
        grids=grids,
        fleets=seas.fleet_states(view, seating),
        turns=reports.latest_turns(view, seating, view.reports, TURNS_LOGGED),
    )


def _headline(view: PlayerView, seating: Seating) -> str:
    if view.turn is None:
        return _("%(name)s is placing") % {"name": seating.other_name}
    name = seating.own_name if view.may_search else seating.other_name
    return _("%(name)s’s turn") % {"name": name} if name else _("Your turn")


def _hint(view: PlayerView, controls: Controls, seating: Seating) -> str:
    if not view.may_search:
        return seating.go_on_hint
    missing = view.group_size - len(controls.queue)
    if not missing:
        cells = wording.listed(map(seating.axes.name, controls.queue))
        return _("Ready to search %(cells)s.") % {"cells": cells}
    if controls.queue:
        message = ngettext("Choose %(count)d more cell.", "Choose %(count)d more cells.", missing)
    elif view.rules.turn_rule is TurnRule.SALVO:
        message = ngettext(
            "Choose %(count)d cell for your salvo.",
            "Choose %(count)d cells for your salvo.",
            missing,
        )
    elif view.reports and view.reports[-1].seat is view.seat:
        message = _("A hit keeps the turn. Choose another cell.")
    else:
        message = _("Choose a cell to search.")
    return message % {"count": missing}


def _search_button(view: PlayerView, controls: Controls) -> Button:
    is_full = len(controls.queue) == view.group_size
    return Button("main", _("Search"), Verb.SEARCH, format_cells(controls.queue), is_full)


def _cursor(view: PlayerView, controls: Controls) -> Cell:
    if controls.queue:
        return controls.queue[-1]
    own = (report for report in reversed(view.reports) if report.seat is view.seat)
    return next((report.findings[-1].cell for report in own), Cell(0, 0))


def _draw(
    view: PlayerView, controls: Controls, seating: Seating, feedback: Feedback
) -> GridBuilder:
    verb = None if seating.presentation.calls else Verb.CHOOSE
    grid = GridBuilder(Side.SEARCH, seating.axes, verb, enabled=view.may_search)
    if view.may_search:
        grid.mark(view.other_sea.searched, enabled=False)
    if verb:
        grid.mark(controls.queue, verb=Verb.UNCHOOSE)
    for position, cell in enumerate(controls.queue, 1):
        grid.mark([cell], queued=position, figure=position)
    seas.draw_other_sea(grid, view, seating, feedback)
    return grid
