"""Who is in a class. Each change runs inside `rounds.locked`."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import count
from secrets import token_hex

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.classroom import reviews, rounds
from games.classroom.models import Classroom, Desk, Pupil, Table
from games.made_up_names import made_up_name
from games.names import look_key
from games.play.presses import RefusalError

MOST_PUPILS = 120
SEAT_FREE_FOR = timedelta(minutes=10)
_LONGEST_NAME = 20
_NAMES_TRIED = 50


def join(classroom: Classroom, browser: str, names: Sequence[str], now: datetime) -> None:
    """Seat a device with its pupil or pair. One without a name is given a made-up one."""
    if classroom.desks.filter(browser=browser).exists():
        return
    for desk in free_desks(classroom, now):
        if _key(names[0]) in {_key(pupil.name) for pupil in desk.pupils.all()}:
            take_seat(classroom, browser, desk.pk, now)
            return
    if not classroom.is_door_open:
        raise RefusalError(_("The door is closed. Ask your teacher to open it."))
    taken = _names_in(classroom)
    if len(taken) + len(names) > MOST_PUPILS:
        message = _("This class is full: it holds %(count)d pupils.")
        raise RefusalError(message % {"count": MOST_PUPILS})
    desk = classroom.desks.create(
        browser=browser, seen_at=now, pressed_at=now, quick=classroom.lesson["quick"]
    )
    for name in names:
        taken.append(_told_apart(name, taken))
        desk.pupils.create(name=taken[-1])
    rounds.seat_latecomer(classroom, desk, now)


def free_seat(desk: Desk, now: datetime) -> None:
    desk.change(free_until=now + SEAT_FREE_FOR)


def free_desks(classroom: Classroom, now: datetime) -> QuerySet[Desk]:
    return classroom.desks.filter(free_until__gt=now).prefetch_related("pupils").order_by("pk")


def take_seat(classroom: Classroom, browser: str, number: int, now: datetime) -> None:
    """The device that had the seat loses it."""
    if classroom.desks.filter(browser=browser).exists():
        return
    free = free_desks(classroom, now).filter(pk=number)
    if not free.update(browser=browser, free_until=None, seen_at=now):
        raise RefusalError(_("That seat is no longer free. Ask your teacher to give it back."))
    # Or the old device's polls would find nothing new, and it would go on showing the game.
    classroom.publish()


def rename(classroom: Classroom, pupil: Pupil, name: str) -> None:
    others = _names_in(classroom)
    others.remove(pupil.name)
    pupil.name = _told_apart(name, others)
    pupil.save()
    reviews.rename(pupil, pupil.name)
    classroom.publish()


def remove(classroom: Classroom, pupil: Pupil) -> None:
    """Nothing of the pupil stays but their moves in the games of others."""
    rounds.withdraw(pupil)
    reviews.rename(pupil, "")
    desk = Desk.objects.filter(pk=pupil.desk_id)
    pupil.delete()
    rounds.discard(Table.objects.filter(round__classroom=classroom, one=None, two=None))
    rounds.forget_copies(desk)
    desk.filter(pupils=None).delete()
    classroom.publish()


def _names_in(classroom: Classroom) -> list[str]:
    return list(Pupil.objects.filter(desk__classroom=classroom).values_list("name", flat=True))


def _told_apart(name: str, taken: Iterable[str]) -> str:
    """A second Ana is `Ana (2)`. A spreadsheet would read `May 2` as a date."""
    keys = set(map(_key, taken))
    names = [name] if name else [made_up_name(token_hex()) for _try in range(_NAMES_TRIED)]
    if free := next((name for name in names if _key(name) not in keys), None):
        return free
    suffixes = (f" ({number})" for number in count(2))
    numbered = (names[0][: _LONGEST_NAME - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(name for name in numbered if _key(name) not in keys)


def _key(name: str) -> str:
    return look_key(name.casefold())
