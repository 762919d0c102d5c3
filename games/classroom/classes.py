"""Opening a class, finding it again, starting its rounds, and removing it when it is old."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _

from games.classroom.models import CLASS_LIFETIME, Classroom, ClassroomQuerySet, Teacher
from games.engine.arrangement import arrange_fleet
from games.engine.game import Game
from games.people.owners import Owner
from games.play import codec
from games.play.presses import RefusalError
from games.rounds import running
from games.rounds.models import Activity, Contest
from games.setup.saves import encode_setup
from games.setup.settings import Settings
from games.sweeping import delete_in_batches

MOST_FOR_A_TEACHER = 100
MOST_ON_A_SERVER = 5_000
MOST_ROUNDS = 50
_DOUBLE_CLICK = timedelta(seconds=3)


@transaction.atomic
def open_class(
    teacher: Owner,
    settings: Settings,
    activity: Activity,
    now: datetime,
    *,
    language: str = "",
    makes_up_names: bool = False,
) -> Classroom:
    extras = {"quick": settings.quick, "level": settings.level, "language": language}
    lesson = encode_setup(settings.setup) | extras | {"names": ["", ""]}
    own = taught_by(teacher, now)
    for earlier in own.filter(opened_at__gt=now - _DOUBLE_CLICK, activity=activity):
        if (earlier.lesson, earlier.makes_up_names) == (lesson, makes_up_names):
            return earlier
    if own.count() >= MOST_FOR_A_TEACHER:
        message = _("You have %(count)d classes already. Delete one under Your classes.")
        raise RefusalError(message % {"count": MOST_FOR_A_TEACHER})
    if Classroom.objects.live(now).count() >= MOST_ON_A_SERVER:
        raise RefusalError(_("This server holds all the classes that it can. Try another day."))
    classroom = Classroom(
        contest=Contest.objects.create(),
        opened_at=now,
        lesson=lesson,
        activity=activity,
        makes_up_names=makes_up_names,
    )
    classroom.save_with_new_code()
    classroom.teachers.create(**teacher.columns)
    return classroom


def taught_by(teacher: Owner, now: datetime) -> ClassroomQuerySet:
    own = Teacher.objects.owned_by(teacher).values("classroom")
    return Classroom.objects.live(now).filter(pk__in=own).order_by("-pk")


@contextmanager
def locked(classroom: Classroom, now: datetime) -> Iterator[Classroom]:
    """A class changes only under the lock of its contest, and is read afresh for that."""
    with running.locked(classroom.contest_id, now) as contest:
        fresh = Classroom.objects.get(pk=classroom.pk)
        fresh.contest = contest
        yield fresh


def start_round(
    classroom: Classroom, activity: Activity, minutes: int | None, now: datetime
) -> None:
    contest, fleet = classroom.contest, None
    if contest.round and contest.round.number >= MOST_ROUNDS:
        message = _("A class has at most %(count)d rounds. Open a new one to go on.")
        raise RefusalError(message % {"count": MOST_ROUNDS})
    if not contest.devices.exists():
        raise RefusalError(_("Nobody is here yet. Wait for the pupils to join."))
    if activity == Activity.HUNT:
        rules = classroom.setup.rules
        # The teacher's fleet serves one round.
        fleet, classroom.next_fleet = classroom.next_fleet, None
        fleet = fleet or codec.encode_game(Game.hunt(rules, arrange_fleet(rules, Random())))
    classroom.activity = activity
    classroom.save()
    running.start(contest, activity, now, settings=classroom.lesson, fleet=fleet)
    running.set_bell(contest, minutes, now)


def expire(now: datetime) -> None:
    old = Classroom.objects.filter(opened_at__lte=now - CLASS_LIFETIME)
    delete_in_batches(old, 1, ClassroomQuerySet.delete_whole)
