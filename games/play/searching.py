"""What each press does once the fleets are confirmed."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.actions import Action, Search
from games.engine.errors import OutOfTurnError
from games.engine.geometry import Cell
from games.engine.notation import parse_cell, parse_cells
from games.engine.rules import TurnRule
from games.engine.view import PlayerView
from games.play.controls import Controls, Side
from games.play.presses import Press, RefusalError, StalePressError, Verb, one_of


def respond(view: PlayerView, controls: Controls, press: Press, quick: bool) -> Controls | Action:
    match press.verb:
        case Verb.SHOW:
            return replace(controls, side=one_of(press.argument, Side))
        case Verb.CANCEL:
            return replace(controls, queue=())
        case Verb.UNCHOOSE:
            return _without(controls, parse_cell(press.argument))
        case Verb.PICK if parse_cell(press.argument) in controls.queue:
            return _without(controls, parse_cell(press.argument))
        case Verb.CHOOSE | Verb.PICK:
            return _choose(view, controls, parse_cell(press.argument), quick)
        case Verb.SEARCH:
            # The button names the cells that its screen showed, whatever another tab has queued.
            if not (cells := parse_cells(press.argument)):
                raise RefusalError(_("Choose a cell first."))
            return Search(view.seat, cells)
    raise StalePressError


def _without(controls: Controls, cell: Cell) -> Controls:
    return replace(controls, queue=tuple(queued for queued in controls.queue if queued != cell))


def _choose(view: PlayerView, controls: Controls, cell: Cell, quick: bool) -> Controls | Action:
    if not view.may_search:
        raise OutOfTurnError
    view.other_sea.check_searchable(cell)
    if quick and view.rules.turn_rule is not TurnRule.SALVO:
        return Search(view.seat, (cell,))
    if view.group_size == 1:
        return replace(controls, queue=(cell,), side=Side.SEARCH)
    if cell in controls.queue:
        return controls
    if len(controls.queue) >= view.group_size:
        message = ngettext(
            "The salvo is full at %(count)d cell. Take one out first.",
            "The salvo is full at %(count)d cells. Take one out first.",
            view.group_size,
        )
        raise RefusalError(message % {"count": view.group_size})
    return replace(controls, queue=(*controls.queue, cell), side=Side.SEARCH)
