"""Who is in a tournament. Each change runs inside `referee.locked`."""

from datetime import datetime
from itertools import count
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from games.people.keys import new_secret
from games.people.names import look_alike
from games.people.owners import Owner
from games.people.reserved_names import names_of_hosts, validate_unlike
from games.play.presses import RefusalError
from games.rounds import seats
from games.rounds.models import DeviceQuerySet, Entrant, RoundGame
from games.tournament import records, referee
from games.tournament.models import MOST_PLAYERS, Entry, Tournament


def join(tournament: Tournament, owner: Owner, name: str, seen_at: datetime | None) -> None:
    """It raises a ValidationError if the name is taken.

    A new browser is not seen until it comes back with its cookie. If the answer that has the
    cookie is lost, the seat goes to whoever asks for that name next.
    """
    if tournament.entries.played_by(owner).exists():
        return
    unseen = tournament.contest.devices.filter(seen_at=None, entrants__name=name)
    if unseen.update(**owner.columns, seen_at=seen_at):
        return
    if not tournament.takes_players:
        raise RefusalError(_("It is too late to join this tournament, but you can watch it."))
    if tournament.entries.count() >= MOST_PLAYERS:
        message = _("This tournament is full: it holds %(count)d players.")
        raise RefusalError(message % {"count": MOST_PLAYERS})
    validate_unlike(name, *_names(tournament), *names_of_hosts(apart_from=owner.player_id))
    device = tournament.contest.devices.create(**owner.columns, seen_at=seen_at)
    tournament.entries.create(entrant=device.entrants.create(name=name))


def move(tournament: Tournament, entry: Entry, owner: Owner, now: datetime) -> None:
    """Whoever had the place loses it."""
    entry.entrant.device.change(**owner.columns, seen_at=now)
    tournament.contest.publish()


def renew_link(entry: Entry) -> None:
    Entry.objects.filter(pk=entry.pk).update(secret=new_secret())


def rename(tournament: Tournament, entry: Entry, name: str) -> None:
    validate_unlike(name, *_names(tournament, apart_from=entry))
    Entrant.objects.filter(pk=entry.pk).update(name=name)
    tournament.contest.publish()


def erase_name(tournament: Tournament, entry: Entry) -> None:
    """A number takes its place, so that the others' results still read."""
    taken = _names(tournament, apart_from=entry)
    numbers = count(tournament.entries.filter(pk__lte=entry.pk).count())
    names = (_("Player %(number)d") % {"number": number} for number in numbers)
    rename(tournament, entry, next(n for n in names if not any(look_alike(n, t) for t in taken)))


def withdraw(tournament: Tournament, entry: Entry, now: datetime) -> None:
    if records.has_games_left(tournament, entry):
        _leave(tournament, entry, Entry.Leaving.WITHDRAWN, now)


def remove(tournament: Tournament, entry: Entry, now: datetime) -> None:
    """Once the tournament is over, only the name goes, and the podium stands."""
    erase_name(tournament, entry)
    if not tournament.is_over:
        _leave(tournament, entry, Entry.Leaving.REMOVED, now)


def forget(entry: Entry, now: datetime) -> None:
    """Withdraw somebody who wants nothing of theirs kept, and erase their name."""
    with referee.locked(entry.tournament, now) as tournament:
        for fresh in tournament.entries.filter(pk=entry.pk):
            renew_link(fresh)
            erase_name(tournament, fresh)
            withdraw(tournament, fresh, now)


def forget_owners(devices: DeviceQuerySet, **_signal: Any) -> None:
    for entry in Entry.objects.filter(entrant__device__in=devices).order_by("tournament"):
        forget(entry, timezone.now())


def _leave(tournament: Tournament, entry: Entry, leaving: Entry.Leaving, now: datetime) -> None:
    if tournament.is_gathering:
        seats.remove(tournament.contest, entry.entrant)
        return
    entry.leaving = leaving
    entry.save(update_fields=["leaving"])
    for game in RoundGame.objects.filter(
        RoundGame.played_by(entry.pk), ending=""
    ).select_for_update():
        referee.forfeit(tournament, game, [entry.pk], RoundGame.Ending.LEFT, now)
    tournament.contest.publish()


def _names(tournament: Tournament, apart_from: Entry | None = None) -> list[str]:
    others = tournament.entries.exclude(pk=apart_from.pk if apart_from else 0)
    return list(others.values_list("entrant__name", flat=True))
