"""Every change to a match under way. Each is made under its lock, so they happen one at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext as _

from games.engine.actions import Forfeit
from games.engine.rules import Seat
from games.news.announcing import announce
from games.online import ratings
from games.online.models import Match, Side
from games.play import turns
from games.play.outages import outages
from games.play.presses import RefusalError
from games.play.state import PlayState
from games.review import history


def find(key: str, now: datetime, *, lock: bool = False) -> Match | None:
    """It takes one query, unless it locks. An invitation that has lapsed is found void."""
    if lock:
        match = Match.objects.select_for_update().filter(key=key).first()
    else:
        match = Side.objects.filter(match__key=key).their_match()
    if (
        match
        and match.status == Match.Status.OPEN
        and match.changed_at + match.invitation_lifetime <= now
    ):
        if not lock:
            with transaction.atomic():
                return find(key, now, lock=True)
        void(match, Match.Void.EXPIRED, now)
    return match


@contextmanager
def locked(key: str, now: datetime) -> Iterator[Match]:
    """Lock a match, and confirm its fleets if their time is up."""
    with transaction.atomic():
        if (match := find(key, now, lock=True)) is None:
            raise Http404
        if match.is_late(now):
            store(match, turns.as_of(match.state, turns.Context(now), outages(now)), now)
        yield match


def begin(match: Match, now: datetime) -> None:
    """Start placing, now that both seats are taken."""
    match.status, match.code = Match.Status.PLAYING, None
    match.hold(replace(match.state, turn_seconds=match.turn_seconds).with_clock_started(now))
    if match.ranked:
        for side in match.seats.values():
            side.change(is_ranked=True)
    publish(match, now)


def store(match: Match, state: PlayState, now: datetime) -> None:
    if match.hold(state):
        publish(match, now)
    else:
        match.save(update_fields=["stored_state"])


def publish(match: Match, now: datetime) -> None:
    """Save the match so that both sides' next poll shows it."""
    match.version += 1
    match.changed_at = now
    match.save()
    announce(match.topic)


def note_arrival(side: Side) -> None:
    if not side.has_arrived:
        side.change(has_arrived=True)


def has_got_going(side: Side) -> bool:
    """A match that this side leaves counts only after a search, and if the other side came."""
    return bool(side.match.game.reports) and side.other.has_arrived


def may_claim(side: Side, now: datetime) -> bool:
    match = side.match
    return match.is_late(now) and not match.state.is_awaited(Seat(side.seat))


def leaving_is_dodging(side: Side, now: datetime) -> bool:
    return ratings.would_be_dodge(side, now) and not may_claim(side, now)


def resign(side: Side, now: datetime, why: Match.Void = Match.Void.LEFT) -> None:
    """`why` is what the players are told if that makes the match void."""
    note_arrival(side)
    if side.match.status == Match.Status.OPEN:
        void(side.match, Match.Void.CANCELLED, now)
    elif side.match.status == Match.Status.PLAYING:
        forfeit(side, why, now)


def claim(side: Side, now: datetime) -> None:
    if not may_claim(side, now):
        raise RefusalError(_("There is no win to claim: the other side has not run out of time."))
    note_arrival(side)
    forfeit(side.other, Match.Void.TIMED_OUT, now)


def forfeit(side: Side, why: Match.Void, now: datetime) -> None:
    match = side.match
    # A rematch or an invitation can be taken up after whoever offered it has gone.
    if has_got_going(side) and side.has_arrived:
        action = Forfeit(Seat(side.seat), timed_out=why is Match.Void.TIMED_OUT)
        match.hold(turns.play(match.state, action, turns.Context(now)))
        finish(match, now)
    else:
        side.change(has_dodged=leaving_is_dodging(side, now))
        void(match, why, now)


def void(match: Match, why: Match.Void, now: datetime) -> None:
    match.why_void = why
    match.hold(replace(match.state, clock=None))
    _close(match, Match.Status.VOID, now)


def finish(match: Match, now: datetime) -> None:
    """Give a game that has ended its ratings and its review, unless it has them."""
    state = match.state
    if match.status != Match.Status.PLAYING or not state.game.outcome:
        return
    _close(match, Match.Status.FINISHED, now)
    winner = match.seats[state.game.outcome.winner]
    if match.moves_ratings:
        ratings.move(winner, winner.other)
    for side in match.seats.values():
        side.has_won = side is winner
        side.save(update_fields=["has_won", "rating", "rating_change"])
    readers = {side.owner: seat for seat, side in match.seats.items()}
    key, game = state.review_key, state.game
    history.keep(key, game, state.presentation, readers, opponent="online", source=match)


def _close(match: Match, status: Match.Status, now: datetime) -> None:
    is_news = match.is_slow and match.status == Match.Status.PLAYING
    match.status, match.code, match.ended_at = status, None, now
    for side in match.seats.values():
        side.change(is_live=False, has_news=is_news, secret="")
    publish(match, now)
