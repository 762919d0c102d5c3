"""The screen on which a fleet is placed."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.engine.arrangement import has_place_for, leaves_room
from games.engine.axes import Axes
from games.engine.errors import PlacementError
from games.engine.fleet import Draft, check_placement, placed_ships
from games.engine.geometry import Cell, Ship
from games.engine.rules import Rules, berth
from games.engine.view import PlayerView
from games.play import wording
from games.play.controls import Controls, Fold, Side
from games.play.grids import Grid, GridBuilder, Hull
from games.play.presentation import Presentation
from games.play.presses import Verb
from games.play.screens.base import Feedback, SeaScreen, Seating, as_sentence, sentences
from games.play.screens.parts import Button, Section


@dataclass(frozen=True)
class ShipChoice:
    button: Button
    length: int
    state: str
    is_placed: bool


@dataclass(frozen=True, kw_only=True)
class PlacingScreen(SeaScreen):
    kind = "placing"

    grid: Grid
    ships: list[ShipChoice]
    directions: list[Button]
    remove: Button

    @property
    def arrangement_fold(self) -> Section:
        return self._section(Fold.ARRANGEMENT)


def placing_screen(
    view: PlayerView, controls: Controls, seating: Seating, feedback: Feedback
) -> PlacingScreen:
    rules, axes = view.rules, seating.axes
    misfit = _misfit(rules, controls, axes)
    warning = misfit or _lack_of_room(rules, controls.draft)
    hint = "" if misfit else _hint(rules, controls, axes)
    headline = (
        _("%(name)s: place your fleet") % {"name": seating.own_name}
        if seating.own_name
        else _("Place your fleet")
    )
    main = _main_button(controls)
    on_sea = controls.selected_ship
    cursor = controls.preview or (on_sea.start if on_sea else Cell(0, 0))
    arrival = as_sentence(headline) if feedback.told is not None else ""
    grid = _draw(rules, controls, seating.presentation, fits=not misfit)
    grid.mark([cursor], is_cursor=True, autofocus=feedback.is_full_page and not main.enabled)
    return PlacingScreen(
        revision=controls.revision,
        feedback=feedback,
        headline=headline,
        hint=hint,
        speech=feedback.notice or sentences(arrival, warning, hint),
        folds=controls.folds,
        seating=seating,
        has_sound=seating.sound,
        rules=rules,
        main=main,
        grid=grid.build(_pointer(rules, controls, seating.presentation)),
        ships=[_ship_choice(rules, controls, axes, number) for number in rules.ship_numbers],
        directions=[
            Button(way, str(label), Verb.DIRECTION, way, pressed=way is controls.direction)
            for way, label in wording.DIRECTIONS.items()
        ],
        remove=Button(
            "remove", _("Remove"), Verb.REMOVE, controls.selected if on_sea else "", bool(on_sea)
        ),
        can_cancel=controls.preview is not None,
        cursor=cursor,
        notice=feedback.notice or warning,
    )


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
        if not draft[number - 1] and not has_place_for(rules, draft, number):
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


def _ends(ship: Ship, axes: Axes) -> dict[str, str]:
    return {"start": axes.name(ship.start), "end": axes.name(ship.end)}


def _main_button(controls: Controls) -> Button:
    if controls.preview:
        # It stays pressable when the ship does not fit, so that pressing it says why.
        place = f"{controls.selected} {controls.preview} {controls.direction}"
        return Button("main", _("Place a ship"), Verb.PLACE, place)
    if all(controls.draft):
        return Button("main", _("Confirm fleet"), Verb.CONFIRM)
    return Button("main", _("Place a ship"), Verb.PLACE, enabled=False)


def _ship_choice(rules: Rules, controls: Controls, axes: Axes, number: int) -> ShipChoice:
    ship, length = controls.draft[number - 1], rules.length_of(number)
    is_selected = number == controls.selected
    button = Button(
        f"ship-{number}",
        _("Ship %(number)d") % {"number": number},
        Verb.DESELECT if is_selected else Verb.SELECT,
        number,
        pressed=is_selected,
    )
    if ship:
        state = _(", length %(length)d, %(start)s to %(end)s")
        state %= {"length": length, **_ends(ship, axes)}
    else:
        state = _(", length %(length)d, not placed") % {"length": length}
    return ShipChoice(button, length, state, is_placed=ship is not None)


def _draw(rules: Rules, controls: Controls, presentation: Presentation, fits: bool) -> GridBuilder:
    verb = None if presentation.calls else Verb.CHOOSE
    grid = GridBuilder(Side.FLEET, presentation.axes, verb)
    for number, ship in placed_ships(controls.draft).items():
        grid.draw_ships({number: ship}, "selected" if number == controls.selected else "")
        grid.mark([ship.start], figure=number)
        if presentation.shades and number != controls.selected:
            grid.mark(berth(ship, rules.spacing).difference(ship.cells), ruled_out=True)
    if preview := controls.previewed_ship(rules):
        grid.draw_hull(preview, "preview" if fits else "preview misfit")
        grid.mark(preview.cells, previewed=True)
        grid.mark([preview.start], verb=verb and Verb.UNCHOOSE)
    return grid


def _pointer(rules: Rules, controls: Controls, presentation: Presentation) -> Hull | None:
    if not controls.selected or presentation.calls:
        return None
    return Hull(controls.direction, rules.length_of(controls.selected), "aim")
