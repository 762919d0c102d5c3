"""Rules, games and the state of play as plain JSON values, for whichever mode stores them.

Stored values outlive releases: a key may be added, with a default, but never changed.
"""

from datetime import UTC, datetime
from typing import Any

from games.engine.axes import Axes, AxisStyle, axes_for, lowest_of
from games.engine.computer import Level
from games.engine.errors import EngineError
from games.engine.fleet import empty_draft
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
from games.play.clock import Clock
from games.play.controls import Controls, Fold, HintStage, Sea
from games.play.presentation import Presentation
from games.play.replays import replay
from games.play.state import Cover, PlayState, SeatState, must_place
from games.play.switches import Switch
from games.play.tips import Tip

Json = dict[str, Any]

STATE_VERSION = 2
_FLAGS = ("hides_fleets", "starts_arranged", "can_pause", "offers_hints")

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
        **({} if rules.given is None else {"given": format_cells(rules.given)}),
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
        given=parse_cells(stored["given"]) if "given" in stored else None,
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
        **({"answers": list(map(list, presentation.answers))} if presentation.answers else {}),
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
    answers = tuple(map(tuple, stored.get("answers", ())))
    shades, calls = bool(stored["shades"]), bool(stored["calls"])
    return Presentation(axes, shades, calls, "points" in stored, answers)


def encode_game(game: Game) -> Json:
    return {
        "rules": encode_rules(game.rules),
        "first": game.first.value,
        "actions": [format_action(action) for action in game.actions],
    }


def decode_game(stored: Json) -> Game:
    return replay(decode_rules(stored["rules"]), Seat(stored["first"]), tuple(stored["actions"]))


def encode_state(state: PlayState) -> Json:
    return {
        "version": STATE_VERSION,
        **encode_game(state.game),
        "presentation": encode_presentation(state.presentation),
        "seed": state.seed,
        "seats": [_encode_seat(seat) for seat in state.seats],
        "clock": encode_clock(state.clock),
        "turn_seconds": state.turn_seconds,
        "holder": state.holder,
        "held_since": state.held_since,
        "cover": state.cover,
        "hints": state.hints,
        "tips": sorted(state.tips),
        **({"lesson": state.lesson} if state.lesson else {}),
        **{flag: True for flag in _FLAGS if getattr(state, flag)},
    }


def decode_state(stored: Json) -> PlayState:
    if stored["version"] != STATE_VERSION:
        raise ValueError("The game was saved by a later release.")
    game = decode_game(stored)
    one, two = (_decode_seat(stored["seats"][seat - 1], game, seat) for seat in Seat)
    return PlayState(
        game=game,
        presentation=decode_presentation(stored["presentation"], game.rules),
        seed=str(stored["seed"]),
        seats=(one, two),
        clock=decode_clock(stored.get("clock")),
        turn_seconds=int(stored.get("turn_seconds") or 0) or None,
        holder=Seat(stored["holder"]) if stored.get("holder") else None,
        held_since=int(stored.get("held_since", 0)),
        cover=Cover(stored["cover"]) if stored.get("cover") else None,
        hints=int(stored.get("hints", 0)),
        tips=frozenset(map(Tip, stored.get("tips", ()))),
        lesson=int(stored.get("lesson", 0)),
        **{flag: bool(stored.get(flag)) for flag in _FLAGS},
    )


def encode_clock(clock: Clock | None) -> list[float | None] | None:
    if clock is None:
        return None
    return [clock.seconds, clock.running_since.timestamp() if clock.running_since else None]


def decode_clock(stored: list[Any] | None) -> Clock | None:
    if stored is None:
        return None
    seconds, since = stored
    return Clock(float(seconds), None if since is None else datetime.fromtimestamp(since, UTC))


def _encode_seat(seat: SeatState) -> Json:
    return {
        "controls": _encode_controls(seat.controls),
        "computer": seat.computer,
        "switches": dict(seat.switches),
        "missed_setup": seat.missed_setup,
        **({"marks": format_cells(sorted(seat.marks))} if seat.marks else {}),
        **({"shaded": format_cells(sorted(seat.shaded))} if seat.shaded else {}),
    }


def _decode_seat(stored: Json, game: Game, seat: Seat) -> SeatState:
    draft = empty_draft(game.rules) if must_place(game, seat) else ()
    controls = (
        _decode_controls(stored["controls"]) if "controls" in stored else Controls(draft=draft)
    )
    if len(controls.draft) != len(draft) or not 0 <= (controls.selected or 0) <= len(draft):
        raise ValueError("The controls do not belong to this game.")
    return SeatState(
        controls=controls,
        computer=Level(stored["computer"]) if stored.get("computer") else None,
        switches={Switch(name): bool(is_on) for name, is_on in stored.get("switches", {}).items()},
        missed_setup=bool(stored.get("missed_setup")),
        marks=frozenset(parse_cells(stored.get("marks", ""))),
        shaded=frozenset(parse_cells(stored.get("shaded", ""))),
    )


def _encode_controls(controls: Controls) -> Json:
    return {
        "revision": controls.revision,
        "draft": [format_ship(ship) if ship else None for ship in controls.draft],
        "selected": controls.selected,
        "direction": controls.direction.value,
        "preview": str(controls.preview) if controls.preview else None,
        "queue": format_cells(controls.queue),
        **({"wrong": format_cells(controls.wrong_tries)} if controls.wrong_tries else {}),
        "side": controls.shown.value,
        "shows_hint": controls.shows_hint,
        **({"hint": controls.hint_stage.value} if controls.hint_stage else {}),
        **({"shades": format_cells(sorted(controls.just_shaded))} if controls.just_shaded else {}),
        "folds": sorted(fold.value for fold in controls.folds),
    }


def _decode_controls(stored: Json) -> Controls:
    return Controls(
        revision=int(stored["revision"]),
        draft=tuple(parse_ship(text) if text else None for text in stored["draft"]),
        selected=int(stored["selected"] or 0) or None,
        direction=Direction(stored["direction"]),
        preview=parse_cell(stored["preview"]) if stored["preview"] else None,
        queue=parse_cells(stored["queue"]),
        wrong_tries=parse_cells(stored.get("wrong", "")),
        shown=Sea(stored["side"]),
        shows_hint=bool(stored["shows_hint"]),
        hint_stage=HintStage(stored["hint"]) if "hint" in stored else None,
        just_shaded=frozenset(parse_cells(stored.get("shades", ""))),
        folds=frozenset(fold for fold in Fold if fold in stored["folds"]),
    )
