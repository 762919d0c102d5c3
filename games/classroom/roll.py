"""Who is in a class. Each change runs inside `classes.locked`."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import count
from secrets import token_hex

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.classroom.models import Classroom
from games.people.made_up_names import made_up_name
from games.people.models import LONGEST_NAME
from games.people.names import look_key
from games.people.owners import Owner
from games.play.presses import RefusalError
from games.rounds import seats
from games.rounds.models import Device, Entrant

MOST_PUPILS = 120
SEAT_FREE_FOR = timedelta(minutes=10)
_NAMES_TRIED = 50


def join(classroom: Classroom, owner: Owner, names: Sequence[str], now: datetime) -> None:
    """Seat a device with its pupil or pair. One without a name is given a made-up one."""
    if _has_joined(classroom, owner):
        return
    for device in free_devices(classroom, now):
        if _key(names[0]) in {_key(pupil.name) for pupil in device.entrants.all()}:
            take_seat(classroom, owner, device.pk, now)
            return
    if not classroom.is_door_open:
        raise RefusalError(_("The door is closed. Ask your teacher to open it."))
    taken = [pupil.name for pupil in classroom.pupils]
    if len(taken) + len(names) > MOST_PUPILS:
        message = _("This class is full: it holds %(count)d pupils.")
        raise RefusalError(message % {"count": MOST_PUPILS})
    device = classroom.contest.devices.create(**owner.columns, seen_at=now)
    for name in names:
        taken.append(_unlike(name, taken))
        device.entrants.create(name=taken[-1])
    seats.seat_latecomer(classroom.contest, device, now)


def free_seat(device: Device, now: datetime) -> None:
    device.change(free_until=now + SEAT_FREE_FOR)


def free_devices(classroom: Classroom, now: datetime) -> QuerySet[Device]:
    free = Device.objects.filter(contest=classroom.contest_id, free_until__gt=now)
    return free.prefetch_related("entrants").order_by("pk")


def take_seat(classroom: Classroom, owner: Owner, number: int, now: datetime) -> None:
    """Whoever had the seat loses it."""
    if _has_joined(classroom, owner):
        return
    free = free_devices(classroom, now).filter(pk=number)
    if not free.update(**owner.columns, free_until=None, seen_at=now):
        raise RefusalError(_("That seat is no longer free. Ask your teacher to give it back."))
    # Or the old device's polls would find nothing new, and it would go on showing the game.
    classroom.contest.publish()


def rename(classroom: Classroom, pupil: Entrant, name: str) -> None:
    pupil.name = _unlike(name, (other.name for other in classroom.pupils.exclude(pk=pupil.pk)))
    pupil.save()
    classroom.contest.publish()


def _has_joined(classroom: Classroom, owner: Owner) -> bool:
    return Device.objects.owned_by(owner).filter(contest=classroom.contest_id).exists()


def _unlike(name: str, taken: Iterable[str]) -> str:
    """A second Ana is `Ana (2)`. A spreadsheet would read `May 2` as a date."""
    keys = set(map(_key, taken))
    names = [name] if name else [made_up_name(token_hex()) for _try in range(_NAMES_TRIED)]
    if free := next((name for name in names if _key(name) not in keys), None):
        return free
    suffixes = (f" ({number})" for number in count(2))
    numbered = (names[0][: LONGEST_NAME - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(name for name in numbered if _key(name) not in keys)


def _key(name: str) -> str:
    return look_key(name.casefold())
