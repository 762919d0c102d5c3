"""Many players and their results, without the time that their pages would take."""

from django.urls import resolve
from django.utils import timezone

from games.engine.rules import Seat
from games.tournament import referee
from games.tournament.models import Tournament

LONG_NAMES = ["W" * 20, "Maximiliane Großkopf"]


def fill(wall_url, size):
    names = [*LONG_NAMES, *(f"Emma Okafor {number}" for number in range(size))]
    with _locked(wall_url) as tournament:
        for name in names[: size - tournament.entries.count()]:
            device = tournament.contest.devices.create(browser=name, seen_at=timezone.now())
            tournament.entries.create(entrant=device.entrants.create(name=name))


def play_rounds(wall_url, count):
    """Each game's starter wins it."""
    for _round in range(count):
        with _locked(wall_url) as tournament:
            for game in tournament.contest.round.games.filter(ending=""):
                referee.decide(tournament, game, Seat.ONE, timezone.now())


def _locked(wall_url):
    return referee.locked(Tournament.objects.get(**resolve(wall_url).kwargs), timezone.now())
