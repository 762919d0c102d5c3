"""Rules, games and controls as plain JSON values, for whichever mode stores them.

Stored values outlive releases: a key may be added, with a default, but never changed.
"""

from typing import Any

from games.engine.axes import Axes, AxisStyle, axes_for, lowest_of
from games.engine.errors import EngineError
from games.engine.game import Game
from games.engine.geometry import Direction
from games.engine.notation import (
    format_action,
    format_cells,
    format_ship,
    parse_cell,
    parse_cells,
    parse_ship,
)
from games.engine.rules import Rules, Seat, Spacing, TurnRule
from games.engine.view import Phase, view_for
from games.play.controls import Controls, Fold, Sea
from games.play.presentation import Presentation
from games.play.replays import replay

Json = dict[str, Any]

DECODING_ERRORS = (AttributeError, EngineError, LookupError, TypeError, ValueError)
"""What decoding raises when it is given something else."""


def encode_rules(rules: Rules) -> Json:
    return {
        "size": rules.size,
        "fleet": list(rules.fleet),
        "turn_rule": rules.turn_rule.value,
        "spacing": rules.spacing.value,
        "identify": rules.identify,
        "setup_seconds": rules.setup_seconds,
        "prearranged": rules.prearranged,
        **({"hunt": True} if rules.hunt else {}),
    }


def decode_rules(stored: Json) -> Rules:
    return Rules(
        size=int(stored["size"]),
        fleet=tuple(map(int, stored["fleet"])),
        turn_rule=TurnRule(stored["turn_rule"]),
        spacing=Spacing(stored["spacing"]),
        identify=bool(stored["identify"]),
        setup_seconds=int(stored["setup_seconds"] or 0) or None,
        prearranged=bool(stored["prearranged"]),
        hunt=bool(stored.get("hunt")),
    )


def encode_presentation(presentation: Presentation) -> Json:
    axes = presentation.axes
    return {
        "axes": axes.style.value,
        "words": [list(axes.columns), list(axes.rows)] if axes.style is AxisStyle.WORDS else None,
        **({"range": axes.own_range} if axes.own_range else {}),
        **({"plane": True} if axes.is_plane else {}),
        "shades": presentation.shades,
        "calls": presentation.calls,
        **({"points": True} if presentation.points else {}),
    }


def decode_presentation(stored: Json, rules: Rules) -> Presentation:
    style = AxisStyle(stored["axes"])
    if style is AxisStyle.WORDS:
        columns, rows = (tuple(map(str, words)) for words in stored["words"])
        if not len(columns) == len(rows) == rules.size:
            raise ValueError("The words do not suit the sea.")
        axes = Axes(style, columns, rows)
    else:
        lowest = lowest_of(stored.get("range", ""))
        axes = axes_for(rules.size, style, lowest, is_plane=bool(stored.get("plane")))
    return Presentation(axes, bool(stored["shades"]), bool(stored["calls"]), "points" in stored)


def encode_game(game: Game) -> Json:
    return {
        "rules": encode_rules(game.rules),
        "first": game.first.value,
        "actions": [format_action(action) for action in game.actions],
    }


def decode_game(stored: Json) -> Game:
    return replay(decode_rules(stored["rules"]), Seat(stored["first"]), tuple(stored["actions"]))


def encode_controls(controls: Controls) -> Json:
    return {
        "revision": controls.revision,
        "draft": [format_ship(ship) if ship else None for ship in controls.draft],
        "selected": controls.selected,
        "direction": controls.direction.value,
        "preview": str(controls.preview) if controls.preview else None,
        "queue": format_cells(controls.queue),
        "side": controls.shown.value,
        "shows_hint": controls.shows_hint,
        "folds": sorted(fold.value for fold in controls.folds),
    }


def decode_controls(stored: Json, game: Game, seat: Seat) -> Controls:
    controls = Controls(
        revision=int(stored["revision"]),
        draft=tuple(parse_ship(text) if text else None for text in stored["draft"]),
        selected=int(stored["selected"] or 0) or None,
        direction=Direction(stored["direction"]),
        preview=parse_cell(stored["preview"]) if stored["preview"] else None,
        queue=parse_cells(stored["queue"]),
        shown=Sea(stored["side"]),
        shows_hint=bool(stored["shows_hint"]),
        folds=frozenset(map(Fold, stored["folds"])),
    )
    ships = len(game.rules.fleet) if view_for(game, seat).phase is Phase.PLACING else 0
    if len(controls.draft) != ships or not 0 <= (controls.selected or 0) <= ships:
        raise ValueError("The controls do not belong to this game.")
    return controls
