"""Rounds: seating the class, the bell and the pause. Each change runs inside `locked`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from games.classroom import hiding
from games.classroom.models import (
    CLASS_LIFETIME,
    Activity,
    Classroom,
    Desk,
    LessonFleet,
    Pupil,
    Round,
    Table,
)
from games.classroom.pairing import pair_off
from games.classroom.standings import Standings
from games.engine.rules import Seat
from games.online.models import Match
from games.play.presses import RefusalError
from games.review.models import FinishedGame

MOST_ROUNDS = 50
# Nobody is paired with a device that has gone. If it comes back, it is seated as a latecomer.
ABSENT_AFTER = timedelta(minutes=5)


def live(now: datetime) -> QuerySet[Classroom]:
    return Classroom.objects.filter(opened_at__gt=now - CLASS_LIFETIME).select_related("round")


@contextmanager
def locked(key: str, now: datetime) -> Iterator[Classroom]:
    """The class, with the bell rung if it is due. A table's lock is taken after this one."""
    with transaction.atomic():
        # Without the join, which PostgreSQL would not read again after waiting for the lock.
        classroom = get_object_or_404(live(now).select_related(None).select_for_update(), key=key)
        if classroom.is_bell_due(now):
            end(classroom)
        yield classroom


def after_any_bell(classroom: Classroom, now: datetime) -> Classroom:
    """For reading. Whichever request comes first rings the bell, so no background job has to."""
    if not classroom.is_bell_due(now):
        return classroom
    with locked(classroom.key, now) as rung:
        return rung


def start(classroom: Classroom, activity: Activity, minutes: int | None, now: datetime) -> None:
    """End any round that is running, and seat everyone who is there for a new one."""
    number = classroom.round.number + 1 if classroom.round else 1
    if number > MOST_ROUNDS:
        message = _("A class has at most %(count)d rounds. Open a new one to go on.")
        raise RefusalError(message % {"count": MOST_ROUNDS})
    everyone = list(classroom.desks.prefetch_related("pupils"))
    # If no device is asking, they have all gone to sleep while the teacher talked.
    desks = [desk for desk in everyone if desk.seen_at > now - ABSENT_AFTER] or everyone
    if not desks:
        raise RefusalError(_("Nobody is here yet. Wait for the pupils to join."))
    end(classroom)
    classroom.activity, classroom.paused_at = activity, None
    classroom.round = new = classroom.rounds.create(
        number=number,
        activity=activity,
        fleet=hiding.take_fleet(classroom) if activity == Activity.HUNT else None,
    )
    classroom.desks.update(table=None, shown="search")
    if activity == Activity.MATCHES:
        tables = _paired(classroom, new, [desk.pupils.all()[0] for desk in desks], now)
    else:
        tables = [_own_table(new, desk, now) for desk in desks]
    _seat(Table.objects.bulk_create(tables))
    set_bell(classroom, minutes, now)


def set_bell(classroom: Classroom, minutes: int | None, now: datetime) -> None:
    if classroom.running_round:
        since = classroom.paused_at or now
        classroom.bell_at = since + timedelta(minutes=minutes) if minutes else None
        classroom.publish()


def end(classroom: Classroom) -> None:
    """Decide the unfinished games by their hits. The tables keep all that is left of the round."""
    if not (ended := classroom.running_round):
        return
    ended.tables.filter(is_practice=True).delete()
    cut_short = list(ended.tables.filter(ending="").select_for_update().defer("local", "record"))
    for table in cut_short:
        table.decide_by_hits()
    Table.objects.bulk_update(cut_short, ["ending", "winner", "version"])
    Match.objects.filter(pk__in=ended.tables.values("match")).delete()
    LessonFleet.objects.filter(pk=ended.fleet_id or 0).delete()
    forget_copies(classroom.desks.all())
    ended.tables.update(local=None)
    ended.is_over, ended.fleet = True, None
    ended.save()
    classroom.bell_at = None
    classroom.publish()


def forget_copies(desks: QuerySet[Desk]) -> None:
    """The modes keep each finished game for its players, whom they know by their desks' tokens."""
    FinishedGame.objects.filter(browser__in=desks.values("token"), player=None).delete()


def end_game(classroom: Classroom, number: int) -> None:
    """One game, as when a player has gone home. A hunt's end would give its fleet away."""
    tables = Table.objects.filter(round=classroom.round, pk=number, ending="")
    for table in tables.exclude(kind=Table.Kind.HUNT).select_for_update():
        table.decide_by_hits()
        table.save()


def pause(classroom: Classroom, now: datetime) -> None:
    if not classroom.paused_at:
        classroom.paused_at = now
        classroom.publish()


def resume(classroom: Classroom, now: datetime) -> None:
    if not classroom.paused_at:
        return
    length, classroom.paused_at = now - classroom.paused_at, None
    classroom.bell_at = classroom.bell_at and classroom.bell_at + length
    if running := classroom.running_round:
        running.paused_for += length
        running.save()
        running.tables.filter(ending="").update(moved_at=now)
    classroom.publish()


def seat_latecomer(classroom: Classroom, desk: Desk, now: datetime) -> None:
    """With the odd one out, if they are still placing their fleet, or else on their own."""
    running = classroom.running_round
    if not (running and classroom.desks.filter(pk=desk.pk, table=None).exists()):
        return
    table = _own_table(running, desk, now)
    if running.activity == Activity.MATCHES:
        alone = running.tables.filter(
            kind=Table.Kind.COMPUTER,
            is_practice=False,
            ending="",
            one__desk__seen_at__gt=now - ABSENT_AFTER,
        )
        odd_ones = alone.select_for_update(of=["self"])
        if odd := next((t for t in odd_ones if t.tally(Seat.ONE).is_placing), None):
            odd.kind, odd.two, odd.record, odd.tallies = Table.Kind.MATCH, table.one, None, []
            odd.version += 1
            table = odd
    table.save()
    _seat([table])


def begin_practice(classroom: Classroom, desk: Desk, after: int | None, now: datetime) -> None:
    """A game that does not count, for a desk whose game at the table `after` is over."""
    running, desk = classroom.running_round, Desk.objects.get(pk=desk.pk)
    if running and desk.table_number == after:
        running.tables.filter(pk=desk.practice_id or 0).delete()
        table = _own_table(running, desk, now, is_practice=True)
        table.save()
        desk.change(practice=table, shown="search")


def withdraw(pupil: Pupil) -> None:
    """Their opponent wins or, if there has been no search, is free to be seated afresh."""
    for table in Table.objects.filter(Table.seating(pupil), ending="").select_for_update():
        if table.has_searches and len(table.seats) == 2 and not table.is_practice:
            table.ending, table.version = Table.Ending.LEFT, table.version + 1
            table.winner = Seat.TWO if table.one_id == pupil.pk else Seat.ONE
            table.save()
        else:
            discard(Table.objects.filter(pk=table.pk))


def discard(tables: QuerySet[Table]) -> None:
    """With the matches that were played at them, and their reviews."""
    FinishedGame.objects.filter(key__in=tables.values("review_key")).delete()
    Match.objects.filter(pk__in=tables.values("match")).delete()
    tables.delete()


def _own_table(at: Round, desk: Desk, now: datetime, *, is_practice: bool = False) -> Table:
    one, *partner = desk.pupils.all()
    table = Table(
        round=at, kind=Table.Kind.COMPUTER, one=one, is_practice=is_practice, moved_at=now
    )
    if partner:
        table.kind, table.two = Table.Kind.SHARED, partner[0]
    elif at.activity == Activity.HUNT and not is_practice:
        table.kind = Table.Kind.HUNT
    return table


def _paired(classroom: Classroom, at: Round, pupils: list[Pupil], now: datetime) -> list[Table]:
    standings, rng = Standings(classroom), Random()
    by_key = {pupil.pk: pupil for pupil in pupils}
    # Equal scores meet by lot.
    ranked = sorted(by_key, key=lambda key: (-standings.by_pupil[key].points, rng.random()))
    earlier = [
        (table.one_id, table.two_id)
        for table in standings.tables
        if table.one_id and (table.two_id or table.kind == Table.Kind.COMPUTER)
    ]
    tables = []
    for key, other in pair_off(ranked, earlier):
        table = Table(round=at, kind=Table.Kind.COMPUTER, one=by_key[key], moved_at=now)
        if other:
            table.kind = Table.Kind.MATCH
            table.one, table.two = rng.sample([by_key[key], by_key[other]], 2)
        tables.append(table)
    return tables


def _seat(tables: Iterable[Table]) -> None:
    desks = {
        Desk(pk=pupil.desk_id, table=table)
        for table in tables
        for pupil in (table.one, table.two)
        if pupil
    }
    Desk.objects.bulk_update(desks, ["table"])
