"""Opening a class, finding it again, starting its rounds, and removing it when it is old."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from games.classroom.models import Classroom, ClassroomQuerySet, Teacher, is_kept
from games.news.announcing import announce
from games.people.keys import new_secret
from games.people.owners import Owner
from games.play import codec
from games.play.presses import RefusalError
from games.rounds import games, running, seats
from games.rounds.models import Activity, Contest, standings_topic
from games.setup.saves import encode_setup
from games.setup.settings import Settings
from games.sweeping import delete_in_batches

MOST_FOR_A_TEACHER = 100
MOST_ON_A_SERVER = 5_000
# Five on each day of a school year.
MOST_ROUNDS = 1_000
_DOUBLE_CLICK = timedelta(seconds=3)
# A use is noted only this often, as each note is a write.
_NOTE_USE_EVERY = timedelta(hours=1)
BETWEEN_LESSONS = timedelta(hours=8)


class NobodyHereError(RefusalError):
    """It stops being true as soon as a pupil joins."""


@transaction.atomic
def open_class(
    teacher: Owner,
    settings: Settings,
    activity: Activity,
    now: datetime,
    *,
    title: str = "",
    language: str = "",
    makes_up_names: bool = False,
) -> Classroom:
    lesson, own = _encode_lesson(settings, language), taught_by(teacher, now)
    for earlier in own.filter(opened_at__gt=now - _DOUBLE_CLICK, activity=activity, title=title):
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
        used_at=now,
        title=title,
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


def note_use(classroom: Classroom, now: datetime) -> None:
    """Keep the class for longer. After a night, last lesson's finished round takes nobody else."""
    if now - classroom.used_at < _NOTE_USE_EVERY:
        return
    with running.locked(classroom.contest_id, now) as classroom.contest:
        if now - classroom.used_at > BETWEEN_LESSONS:
            running.end_if_settled(classroom.contest)
        classroom.used_at = now
        classroom.save(update_fields=["used_at"])


def set_watched(classroom: Classroom, is_watched: bool) -> None:
    """Make the link for a second screen unless there is one, or end it for good."""
    classroom.watch_key = (classroom.watch_key or new_secret()) if is_watched else None
    classroom.save(update_fields=["watch_key"])
    announce(standings_topic(classroom.contest_id))


def change_lesson(
    classroom: Classroom, settings: Settings, language: str, activity: Activity | None
) -> None:
    """It is for the next round. Pairs stay pairs, as they have one device between them."""
    lesson = _encode_lesson(settings, language or classroom.lesson["language"])
    if lesson != classroom.lesson:
        classroom.lesson, classroom.next_fleet, classroom.stored_state = lesson, None, {}
    if activity and Activity.PAIRS not in {activity, classroom.activity}:
        classroom.activity = activity
    classroom.save()
    running.end_if_settled(classroom.contest)
    classroom.contest.publish()


def start_round(
    classroom: Classroom, activity: Activity, minutes: int | None, now: datetime
) -> None:
    contest, fleet = classroom.contest, None
    _check_room_for_a_round(contest)
    if not contest.devices.exists():
        raise NobodyHereError(_("Nobody is here yet. Wait for the pupils to join."))
    if activity == Activity.PAIRS and classroom.setup.puzzle:
        raise RefusalError(_("Each pupil solves a puzzle alone, so for pairs set it as homework."))
    if activity == Activity.HUNT:
        fleet = _take_next_fleet(classroom) or codec.encode_game(
            games.random_hunt(classroom.setup.rules)
        )
    classroom.activity = activity
    classroom.save()
    running.start(contest, activity, now, settings=classroom.lesson, fleet=fleet)
    running.set_bell(contest, minutes, now)


def set_homework(classroom: Classroom, activity: Activity, until: datetime, now: datetime) -> None:
    """Setting the same homework again only moves its date."""
    contest, current = classroom.contest, classroom.contest.running_round
    is_same = current and (current.activity, current.settings) == (activity, classroom.lesson)
    if current and current.open_until and is_same:
        current.open_until = until
        current.save(update_fields=["open_until"])
        contest.publish()
        return
    _check_room_for_a_round(contest)
    is_puzzle = classroom.setup.puzzle and activity == Activity.HUNT
    fleet = _take_next_fleet(classroom) if is_puzzle else None
    running.start(contest, activity, now, settings=classroom.lesson, fleet=fleet, open_until=until)
    seats.part_pairs(contest)


def expire(now: datetime) -> None:
    delete_in_batches(Classroom.objects.exclude(is_kept(now)), 1, ClassroomQuerySet.delete_whole)


def _take_next_fleet(classroom: Classroom) -> codec.Json | None:
    """The teacher's fleet, or a puzzle, serves one round."""
    fleet: codec.Json | None = classroom.next_fleet
    if classroom.setup.puzzle and not fleet:
        raise RefusalError(_("The puzzle is still being made. Try again in a moment."))
    classroom.next_fleet = None
    classroom.save(update_fields=["next_fleet"])
    return fleet


def _check_room_for_a_round(contest: Contest) -> None:
    if contest.round and contest.round.number >= MOST_ROUNDS:
        message = _("A class has at most %(count)d rounds. Open a new one to go on.")
        raise RefusalError(message % {"count": MOST_ROUNDS})


def _encode_lesson(settings: Settings, language: str) -> codec.Json:
    extras = {"quick": settings.quick, "level": settings.level, "language": language}
    return encode_setup(settings.setup) | extras | {"names": ["", ""]}
