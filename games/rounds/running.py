"""Running a contest: starting and ending rounds, the bell and the pause, each inside `locked`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from games.news.announcing import announce
from games.play import codec
from games.play.clock import Clock
from games.rounds import seats
from games.rounds.models import (
    Activity,
    Contest,
    Entrant,
    Round,
    RoundGame,
    game_topic,
    standings_topic,
)
from games.rounds.standings import Standings


@contextmanager
def locked(number: int, now: datetime) -> Iterator[Contest]:
    """Lock a contest, and ring its bell if that is due.

    A press locks only its own game. Whoever locks several games has this lock first.
    """
    with transaction.atomic():
        contest = get_object_or_404(_locking(number))
        if contest.is_bell_due(now):
            end(contest)
        yield contest
        announce(standings_topic(number))


def lock(number: int) -> None:
    """Take only the lock, for a press that may go on to change the contest."""
    _locking(number).exists()


def after_any_bell(contest: Contest, now: datetime) -> Contest:
    """Whichever request comes first rings the bell, so no background job has to."""
    if not contest.is_bell_due(now):
        return contest
    with locked(contest.pk, now) as rung:
        return rung


def start(contest: Contest, activity: Activity, now: datetime, **columns: Any) -> None:
    """End any round that is running, and seat everyone who is there for a new one."""
    devices = [] if columns.get("open_until") else seats.present(contest, now)
    end(contest)
    _add_up_results(contest)
    seats.seat_everyone(contest, open_round(contest, activity, now, **columns), devices, now)
    contest.publish()


def open_round(contest: Contest, activity: Activity, now: datetime, **columns: Any) -> Round:
    """Add a round with no games yet. The caller seats the entrants, and publishes the contest."""
    number = contest.round.number + 1 if contest.round else 1
    contest.round = opened = contest.rounds.create(
        number=number, activity=activity, started_at=now, **columns
    )
    contest.paused_at = None
    return opened


def set_bell(contest: Contest, minutes: int | None, now: datetime) -> None:
    if running := contest.running_round:
        running.bell = codec.encode_clock(Clock(60 * minutes, now) if minutes else None)
        running.save(update_fields=["bell"])
        contest.publish()


def end(contest: Contest) -> None:
    """Decide the unfinished games by their hits."""
    if not (ended := contest.running_round):
        return
    games = list(ended.games.select_for_update().defer("stored_state"))
    ended.games.filter(is_practice=True).delete()
    cut_short = [game for game in games if not (game.ending or game.is_practice)]
    for game in cut_short:
        game.decide_by_hits()
    RoundGame.objects.bulk_update(cut_short, ["ending", "winner", "version"])
    ended.is_over = True
    ended.save(update_fields=["is_over"])
    contest.publish()


def end_if_settled(contest: Contest) -> None:
    """End a round in which every game is over, so that nobody comes late to it any more."""
    running = contest.running_round
    if running and not running.open_until and seats.is_settled(running):
        end(contest)


def end_game(contest: Contest, number: int) -> None:
    """End one game, as when a player has gone home. A hunt's end would give its fleet away."""
    games = RoundGame.objects.filter(round=contest.round, pk=number, ending="")
    for game in games.exclude(kind=RoundGame.Kind.HUNT).select_for_update():
        game.decide_by_hits()
        game.save()
        announce(game_topic(game.pk))


def pause(contest: Contest, now: datetime) -> None:
    if not contest.paused_at:
        contest.paused_at = now
        contest.publish()


def resume(contest: Contest, now: datetime) -> None:
    if not contest.paused_at:
        return
    if running := contest.running_round:
        running.pauses.append([contest.paused_at.isoformat(), now.isoformat()])
        running.save(update_fields=["pauses"])
        running.games.filter(ending="").update(moved_at=now)
    contest.paused_at = None
    contest.publish()


@transaction.atomic
def delete(number: int) -> None:
    """Every game is locked first, so that no press holds one while it waits for an entrant."""
    for contest in _locking(number):
        games = RoundGame.objects.filter(round__contest=contest)
        list(games.select_for_update(of=["self"]).values_list("pk"))
        announce(contest.topic)
        contest.delete()


def _locking(number: int) -> QuerySet[Contest]:
    # Without a join, which PostgreSQL would not read again after waiting for the lock.
    return Contest.objects.filter(pk=number).select_for_update()


def _add_up_results(contest: Contest) -> None:
    scores = Standings(contest, latest_only=True).by_entrant.values()
    entrants = [
        Entrant(pk=score.entrant.pk, earlier_points=score.points, earlier_hits=score.hits)
        for score in scores
    ]
    Entrant.objects.bulk_update(entrants, ["earlier_points", "earlier_hits"])
