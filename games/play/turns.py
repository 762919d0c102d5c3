"""How a game in play moves on: its start, an action, the computer's turn, and time running out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random
from secrets import token_hex
from typing import Any

from games.engine.actions import Action, ConfirmFleet, Search
from games.engine.arrangement import finish_fleet
from games.engine.computer import Level, choose_cells, choose_fleet
from games.engine.fleet import Fleet
from games.engine.game import Game
from games.engine.rules import Seat
from games.play.clock import Clock, Stop
from games.play.controls import Controls, Sea
from games.play.presentation import Presentation
from games.play.state import Cover, PlayState, SeatState, must_place
from games.play.switches import Switch, Switches

COMPUTER_SEAT = Seat.TWO


@dataclass(frozen=True)
class Context:
    """Besides the state, a move depends on the time and on what the browser brings.

    `past_fleets` are the player's fleets in finished games, from which Expert learns.
    """

    now: datetime
    switches: Switches = field(default_factory=dict)
    past_fleets: tuple[Fleet, ...] = ()

    def is_on(self, switch: Switch, state: PlayState, seat: Seat) -> bool:
        return state[seat].switches.get(switch, self.switches.get(switch, False))


def new_state(
    game: Game,
    presentation: Presentation,
    *,
    computer: Level | None = None,
    is_shared: bool = False,
    switches: Switches | None = None,
    after: Controls | None = None,
    **fields: Any,
) -> PlayState:
    """A new game has its clock stopped and, on a shared device, the privacy screen up.

    Revisions run on from the controls that it comes `after`, so that an old tab cannot play in it.
    """
    seed, controls = token_hex(), after.cleared() if after else Controls()
    if computer:
        fleet = choose_fleet(computer, game.rules, Random(seed))
        game = game.play(ConfirmFleet(COMPUTER_SEAT, fleet))
    seat = SeatState(controls=controls, switches=switches or {})
    state = PlayState(
        game=game,
        presentation=presentation,
        seed=seed,
        seats=(seat, SeatState(computer=computer) if computer else seat),
        holder=Seat.ONE if is_shared else None,
        held_since=controls.revision,
        cover=Cover.PRIVACY if is_shared else None,
        **fields,
    )
    return _ready_to_place(_ready_to_place(state, Seat.ONE), Seat.TWO)


def play(state: PlayState, action: Action, context: Context) -> PlayState:
    """With Quick search on, the computer answers at once."""
    seat = action.seat
    played = replace(state, game=state.game.play(action), cover=None)
    played = played.with_seat(seat, controls=state[seat].controls.cleared())
    if state.holder or not played.is_timing_setup:
        is_timed = state.turn_seconds and not played.is_over
        played = replace(
            played, clock=Clock(state.turn_seconds or 0, context.now) if is_timed else None
        )
    if state.holder and isinstance(action, ConfirmFleet):
        return handed_to(played, seat.other if played.game.is_placing else played.game.turn)
    if state.computer and played.has_passed_turn(seat) and context.is_on(Switch.QUICK, state, seat):
        return after_computer_turn(played, seat, context)
    return played


def after_computer_turn(state: PlayState, person: Seat, context: Context) -> PlayState:
    game, seat = state.game, person.other
    while (level := state[seat].computer) and game.turn is seat and not game.outcome:
        rng = Random(f"{state.seed} computer {len(game.actions)}")
        chart, count = game.chart_of(seat), game.group_size(seat)
        game = game.play(Search(seat, choose_cells(level, chart, count, rng, context.past_fleets)))
    return replace(state, game=game).with_seat(person, controls=state[person].controls.cleared())


def handed_to(state: PlayState, seat: Seat) -> PlayState:
    controls = state[state.holder or seat].controls.cleared()
    cover = Cover.PRIVACY if state.guards_privacy else None
    handed = replace(state, holder=seat, held_since=controls.revision, cover=cover)
    return _ready_to_place(handed.with_seat(seat, controls=controls), seat)


def uncovered(state: PlayState, now: datetime) -> PlayState:
    if state.holder:
        # On a shared device, whoever lifts a cover has to ask again for the fleet.
        state = state.with_controls(state.holder, shown=Sea.SEARCH)
    return replace(state, cover=None).with_clock_started(now)


def as_of(state: PlayState, context: Context, stops: Sequence[Stop]) -> PlayState:
    """Give the clock its stops back and, if the time to place is up, confirm the fleets."""
    if state.clock is None:
        return state
    if (clock := state.clock.without(stops)) != state.clock:
        state = replace(state, clock=clock)
    if state.is_timing_setup and clock.has_run_out(context.now):
        placing = [state.holder] if state.holder else list(Seat)
        late = [seat for seat in placing if must_place(state.game, seat)]
        return with_fleets_completed(state, late, context)
    return state


def with_fleets_completed(state: PlayState, seats: Sequence[Seat], context: Context) -> PlayState:
    for seat in seats:
        fleet = finish_fleet(state.game.rules, state.rng(seat), state[seat].controls.draft)
        state = play(state, ConfirmFleet(seat, fleet), context)
        state = state.with_device(seat, missed_setup=True)
    return state


def _ready_to_place(state: PlayState, seat: Seat) -> PlayState:
    if not must_place(state.game, seat):
        return state
    rules = state.game.rules
    if state.starts_arranged:
        rules = replace(rules, prearranged=True)
    controls = state[seat].controls.ready_to_place(rules, state.rng(seat))
    clock = Clock(rules.setup_seconds) if rules.setup_seconds else None
    return replace(state.with_seat(seat, controls=controls), clock=clock)
