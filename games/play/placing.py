"""What each press does while a fleet is being placed."""

from dataclasses import replace
from random import Random

from django.utils.translation import gettext as _

from games.engine.actions import Action, ConfirmFleet
from games.engine.arrangement import arrange_fleet
from games.engine.errors import CellOffSeaError
from games.engine.fleet import check_placement, placed_ships, with_ship
from games.engine.geometry import Cell, Direction, Ship
from games.engine.notation import parse_cell
from games.engine.rules import Rules
from games.engine.view import PlayerView
from games.play.controls import Controls
from games.play.presses import Press, RefusalError, StalePressError, Verb, one_of

NUDGES = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


def respond(  # noqa: C901 (one flat case a button)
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
        case Verb.PICK if parse_cell(press.argument) == controls.preview:
            return replace(controls, preview=None)
        case Verb.CHOOSE | Verb.PICK:
            return _choose(rules, controls, parse_cell(press.argument))
        case Verb.DIRECTION:
            return _turn(controls, one_of(press.argument, Direction))
        case Verb.NUDGE:
            return _nudge(rules, controls, one_of(press.argument, [*NUDGES, "turn"]))
        case Verb.PLACE:
            return _place(rules, controls, press.argument)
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


def _choose(rules: Rules, controls: Controls, cell: Cell) -> Controls:
    if not cell.is_on_sea(rules.size):
        raise CellOffSeaError(cell)
    if controls.selected:
        return replace(controls, preview=cell)
    for number, ship in placed_ships(controls.draft).items():
        if cell in ship.cells:
            return _select(controls, number)
    raise RefusalError(_("Select a ship first."))


def _anchor(controls: Controls) -> Cell | None:
    """Where the selected ship starts: as previewed, or else as it lies."""
    ship = controls.selected_ship
    return controls.preview or (ship.start if ship else None)


def _turn(controls: Controls, direction: Direction) -> Controls:
    if direction is controls.direction:
        return controls
    return replace(controls, direction=direction, preview=_anchor(controls))


def _nudge(rules: Rules, controls: Controls, way: str) -> Controls:
    if not controls.selected:
        raise RefusalError(_("Select a ship first."))
    anchor = _anchor(controls)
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
    check_placement(rules, controls.draft, number, ship)
    draft = with_ship(controls.draft, number, ship)
    onwards = [*rules.ship_numbers[number:], *rules.ship_numbers[:number]]
    return controls.redrafted(draft, next((n for n in onwards if not draft[n - 1]), None))


def _remove(rules: Rules, controls: Controls, argument: str) -> Controls:
    if not argument:
        raise RefusalError(_("Select a ship on the sea first."))
    number = one_of(argument, rules.ship_numbers)
    return controls.redrafted(with_ship(controls.draft, number, None), selected=number)
