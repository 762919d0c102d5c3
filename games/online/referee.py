"""Every change to a match under way. Each runs inside `locked`, so they happen one at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from games.engine.actions import Action, ConfirmFleet, Forfeit
from games.engine.arrangement import finish_fleet
from games.engine.rules import Seat
from games.online import ratings, uptime
from games.online.models import Match, Side
from games.play.controls import Controls
from games.play.presses import RefusalError
from games.play.review_keys import review_key
from games.review import history

INVITATION_LIFETIME = timedelta(days=1)


@contextmanager
def locked(key: str, now: datetime) -> Iterator[Match]:
    """The match, with any deadline that has passed already enforced."""
    while True:
        with transaction.atomic():
            match = get_object_or_404(Match.objects.select_for_update(), key=key)
            if not (match.is_late(now) and uptime.has_had_outage(now)):
                if _is_overdue(match, now):
                    _enforce_deadline(match, now)
                yield match
                return
        # It locks every running match, so this one's lock must be given up first.
        uptime.make_up_for_outage(now)


def current(key: str, now: datetime) -> Match:
    """The match for reading. It takes the lock only if it has to."""
    match = get_object_or_404(Match, key=key)
    # Controls are read by a second query, so only a lock keeps them in step with a fleet that is
    # being confirmed.
    is_placing = match.status == Match.Status.PLAYING and match.game.is_placing
    if is_placing or match.is_late(now) or _is_overdue(match, now):
        with locked(key, now) as match:
            match.seats  # noqa: B018 (read under the lock)
    return match


def begin(match: Match, now: datetime) -> None:
    """Start placing, now that both seats are taken."""
    rules = match.game.rules
    match.status, match.code = Match.Status.PLAYING, None
    if rules.setup_seconds:
        match.setup_deadline = now + timedelta(seconds=rules.setup_seconds)
    for side in match.seats.values():
        side.keep_controls(Controls().ready_to_place(rules, rng_for(side, 0)))
        if match.ranked:
            side.change(is_ranked=True)
    publish(match, now)


def rng_for(side: Side, revision: int) -> Random:
    return Random(f"{side.match.seed} {side.seat} {revision}")


def play(side: Side, action: Action, now: datetime, controls: Controls | None = None) -> None:
    match, controls = side.match, controls or side.controls
    match.store(match.game.play(action), match.presentation)
    side.keep_controls(controls.cleared())
    if outcome := match.game.outcome:
        _finish(match, outcome.winner, now)
    elif not (match.game.is_placing and match.setup_deadline):
        match.setup_deadline, match.idle_deadline = None, now + match.idle_limit
    publish(match, now)


def resign(side: Side, now: datetime, why: Match.Void = Match.Void.LEFT) -> None:
    """`why` is what the players are told if that makes the match void."""
    note_arrival(side)
    if side.match.status == Match.Status.OPEN:
        void(side.match, Match.Void.CANCELLED, now)
    else:
        _forfeit(side, why, now)


def note_arrival(side: Side) -> None:
    if not side.has_arrived:
        side.change(has_arrived=True)


def is_awaited(side: Side) -> bool:
    """Whether the match can go on only once this side acts."""
    game = side.match.game
    return not game.fleet_of(Seat(side.seat)) if game.is_placing else game.turn == side.seat


def may_claim(side: Side, now: datetime) -> bool:
    deadline = side.match.idle_deadline
    return deadline is not None and deadline <= now and not is_awaited(side)


def claim(side: Side, now: datetime) -> None:
    if not may_claim(side, now):
        raise RefusalError(_("There is no win to claim: the other side has not run out of time."))
    _forfeit(side.other, Match.Void.TIMED_OUT, now)


def leaving_is_dodging(side: Side, now: datetime) -> bool:
    return ratings.would_be_dodge(side, now) and not may_claim(side, now)


def void(match: Match, why: Match.Void, now: datetime) -> None:
    match.status, match.why_void = Match.Status.VOID, why
    _close(match, now)
    publish(match, now)


def publish(match: Match, now: datetime) -> None:
    """Save the match so that both sides' next poll shows it."""
    match.version += 1
    match.changed_at = now
    match.save()


def _is_overdue(match: Match, now: datetime) -> bool:
    if match.status == Match.Status.OPEN:
        return match.changed_at + INVITATION_LIFETIME <= now
    return match.setup_deadline is not None and match.setup_deadline <= now


def _enforce_deadline(match: Match, now: datetime) -> None:
    if match.status == Match.Status.OPEN:
        void(match, Match.Void.EXPIRED, now)
        return
    for seat, side in match.seats.items():
        if not match.game.fleet_of(seat):
            controls = side.controls
            fleet = finish_fleet(match.game.rules, rng_for(side, controls.revision), controls.draft)
            side.change(missed_setup=True)
            play(side, ConfirmFleet(seat, fleet), now)


def _forfeit(side: Side, why: Match.Void, now: datetime) -> None:
    match = side.match
    if match.status != Match.Status.PLAYING:
        return
    # A rematch or an invitation can be taken up after whoever offered it has gone.
    if match.game.reports and side.has_arrived:
        play(side, Forfeit(Seat(side.seat), timed_out=why is Match.Void.TIMED_OUT), now)
    else:
        side.change(has_dodged=leaving_is_dodging(side, now))
        void(match, why, now)


def _close(match: Match, now: datetime) -> None:
    match.code = match.setup_deadline = match.idle_deadline = None
    match.ended_at = now
    match.sides.update(is_live=False)


def _finish(match: Match, winning_seat: Seat, now: datetime) -> None:
    match.status = Match.Status.FINISHED
    _close(match, now)
    winner, loser = match.seats[winning_seat], match.seats[winning_seat.other]
    if match.moves_ratings:
        ratings.move(winner, loser)
    for seat, side in match.seats.items():
        side.has_won = side is winner
        side.save(update_fields=["has_won", "rating", "rating_change"])
        other_name = "" if side.hides_other_name else side.other.name
        history.remember(
            key=review_key(match.seed),
            browser=side.browser,
            player_id=side.player_id,
            game=match.game,
            seat=seat,
            opponent="online",
            names=(side.name, other_name) if seat is Seat.ONE else (other_name, side.name),
            presentation=match.presentation,
        )
