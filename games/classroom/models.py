"""A class, its teachers, and its pupils' mistakes. Its pupils are the entrants of its contest."""

from datetime import datetime, timedelta
from functools import cached_property
from secrets import token_hex, token_urlsafe
from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.people.codes import Joinable
from games.people.models import Owned, OwnedQuerySet, one_for_each_owner
from games.play.models import StoredGame
from games.rounds import running
from games.rounds.models import Activity, Contest, Entrant
from games.setup.saves import decode_setup
from games.setup.settings import Setup

CLASS_LIFETIME = timedelta(days=30)
ACTIVITY_NAMES = {
    Activity.PAIRS.value: _("Pairs: two pupils share each device"),
    Activity.MATCHES.value: _("Matches: each pupil plays another, across devices"),
    Activity.HUNT.value: _("Hunt: everyone looks for the same fleet"),
}


def new_key() -> str:
    return token_urlsafe(9)


def new_secret() -> str:
    return token_hex(12)


class ClassroomQuerySet(models.QuerySet["Classroom"]):
    def live(self, now: datetime) -> Self:
        return self.filter(opened_at__gt=now - CLASS_LIFETIME).select_related("contest__round")

    def delete_whole(self) -> None:
        for number in self.values_list("contest", flat=True):
            running.delete(number)


class Classroom(StoredGame, Joinable):
    """`key` is in the pupils' link, and `secret` in the teacher's private one.

    `activity` is that of the next round. The state is the fleet that the teacher is placing for a
    hunt, and `next_fleet` the one that they have confirmed.
    """

    contest = models.OneToOneField(Contest, models.CASCADE)
    key = models.CharField(max_length=32, unique=True, default=new_key)
    secret = models.CharField(max_length=32, default=new_secret)
    opened_at = models.DateTimeField(db_index=True)
    lesson = models.JSONField()
    activity = models.CharField(max_length=8, choices=ACTIVITY_NAMES)
    makes_up_names = models.BooleanField(default=False)
    is_door_open = models.BooleanField(default=True)
    next_fleet = models.JSONField(null=True, blank=True)

    objects = ClassroomQuerySet.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = "class", "classes"

    def __str__(self) -> str:
        return f"Class {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.key])

    @property
    def board_url(self) -> str:
        return reverse("class-board", args=[self.key])

    @property
    def private_url(self) -> str:
        return reverse("class-enter", args=[self.key, self.secret])

    @property
    def invitation_url(self) -> str:
        language = self.lesson["language"]
        return reverse("class", args=[self.key], query={"lang": language} if language else None)

    @property
    def expires_at(self) -> datetime:
        return self.opened_at + CLASS_LIFETIME

    @cached_property
    def setup(self) -> Setup:
        return decode_setup(self.lesson)

    @property
    def pupils(self) -> models.QuerySet[Entrant]:
        return Entrant.objects.filter(device__contest=self.contest_id)


class TeacherQuerySet(OwnedQuerySet["Teacher"]):
    def used_since(self, moment: datetime) -> Self:
        has_pupils = Q(classroom__contest__devices__seen_at__gt=moment)
        return self.filter(Q(classroom__opened_at__gt=moment) | has_pupils).distinct()

    def leave_behind(self) -> None:
        """Clear this device has asked what to do with each class, and the others stay open."""
        self.delete()

    def erase(self) -> None:
        """A class goes with its last teacher, as nobody else could remove its names."""
        taught = list(self.values_list("classroom", flat=True))
        self.delete()
        Classroom.objects.filter(pk__in=taught, teachers=None).delete_whole()


class Teacher(Owned):
    """Its owner may open the board."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="teachers")

    objects = TeacherQuerySet.as_manager()

    class Meta:
        constraints = one_for_each_owner("teacher", "classroom")

    def __str__(self) -> str:
        return f"Teacher {self.pk}"


class Mistake(models.Model):
    """A pupil called a coordinate wrongly, having tapped the point that `meant` names."""

    pupil = models.ForeignKey(Entrant, models.CASCADE, related_name="mistakes")
    # Names the game and its revision, so that a call that is sent twice counts once.
    screen = models.CharField(max_length=32)
    kind = models.CharField(max_length=16)
    typed = models.CharField(max_length=60, blank=True)
    meant = models.CharField(max_length=60, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["pupil", "screen", "kind", "typed", "meant"], name="one_mistake_a_screen"
            )
        ]

    def __str__(self) -> str:
        return f"Mistake {self.pk}"
