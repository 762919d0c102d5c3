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
from games.engine.elo import points_won
from games.engine.rules import Seat
from games.online.models import STANDING, Match, Player, Side
from games.play.controls import Controls
from games.play.presses import RefusalError
from games.play.review_keys import review_key
from games.review import history

INVITATION_LIFETIME = timedelta(days=1)


@contextmanager
def locked(key: str, now: datetime) -> Iterator[Match]:
    """The match, with any deadline that has passed already enforced."""
    with transaction.atomic():
        match = get_object_or_404(Match.objects.select_for_update(), key=key)
        if _is_overdue(match, now):
            _enforce_deadline(match, now)
        yield match


def current(key: str, now: datetime) -> Match:
    """The match for reading. It takes the lock only if a deadline has passed."""
    match = get_object_or_404(Match, key=key)
    # Controls are read by a second query, so only a lock keeps them in step with a fleet that is
    # being confirmed.
    if _is_overdue(match, now) or (match.status == Match.Status.PLAYING and match.game.is_placing):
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
        match.sides.update(is_ranked=True)
    publish(match, now)


def rng_for(side: Side, revision: int) -> Random:
    return Random(f"{side.match.seed} {side.seat} {revision}")


def play(side: Side, action: Action, now: datetime, controls: Controls | None = None) -> None:
    match, controls = side.match, controls or side.controls
    match.store(match.game.play(action), match.presentation)
    side.keep_controls(controls.cleared())
    if outcome := match.game.outcome:
        _finish(match, outcome.winner)
    elif not match.game.is_placing:
        match.setup_deadline, match.idle_deadline = None, now + match.idle_limit
    publish(match, now)


def resign(side: Side, now: datetime) -> None:
    note_arrival(side)
    _forfeit(side, now, timed_out=False)


def note_arrival(side: Side) -> None:
    if not side.has_arrived:
        side.has_arrived = True
        side.save(update_fields=["has_arrived"])


def may_claim(side: Side, now: datetime) -> bool:
    match = side.match
    is_idle = match.idle_deadline is not None and match.idle_deadline <= now
    return is_idle and match.game.turn != side.seat


def claim(side: Side, now: datetime) -> None:
    if not may_claim(side, now):
        raise RefusalError(_("There is no win to claim: the other side has not run out of time."))
    _forfeit(side.other, now, timed_out=True)


def void(match: Match, now: datetime) -> None:
    match.status = Match.Status.VOID
    _close(match)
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
        void(match, now)
        return
    for seat, side in match.seats.items():
        if not match.game.fleet_of(seat):
            controls = side.controls
            fleet = finish_fleet(match.game.rules, rng_for(side, controls.revision), controls.draft)
            play(side, ConfirmFleet(seat, fleet), now)


def _forfeit(side: Side, now: datetime, timed_out: bool) -> None:
    match = side.match
    if match.status in {Match.Status.FINISHED, Match.Status.VOID}:
        return
    # A rematch or an invitation can be taken up long after whoever offered it has gone.
    if match.game.reports and side.has_arrived:
        play(side, Forfeit(Seat(side.seat), timed_out), now)
    else:
        void(match, now)


def _close(match: Match) -> None:
    match.code = match.setup_deadline = match.idle_deadline = None
    match.sides.update(is_live=False)


def _finish(match: Match, winning_seat: Seat) -> None:
    match.status = Match.Status.FINISHED
    _close(match)
    winner, loser = match.seats[winning_seat], match.seats[winning_seat.other]
    if match.ranked:
        _move_ratings(winner, loser)
    for seat, side in match.seats.items():
        side.has_won = side is winner
        side.save(update_fields=["has_won", "rating", "rating_change"])
        history.remember(
            key=review_key(match.seed),
            browser=side.browser,
            player_id=side.player_id,
            game=match.game,
            seat=seat,
            opponent="online",
            names=(match.seats[Seat.ONE].name, match.seats[Seat.TWO].name),
            presentation=match.presentation,
        )


def _move_ratings(winner: Side, loser: Side) -> None:
    # Always locked in one order, so that two transactions cannot wait for each other.
    both = Player.objects.filter(pk__in=[winner.player_id, loser.player_id]).order_by("pk")
    players: dict[int | None, Player] = {one.pk: one for one in both.select_for_update()}
    if len(players) < 2:
        return  # An account was deleted behind the lobby's back, as in a shell.
    points = points_won(players[winner.player_id].rating, players[loser.player_id].rating)
    for side, change in ((winner, points), (loser, -points)):
        player = players[side.player_id]
        player.rating += change
        player.games += 1
        player.wins += side is winner
        player.save(update_fields=STANDING)
        side.rating, side.rating_change = player.rating, change
