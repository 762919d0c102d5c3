"""Who is in a class. Each change runs inside `classes.locked`."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import count
from secrets import token_hex

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.classroom import personal_codes
from games.classroom.models import Classroom
from games.people.made_up_names import made_up_name
from games.people.models import LONGEST_NAME
from games.people.names import look_key
from games.people.owners import Owner
from games.play.presses import RefusalError
from games.play.wording import isolated
from games.rounds import seats
from games.rounds.models import Device, Entrant

MOST_PUPILS = 120
SEAT_FREE_FOR = timedelta(minutes=10)
_NAMES_TRIED = 50


class NameTakenError(RefusalError):
    """The name is that of a pupil who may be coming back."""


class WrongCodeError(RefusalError):
    def __init__(self) -> None:
        super().__init__(_("Nobody in this class has that personal code. Check your card."))


def join(
    classroom: Classroom, owner: Owner, names: Sequence[str], now: datetime, *, is_new: bool = False
) -> None:
    """Seat a device with its pupil or pair. One without a name is given a made-up one."""
    if _has_joined(classroom, owner):
        return
    for device in free_devices(classroom, now):
        if _key(names[0]) in {_key(pupil.name) for pupil in device.entrants.all()}:
            take_seat(classroom, owner, device.pk, now)
            return
    if not is_new:
        _check_nobody_is_back(classroom, names, now)
    if not classroom.is_door_open:
        raise RefusalError(_("The door is closed. Ask your teacher to open it."))
    taken = [pupil.name for pupil in classroom.pupils]
    _check_room(len(taken) + len(names))
    device = classroom.contest.devices.create(**owner.columns, seen_at=now)
    pupils = []
    for name in names:
        taken.append(_unlike(name, taken))
        pupils.append(device.entrants.create(name=taken[-1]))
    personal_codes.give(classroom, pupils)
    seats.seat_latecomer(classroom.contest, device, now)


def enrol(classroom: Classroom, names: Sequence[str]) -> None:
    """Add whoever on a teacher's list is not in the class yet, each with a place that is empty."""
    taken = [pupil.name for pupil in classroom.pupils]
    known, listed = set(map(_key, taken)), list[str]()
    for name in names[: MOST_PUPILS + 1]:
        listed.append(_unlike(name, listed))
    new = [name for name in listed if _key(name) not in known]
    _check_room(len(taken) + len(new))
    devices = Device.objects.bulk_create(Device(contest=classroom.contest) for _name in new)
    pupils = [Entrant(device=device, name=name) for device, name in zip(devices, new, strict=True)]
    personal_codes.give(classroom, Entrant.objects.bulk_create(pupils))
    classroom.contest.publish()


def come_back(classroom: Classroom, owner: Owner, codes: Sequence[str], now: datetime) -> None:
    """Give the owner the place of the pupil with the first code, paired with any other."""
    pupils = [pupil for code in codes if (pupil := personal_codes.holder_of(classroom, code))]
    if not pupils or len(pupils) < len(codes):
        raise WrongCodeError
    leave(classroom, owner)
    contest, device = classroom.contest, pupils[0].device
    is_playing = contest.running_round and any(pupil.device.game_id for pupil in pupils)
    if len({pupil.device_id for pupil in pupils}) > 1 and not is_playing:
        device = contest.devices.create()
        classroom.pupils.filter(pk__in=[pupil.pk for pupil in pupils]).update(device=device)
        contest.devices.filter(entrants=None).delete()
    device.change(**owner.columns, free_until=None, seen_at=now)
    contest.publish()


def leave(classroom: Classroom, owner: Owner) -> None:
    """The pupil keeps their place, and this owner no longer has it."""
    _vacate(classroom, Device.objects.owned_by(owner).filter(contest=classroom.contest_id))


def change_code(classroom: Classroom, pupil: Entrant) -> None:
    """Whoever has learnt the old code loses the place too."""
    personal_codes.give(classroom, [pupil])
    _vacate(classroom, Device.objects.filter(pk=pupil.device_id))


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


def _vacate(classroom: Classroom, devices: QuerySet[Device]) -> None:
    if devices.update(browser="", player=None, seen_at=None):
        classroom.contest.publish()


def _check_room(pupils: int) -> None:
    if pupils > MOST_PUPILS:
        message = _("This class is full: it holds %(count)d pupils.")
        raise RefusalError(message % {"count": MOST_PUPILS})


def _check_nobody_is_back(classroom: Classroom, names: Sequence[str], now: datetime) -> None:
    """Only while a new class gathers is a second Ana surely another, if the first is here."""
    keys = {_key(name) for name in names if name}
    for pupil in classroom.pupils.select_related("device"):
        if _key(pupil.name) in keys and (classroom.contest.round_id or pupil.device.is_away(now)):
            message = _(
                "%(name)s is in this class already. If that is you, type your personal code."
            )
            raise NameTakenError(message % {"name": isolated(pupil.name)})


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
