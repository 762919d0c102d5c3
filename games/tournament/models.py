"""A tournament, its organisers, and what it knows of each entrant."""

from datetime import datetime, timedelta
from functools import cached_property
from secrets import randbelow
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.engine.rules import Rules
from games.engine.tournament.record import Format
from games.people.codes import Joinable
from games.people.keys import new_key, new_secret
from games.people.models import Owned, OwnedQuerySet, one_for_each_owner
from games.people.owners import Owner
from games.play import codec
from games.play.paces import Pace
from games.rounds import running
from games.rounds.models import Contest, Device, Entrant

MOST_PLAYERS = 64
LONGEST_TITLE = 60
# From its last change, and only while no round is running.
KEPT_FOR = timedelta(days=30)
# Even with no clock, a game that stands still must not hold up the others for ever.
LONGEST_STANDSTILL = timedelta(days=7)
FORMAT_NAMES = {
    Format.SWISS.value: _("Swiss"),
    Format.ALL_PLAY_ALL.value: _("All-play-all"),
    Format.KNOCKOUT.value: _("Knockout"),
}


def draw_lot() -> int:
    return randbelow(2**31)


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def with_round(self) -> Self:
        return self.select_related("contest__round")

    def organised_by(self, owner: Owner) -> Self:
        return self.filter(pk__in=Organiser.objects.owned_by(owner).values("tournament"))

    def delete_whole(self) -> None:
        for number in self.values_list("contest", flat=True):
            running.delete(number)


class Tournament(Joinable):
    """`key` is in its link, and `secret` in the organiser's private one.

    `planned_rounds` is 0 until the start, unless the organiser has chosen it. `version` rises with
    each change to the players or the results.
    """

    contest = models.OneToOneField(Contest, models.CASCADE)
    key = models.CharField(max_length=32, unique=True, default=new_key)
    secret = models.CharField(max_length=32, default=new_secret)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    format = models.CharField(max_length=16, choices=FORMAT_NAMES)
    planned_rounds = models.PositiveSmallIntegerField(default=0)
    pace = models.CharField(max_length=8, choices=Pace)
    stored_rules = models.JSONField()
    version = models.PositiveIntegerField(default=0)
    opened_at = models.DateTimeField()
    changed_at = models.DateTimeField(db_index=True)

    objects = TournamentQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Tournament {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("tournament-wall", args=[self.key])

    @property
    def invitation_url(self) -> str:
        return reverse("tournament", args=[self.key])

    @property
    def private_url(self) -> str:
        return reverse("tournament-enter", args=[self.key, self.secret])

    @property
    def name(self) -> str:
        return self.title or str(_("Tournament"))

    @cached_property
    def rules(self) -> Rules:
        return codec.decode_rules(self.stored_rules)

    @property
    def turn_seconds(self) -> int:
        return Pace(self.pace).turn_seconds or int(LONGEST_STANDSTILL.total_seconds())

    @property
    def is_knockout(self) -> bool:
        return self.format == Format.KNOCKOUT

    @property
    def round_number(self) -> int:
        return self.contest.round.number if self.contest.round else 0

    @property
    def is_gathering(self) -> bool:
        return self.contest.round_id is None

    @property
    def is_over(self) -> bool:
        return not (self.is_gathering or self.contest.running_round)

    @property
    def has_rounds_to_come(self) -> bool:
        return not self.is_over and self.round_number < self.planned_rounds

    @property
    def takes_players(self) -> bool:
        return self.is_gathering or (self.format == Format.SWISS and self.has_rounds_to_come)


class OrganiserQuerySet(OwnedQuerySet["Organiser"]):
    def used_since(self, moment: datetime) -> Self:
        return self.filter(used_at__gt=moment)

    def leave_behind(self) -> None:
        """Clear this device has asked what to do with each tournament, and the others run on."""
        self.delete()

    def erase(self) -> None:
        """A tournament goes with its last organiser, as nobody else could remove its names."""
        organised = list(self.values_list("tournament", flat=True))
        self.delete()
        Tournament.objects.filter(pk__in=organised, organisers=None).delete_whole()


class Organiser(Owned):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="organisers")
    used_at = models.DateTimeField()

    objects = OrganiserQuerySet.as_manager()

    class Meta:
        constraints = one_for_each_owner("organiser", "tournament")

    def __str__(self) -> str:
        return f"Organiser {self.pk}"


class EntryQuerySet(models.QuerySet["Entry"]):
    def played_by(self, owner: Owner) -> Self:
        """An account's place comes before one that its browser took as a guest."""
        own = self.filter(entrant__device__in=Device.objects.owned_by(owner))
        return own.select_related("entrant__device").order_by("entrant__device__browser", "-pk")


class Entry(models.Model):
    """It has its entrant's key. The `lot` is its place in the draw, and `secret` is in its link."""

    class Leaving(models.TextChoices):
        WITHDRAWN = "withdrawn", _("Withdrawn")
        REMOVED = "removed", _("Removed")

    entrant = models.OneToOneField(Entrant, models.CASCADE, primary_key=True)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    lot = models.PositiveIntegerField(default=draw_lot)
    secret = models.CharField(max_length=32, default=new_secret)
    leaving = models.CharField(max_length=16, choices=Leaving, blank=True)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = "tournament player", "tournament players"

    def __str__(self) -> str:
        return f"Tournament player {self.pk}"

    @property
    def name(self) -> str:
        return self.entrant.name

    @property
    def key(self) -> str:
        return f"entry-{self.pk}"

    @property
    def private_url(self) -> str:
        return reverse("tournament-take-seat", args=[self.tournament.key, self.secret])
