"""A puzzle's Hint, which first says where to look, and then why the next step follows."""

from dataclasses import replace

from games.engine.chart import Chart
from games.engine.geometry import Cell
from games.engine.puzzles import Step, next_step
from games.engine.rules import Seat
from games.play.controls import Controls, HintStage
from games.play.state import PlayState


def with_puzzle_hint(state: PlayState, seat: Seat, stage: HintStage) -> PlayState:
    """Water that a hint has shown stays shaded, so that the next follows from what can be seen."""
    controls, shaded = state[seat].controls, state[seat].shaded
    if stage is controls.hint_stage:
        return state
    water: frozenset[Cell] = frozenset()
    if stage is HintStage.WHY:
        step = next_step(state.game.chart_of(seat), shaded)
        water = frozenset(step.cells if step and not step.is_ship else ())
    is_new = controls.hint_stage is not HintStage.WHERE
    controls = replace(controls, hint_stage=stage, just_shaded=water)
    hinted = state.with_seat(seat, controls=controls, shaded=shaded | water)
    return replace(hinted, hints=state.hints + is_new)


def hinted_step(chart: Chart, controls: Controls, shaded: frozenset[Cell]) -> Step | None:
    return next_step(chart, shaded - controls.just_shaded) if controls.hint_stage else None


def stage_after(controls: Controls) -> HintStage:
    """A step that finds a ship stays until the player has searched."""
    is_done = controls.hint_stage is None or controls.just_shaded
    return HintStage.WHERE if is_done else HintStage.WHY
