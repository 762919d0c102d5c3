"""What a press on a sea does, in every mode alike: it gives new controls, or an action."""

from dataclasses import replace
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.actions import Action, ConfirmFleet, Search
from games.engine.arrangement import arrange_fleet, places_for
from games.engine.errors import CellOffSeaError, GameOverError, OutOfTurnError
from games.engine.fleet import check_placement, placed_ships, with_ship
from games.engine.geometry import Cell, Direction, Ship
from games.engine.notation import parse_cell, parse_cells
from games.engine.rules import Rules, TurnRule
from games.engine.view import Phase, PlayerView
from games.play import answering
from games.play.controls import Controls, Sea
from games.play.miscalls import check_name
from games.play.presentation import Presentation
from games.play.presses import (
    Press,
    RefusalError,
    StalePressError,
    UnreadablePressError,
    Verb,
    one_of,
)

NUDGES = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


def press_on_sea(
    view: PlayerView,
    controls: Controls,
    press: Press,
    presentation: Presentation,
    *,
    quick: bool,
    rng: Random,
) -> Controls | Action:
    """A press that changes nothing raises a RefusalError or an EngineError."""
    if press.verb is Verb.SHOW and view.phase is not Phase.PLACING:
        seas = [Sea.SEARCH] if view.rules.hunt else list(Sea)
        return replace(controls, shown=one_of(press.argument, seas))
    if view.phase is Phase.FINISHED:
        raise GameOverError
    if presentation.points and view.phase is Phase.SEARCHING:
        return _while_pointing(view, controls, press, presentation)
    if press.verb is Verb.CHOOSE and not presentation.takes_taps:
        raise RefusalError(_("Type or pick the coordinate."))
    if press.verb is Verb.PICK and press.typed:
        press = replace(press, argument=str(presentation.axes.parse(press.typed)))
    if press.verb in {Verb.SEARCH, Verb.PLACE} and (press.typed or press.picked):
        cell = presentation.axes.parse(press.typed) if press.typed else parse_cell(press.picked)
        return _commit_with(view, controls, cell)
    if view.phase is Phase.PLACING:
        return _while_placing(view, controls, press, rng)
    return _while_searching(view, controls, press, quick)


def _commit_with(view: PlayerView, controls: Controls, cell: Cell) -> Controls | Action:
    """The main button takes the cell that the picker shows, even if it was never selected."""
    if view.phase is Phase.PLACING:
        controls = _preview(view.rules, controls, cell)
        if controls.selected and (ship := controls.previewed_ship(view.rules)):
            return _put(view.rules, controls, controls.selected, ship)
        return controls
    controls = _queue(view, controls, cell)
    return Search(view.seat, controls.queue) if len(controls.queue) == view.group_size else controls


def _while_searching(
    view: PlayerView, controls: Controls, press: Press, quick: bool
) -> Controls | Action:
    match press.verb:
        case Verb.CANCEL:
            return replace(controls, queue=())
        case Verb.UNCHOOSE:
            return _unqueue(controls, parse_cell(press.argument))
        case Verb.PICK if press.toggles and parse_cell(press.argument) in controls.queue:
            return _unqueue(controls, parse_cell(press.argument))
        case Verb.CHOOSE | Verb.PICK:
            controls = _queue(view, controls, parse_cell(press.argument))
            is_one_tap = quick and view.rules.turn_rule is not TurnRule.SALVO
            return Search(view.seat, controls.queue) if is_one_tap else controls
        case Verb.SEARCH:
            # The button names the cells that its screen showed, whatever another tab has queued.
            if not (cells := parse_cells(press.argument)):
                raise RefusalError(_("Choose a cell first."))
            return Search(view.seat, cells)
    raise StalePressError


def _while_pointing(
    view: PlayerView, controls: Controls, press: Press, presentation: Presentation
) -> Controls | Action:
    """A tapped cell is previewed, and is queued only by typing its name or its answer."""
    match press.verb:
        case Verb.CANCEL:
            return replace(controls, queue=(), preview=None)
        case Verb.UNCHOOSE:
            return replace(_unqueue(controls, parse_cell(press.argument)), preview=None)
        case Verb.CHOOSE:
            cell = parse_cell(press.argument)
            return replace(_unqueue(_queue(view, controls, cell), cell), preview=cell)
        case Verb.SEARCH if controls.queue and not controls.preview:
            return Search(view.seat, controls.queue)
        case Verb.SEARCH | Verb.PICK:
            cell = _named_cell(controls, press.typed, presentation)
            named = replace(_queue(view, controls, cell), preview=None)
            return Search(view.seat, named.queue) if len(named.queue) == view.group_size else named
    raise StalePressError


def _named_cell(controls: Controls, typed: str, presentation: Presentation) -> Cell:
    if not ((cell := controls.preview) and typed):
        if presentation.answers:
            raise RefusalError(answering.prompt(controls, presentation))
        raise RefusalError(_("Tap a point, then type its name."))
    if presentation.answers:
        answering.check_answer(typed, cell, presentation, controls.wrong_tries.count(cell))
    else:
        check_name(typed, cell, presentation.axes)
    return cell


def _unqueue(controls: Controls, cell: Cell) -> Controls:
    return replace(controls, queue=tuple(queued for queued in controls.queue if queued != cell))


def _queue(view: PlayerView, controls: Controls, cell: Cell) -> Controls:
    if not view.may_search:
        raise OutOfTurnError
    view.other_sea.check_searchable(cell)
    if view.group_size == 1:
        return replace(controls, queue=(cell,), shown=Sea.SEARCH)
    if cell in controls.queue:
        return controls
    if len(controls.queue) >= view.group_size:
        message = ngettext(
            "The salvo is full at %(count)d cell. Take one out first.",
            "The salvo is full at %(count)d cells. Take one out first.",
            view.group_size,
        )
        raise RefusalError(message % {"count": view.group_size})
    return replace(controls, queue=(*controls.queue, cell), shown=Sea.SEARCH)


def _while_placing(  # noqa: C901 (one flat case a button)
    view: PlayerView, controls: Controls, press: Press, rng: Random
) -> Controls | Action:
    rules = view.rules
    match press.verb:
        case Verb.SELECT:
            return _select(controls, one_of(press.argument, rules.ship_numbers))
        case Verb.DESELECT:
            return replace(controls, selected=None, preview=None)
        case Verb.CANCEL | Verb.UNCHOOSE:
            return replace(controls, preview=None)
        case Verb.PICK if press.toggles and parse_cell(press.argument) == controls.preview:
            return replace(controls, preview=None)
        case Verb.CHOOSE | Verb.PICK:
            return _preview(rules, controls, parse_cell(press.argument))
        case Verb.DIRECTION:
            return _turn(controls, one_of(press.argument, Direction))
        case Verb.NUDGE:
            return _nudge(rules, controls, one_of(press.argument, [*NUDGES, "turn"]))
        case Verb.ROTATE:
            return _nudge(rules, controls, "turn")
        case Verb.PLACE:
            return _place(rules, controls, press.argument)
        case Verb.DROP:
            return _drop(rules, controls, press.argument)
        case Verb.TURN:
            return _turn_about(rules, controls, press.argument)
        case Verb.REMOVE:
            return _remove(rules, controls, press.argument)
        case Verb.ARRANGE:
            return controls.redrafted(arrange_fleet(rules, rng), selected=None)
        case Verb.CONFIRM:
            if not all(controls.draft):
                raise RefusalError(_("Place every ship first."))
            return ConfirmFleet(view.seat, tuple(placed_ships(controls.draft).values()))
    raise StalePressError


def _select(controls: Controls, number: int) -> Controls:
    ship = controls.draft[number - 1]
    direction = ship.direction if ship else controls.direction
    return replace(controls, selected=number, direction=direction, preview=None)


def _preview(rules: Rules, controls: Controls, cell: Cell) -> Controls:
    if not cell.is_on_sea(rules.size):
        raise CellOffSeaError(cell)
    if controls.selected:
        return replace(controls, preview=cell)
    for number, ship in placed_ships(controls.draft).items():
        if cell in ship.cells:
            return _select(controls, number)
    raise RefusalError(_("Select a ship first."))


def _turn(controls: Controls, direction: Direction) -> Controls:
    if direction is controls.direction:
        return controls
    return replace(controls, direction=direction, preview=controls.anchor)


def _nudge(rules: Rules, controls: Controls, way: str) -> Controls:
    if not controls.selected:
        raise RefusalError(_("Select a ship first."))
    anchor = controls.anchor
    if way == "turn":
        moved = _turn(controls, controls.direction.turned)
    else:
        start = anchor.shifted(*NUDGES[way]) if anchor else Cell(0, 0)
        if not start.is_on_sea(rules.size):
            raise RefusalError(_("The ship is already at the edge of the sea."))
        moved = replace(controls, preview=start)
    # A step is relative, so sending it twice must not take it twice.
    return replace(moved, revision=controls.revision + 1)


def _place(rules: Rules, controls: Controls, argument: str) -> Controls:
    if not argument:
        raise RefusalError(_("Choose a cell first, or press Arrange fleet."))
    number_text, _space, start_text = argument.partition(" ")
    number = one_of(number_text, rules.ship_numbers)
    start_text, _space, direction_text = start_text.partition(" ")
    ship = Ship(parse_cell(start_text), one_of(direction_text, Direction), rules.length_of(number))
    return _put(rules, controls, number, ship)


def _drop(rules: Rules, controls: Controls, argument: str) -> Controls:
    """Read `2 -1 3 across`, as a dragged ship may start off the sea, where cells have no names."""
    try:
        number_text, column, row, direction = argument.split()
        number = one_of(number_text, rules.ship_numbers)
        ship = Ship(Cell(int(column), int(row)), Direction(direction), rules.length_of(number))
    except ValueError:
        raise UnreadablePressError from None
    placed = _put(rules, controls, number, ship)
    # It stays in hand, so that a tap turns it, unless another ship is waiting.
    return placed if placed.selected else _select(placed, number)


def _turn_about(rules: Rules, controls: Controls, argument: str) -> Controls:
    """The ship keeps covering the tapped cell, and slides along if it must to fit."""
    number_text, _space, cell_text = argument.partition(" ")
    number, pivot = one_of(number_text, rules.ship_numbers), parse_cell(cell_text)
    ship = controls.draft[number - 1]
    if ship is None or pivot not in ship.cells:
        raise StalePressError
    before = ship.cells.index(pivot)
    step = (0, -1) if ship.direction is Direction.ACROSS else (-1, 0)
    turned = [
        Ship(pivot.shifted(step[0] * back, step[1] * back), ship.direction.turned, ship.length)
        for back in sorted(range(ship.length), key=lambda back: abs(back - before))
    ]
    places = places_for(rules, controls.draft, number)
    best = next((option for option in turned if option in places), turned[0])
    return _select(_put(rules, controls, number, best), number)


def _put(rules: Rules, controls: Controls, number: int, ship: Ship) -> Controls:
    check_placement(rules, controls.draft, number, ship)
    draft = with_ship(controls.draft, number, ship)
    onwards = [*rules.ship_numbers[number:], *rules.ship_numbers[:number]]
    return controls.redrafted(draft, next((n for n in onwards if not draft[n - 1]), None))


def _remove(rules: Rules, controls: Controls, argument: str) -> Controls:
    if not argument:
        raise RefusalError(_("Select a ship on the sea first."))
    number = one_of(argument, rules.ship_numbers)
    return controls.redrafted(with_ship(controls.draft, number, None), selected=number)
