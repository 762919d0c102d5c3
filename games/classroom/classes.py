"""Opening a class, finding it again, and removing it with all that it stored."""

from contextlib import suppress
from datetime import datetime, timedelta
from secrets import randbelow

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.classroom import rounds
from games.classroom.models import CLASS_LIFETIME, Activity, Classroom, LessonFleet, Table
from games.online.lobby import CODE_DIGITS
from games.online.models import Match
from games.play.clock import current_datetime
from games.play.presses import RefusalError
from games.setup.saves import encode_setup
from games.setup.settings import Settings

MOST_FOR_A_TEACHER = 100
MOST_ON_A_SERVER = 5_000
_DOUBLE_CLICK = timedelta(seconds=3)
# A few at a time, so that the write lock is never held for long.
_REMOVED_AT_ONCE = 100


@transaction.atomic
def open_class(
    browser: str,
    settings: Settings,
    activity: Activity,
    now: datetime,
    *,
    language: str = "",
    makes_up_names: bool = False,
) -> Classroom:
    """Or a RefusalError."""
    extras = {"quick": settings.quick, "level": settings.level, "language": language}
    lesson = encode_setup(settings.setup) | extras | {"names": ["", ""]}
    own = taught_by(browser, now)
    for earlier in own.filter(opened_at__gt=now - _DOUBLE_CLICK, activity=activity):
        if (earlier.lesson, earlier.makes_up_names) == (lesson, makes_up_names):
            return earlier
    if own.count() >= MOST_FOR_A_TEACHER:
        message = _("You have %(count)d classes already. Delete one under Your classes.")
        raise RefusalError(message % {"count": MOST_FOR_A_TEACHER})
    if rounds.live(now).count() >= MOST_ON_A_SERVER:
        raise RefusalError(_("This server holds all the classes that it can. Try another day."))
    classroom = Classroom(
        opened_at=now, lesson=lesson, activity=activity, makes_up_names=makes_up_names
    )
    while classroom.pk is None:
        classroom.code = f"{randbelow(10**CODE_DIGITS):0{CODE_DIGITS}d}"
        if not Match.objects.filter(code=classroom.code).exists():
            with suppress(IntegrityError), transaction.atomic():
                classroom.save()
    classroom.teachers.create(browser=browser)
    return classroom


def taught_by(browser: str, now: datetime) -> QuerySet[Classroom]:
    """Newest first. A browser that has no name yet costs no query."""
    browsers = [browser] if browser else []
    return rounds.live(now).filter(teachers__browser__in=browsers).order_by("-pk")


def address_for(code: str) -> str | None:
    classroom = rounds.live(current_datetime()).filter(code=code).first()
    return classroom.invitation_url if classroom else None


@transaction.atomic
def delete(number: int) -> None:
    for classroom in Classroom.objects.filter(pk=number).select_for_update():
        rounds.discard(Table.objects.filter(round__classroom=classroom))
        LessonFleet.objects.filter(pk__in=classroom.rounds.values("fleet")).delete()
        rounds.forget_copies(classroom.desks.all())
        classroom.delete()


def expire(now: datetime) -> None:
    old = Classroom.objects.filter(opened_at__lte=now - CLASS_LIFETIME)
    for number in old.values_list("pk", flat=True)[:_REMOVED_AT_ONCE]:
        delete(number)
