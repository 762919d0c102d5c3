"""The screen on which a fleet is placed."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.arrangement import leaves_room, places_for
from games.engine.axes import Axes
from games.engine.errors import PlacementError
from games.engine.fleet import Draft, check_placement, placed_ships
from games.engine.geometry import Cell, Direction, Ship, all_cells
from games.engine.rules import Rules, berth
from games.engine.view import PlayerView
from games.play import wording
from games.play.controls import Controls, Sea
from games.play.grids import Grid, Hull
from games.play.presentation import Presentation
from games.play.presses import Verb
from games.play.screens.base import Button, GameScreen, as_sentence, looks, sentences


class ShipChoice(NamedTuple):
    """`state` follows the ship's name in its button's accessible name, and `kind` describes it.

    `fits` has a 1 for each cell, in reading order, where the ship could start in its `direction`.
    With it a dragged ship shows at once whether it fits, and no rule lives in the script.
    """

    number: int
    length: int
    name: str
    kind: str
    state: str
    is_selected: bool
    start: int | None
    direction: Direction
    fits: str


class PlacingScreen(GameScreen):
    directions = wording.DIRECTIONS

    def lay_out(self, view: PlayerView, controls: Controls) -> None:
        rules, axes, name = view.rules, self.options.axes, self.options.own_name
        misfit = _misfit(rules, controls, axes)
        self.notice = self.notice or misfit or _lack_of_room(rules, controls.draft)
        self.hint = "" if misfit else _hint(rules, controls, axes)
        self.headline = (
            _("%(name)s: place your fleet") % {"name": name} if name else _("Place your fleet")
        )
        self.gesture = _gesture(controls) if not self.asks_for_names else ""
        self.main = _main_button(controls)
        self.can_cancel = controls.preview is not None
        self.ships = [_ship_choice(rules, controls, axes, number) for number in rules.ship_numbers]
        self.direction = controls.direction
        self.removable = controls.selected if controls.selected_ship else None
        self.cursor = controls.anchor or self.cursor
        self.grid = _draw(rules, controls, self.options.presentation, fits=not misfit)
        autofocus = self.feedback.is_full_page and not self.main.enabled
        self.grid.mark([self.cursor], is_cursor=True, autofocus=autofocus)

    @property
    def asks_for_names(self) -> bool:
        return not self.options.presentation.takes_taps

    @property
    def look(self) -> str:
        return looks(
            self.kind,
            calls=self.asks_for_names,
            private=not self.options.sends_both_grids,
            many=self.has_many_ships,
        )

    @property
    def speech(self) -> str:
        arrival = as_sentence(self.headline) if self.feedback.reports_seen is not None else ""
        return self.feedback.notice or sentences(arrival, self.notice, self.hint)


def _misfit(rules: Rules, controls: Controls, axes: Axes) -> str:
    if controls.selected and (ship := controls.previewed_ship(rules)):
        try:
            check_placement(rules, controls.draft, controls.selected, ship)
        except PlacementError as error:
            return wording.explain(error, axes)
    return ""


def _lack_of_room(rules: Rules, draft: Draft) -> str:
    if leaves_room(rules, draft):
        return ""
    for number in rules.ship_numbers:
        if not draft[number - 1] and not places_for(rules, draft, number):
            message = _("No room: ship %(number)d (length %(length)d) no longer fits. Move a ship.")
            return message % {"number": number, "length": rules.length_of(number)}
    return _("No room: the remaining ships no longer fit together. Move a ship.")


def _hint(rules: Rules, controls: Controls, axes: Axes) -> str:
    if not controls.selected:
        if all(controls.draft):
            return _("Your fleet is ready. Confirm it, or select a ship to move it.")
        return _("Select a ship, or press Arrange fleet.")
    facts = {
        "number": controls.selected,
        "length": rules.length_of(controls.selected),
        "direction": wording.DIRECTIONS[controls.direction],
    }
    if ship := controls.previewed_ship(rules):
        message = _("Ship %(number)d fits from %(start)s to %(end)s.")
        return message % {**facts, **_ends(ship, axes)}
    if controls.selected_ship:
        return (
            _("Choose a new cell for ship %(number)d (length %(length)d, %(direction)s).") % facts
        )
    return _("Choose where ship %(number)d starts (length %(length)d, %(direction)s).") % facts


def _gesture(controls: Controls) -> str:
    if controls.preview:
        return ""
    return (
        _("Tap it to turn it, or drag it.")
        if controls.selected_ship
        else _("Ships can be dragged.")
    )


def _ends(ship: Ship, axes: Axes) -> dict[str, str]:
    return {"start": axes.name(ship.start), "end": axes.name(ship.end)}


def _main_button(controls: Controls) -> Button:
    if controls.preview:
        # It stays pressable when the ship does not fit, so that pressing it says why.
        place = f"{controls.selected} {controls.preview} {controls.direction}"
        return Button(_("Place a ship"), Verb.PLACE, place)
    if all(controls.draft):
        return Button(_("Confirm fleet"), Verb.CONFIRM)
    return Button(_("Place a ship"), Verb.PLACE, enabled=False)


def _ship_choice(rules: Rules, controls: Controls, axes: Axes, number: int) -> ShipChoice:
    ship, length = controls.draft[number - 1], rules.length_of(number)
    if ship:
        state = _(", length %(length)d, %(start)s to %(end)s")
        state %= {"length": length, **_ends(ship, axes)}
    else:
        state = _(", length %(length)d, not placed") % {"length": length}
    name = _("Ship %(number)d") % {"number": number}
    cells = all_cells(rules.size)
    direction = (ship or Ship(cells[0], controls.direction, length)).direction
    places = places_for(rules, controls.draft, number)
    starts = {place.start for place in places if place.direction is direction}
    return ShipChoice(
        number,
        length,
        name,
        wording.ship_name(length),
        state,
        is_selected=number == controls.selected,
        start=cells.index(ship.start) if ship else None,
        direction=direction,
        fits="".join(str(int(cell in starts)) for cell in cells),
    )


def _tap(controls: Controls, number: int, cell: Cell) -> str:
    """With a placed ship in hand, a tap on it turns it, and a tap on another takes that one."""
    if controls.preview or not controls.selected_ship:
        return ""
    is_selected = number == controls.selected
    return f"{Verb.TURN} {number} {cell}" if is_selected else f"{Verb.SELECT} {number}"


def _draw(rules: Rules, controls: Controls, presentation: Presentation, fits: bool) -> Grid:
    verb = Verb.CHOOSE if presentation.takes_taps else None
    grid = Grid(Sea.FLEET, presentation.axes, verb)
    for number, ship in placed_ships(controls.draft).items():
        grid.draw_ships({number: ship}, "selected" if number == controls.selected else "")
        grid.mark([ship.start], figure=number)
        for cell in ship.cells:
            grid.mark([cell], extra_look="grip", tap=_tap(controls, number, cell))
        if presentation.shades and number != controls.selected:
            grid.mark(berth(ship, rules.spacing).difference(ship.cells), ruled_out=True)
    if preview := controls.previewed_ship(rules):
        grid.draw_hull(preview, "preview" if fits else "preview misfit")
        grid.mark(preview.cells, previewed=True)
        grid.mark([preview.start], verb=verb and Verb.UNCHOOSE)
    if verb and controls.selected:
        grid.pointer = Hull(controls.direction, rules.length_of(controls.selected), "aim")
    return grid
