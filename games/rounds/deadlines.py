"""Games that are lost by the clock, with nobody having to claim."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from games.engine.rules import Seat
from games.news.announcing import announce
from games.news.polling import LONGEST_HOLD
from games.play import codec, turns
from games.play.clock import Clock, Stop
from games.rounds import games
from games.rounds.models import Contest, Round, RoundGame, game_topic


class Lapse(NamedTuple):
    """These entrants ran out of time, `at` that moment."""

    losers: list[int]
    at: datetime


def is_due(contest: Contest, now: datetime) -> bool:
    """Tell, with no query, whether some game's clock may have run out."""
    return seconds_until_due(contest, now) <= 0


def seconds_until_due(contest: Contest, now: datetime) -> float:
    running = contest.running_round
    return (running.due_at - now).total_seconds() if running and running.due_at else LONGEST_HOLD


def note_next(
    at: Round, under_way: Iterable[RoundGame], stops: Sequence[Stop], now: datetime
) -> None:
    """No move sets a deadline within a whole turn from now, so no move has to call this."""
    assert at.turn_seconds
    deadlines = (_deadline(game, at, stops) for game in under_way)
    at.due_at = min(now + timedelta(seconds=at.turn_seconds), *deadlines)
    at.save(update_fields=["due_at"])


def clock_of(game: RoundGame, at: Round, stops: Sequence[Stop]) -> Clock:
    """It is read without replaying the game, which must be under way."""
    clock = codec.decode_clock(game.stored_state.get("clock")) or at.placing_clock(game.moved_at)
    return clock.without(stops)


def run_out(game: RoundGame, at: Round, stops: Sequence[Stop], now: datetime) -> Lapse | None:
    """Move a locked game on to now. A fleet that its player was still placing is completed."""
    while (deadline := _deadline(game, at, stops)) <= now:
        late = [seat for seat in Seat if game.progress(seat).is_awaited]
        if helped := [seat for seat in late if _is_helped(game, seat)]:
            state = turns.with_fleets_completed(game.state, helped, turns.Context(deadline))
            games.store(game, state, deadline)
            announce(game_topic(game.pk))
        if losers := [game.entrant_ids[seat] for seat in late if seat not in helped]:
            return Lapse(losers, deadline)
    return None


def _deadline(game: RoundGame, at: Round, stops: Sequence[Stop]) -> datetime:
    clock = clock_of(game, at, stops)
    assert clock.running_since
    return clock.running_since + timedelta(seconds=clock.seconds)


def _is_helped(game: RoundGame, seat: Seat) -> bool:
    if not (game.stored_state and game.progress(seat).is_placing):
        return False
    return game.state.is_timing_setup or game.state[seat].controls.revision > 0
