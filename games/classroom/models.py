"""A class, its teachers, its pupils' codes and mistakes, and lessons that have a short link."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.people.codes import Joinable
from games.people.keys import new_key, new_secret
from games.people.models import Owned, OwnedQuerySet, one_for_each_owner
from games.play.models import StoredGame
from games.rounds import running
from games.rounds.models import Activity, Contest, Entrant, RoundGame
from games.setup.saves import decode_setup
from games.setup.settings import Setup

# Each counts from the last use.
CLASS_LIFETIME = timedelta(days=120)
LESSON_LIFETIME = timedelta(days=400)
LONGEST_TITLE = 40
PERSONAL_CODE_LENGTH = 6
ACTIVITY_NAMES = {
    Activity.PAIRS.value: _("Pairs: two pupils share each device"),
    Activity.MATCHES.value: _("Matches: each pupil plays another, across devices"),
    Activity.HUNT.value: _("Hunt: everyone looks for the same fleet"),
}


def is_kept(now: datetime, path: str = "") -> Q:
    """Select the classes that have not expired, or the rows from which `path` leads to one."""
    is_in_use = Q((f"{path}promised_end", None), (f"{path}used_at__gt", now - CLASS_LIFETIME))
    return is_in_use | Q((f"{path}promised_end__gt", now))


class ClassroomQuerySet(models.QuerySet["Classroom"]):
    def live(self, now: datetime) -> Self:
        return self.filter(is_kept(now)).select_related("contest__round")

    def delete_whole(self) -> None:
        for number in self.values_list("contest", flat=True):
            running.delete(number)


class Classroom(StoredGame, Joinable):
    """Its pupils are the entrants of its contest.

    `key` is in the pupils' link, `secret` in the teacher's private one, and `watch_key` in that of
    a second screen. `lesson` and `activity` are those of the next round. The state is the fleet
    that the teacher is placing for a hunt, and `next_fleet` the one that they have confirmed. A
    class whose pupils were told a fixed date for its removal has that `promised_end`, however it
    is used.
    """

    contest = models.OneToOneField(Contest, models.CASCADE)
    key = models.CharField(max_length=32, unique=True, default=new_key)
    secret = models.CharField(max_length=32, default=new_secret)
    watch_key = models.CharField(max_length=32, unique=True, null=True, blank=True)
    opened_at = models.DateTimeField(db_index=True)
    used_at = models.DateTimeField(db_index=True)
    promised_end = models.DateTimeField(null=True, blank=True)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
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
        return self.promised_end or self.used_at + CLASS_LIFETIME

    @property
    def name(self) -> str:
        return self.title or _("Class %(code)s") % {"code": self.spaced_code}

    @property
    def homework_until(self) -> datetime | None:
        return current.open_until if (current := self.contest.running_round) else None

    @property
    def seats_pairs(self) -> bool:
        return self.activity == Activity.PAIRS and not self.homework_until

    @cached_property
    def setup(self) -> Setup:
        return decode_setup(self.lesson)

    @property
    def pupils(self) -> models.QuerySet[Entrant]:
        return Entrant.objects.filter(device__contest=self.contest_id)


class TeacherQuerySet(OwnedQuerySet["Teacher"]):
    def used_since(self, moment: datetime) -> Self:
        has_pupils = Q(classroom__contest__devices__seen_at__gt=moment)
        return self.filter(Q(classroom__used_at__gt=moment) | has_pupils).distinct()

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


class PersonalCode(models.Model):
    """Whoever types it in its pupil's class gets that pupil's place."""

    pupil = models.OneToOneField(
        Entrant, models.CASCADE, primary_key=True, related_name="personal_code"
    )
    code = models.CharField(max_length=PERSONAL_CODE_LENGTH)

    def __str__(self) -> str:
        return f"Code of pupil {self.pk}"

    @property
    def spaced(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"


class Mistake(models.Model):
    """A pupil typed a wrong coordinate or answer, having tapped the cell that `meant` names."""

    pupil = models.ForeignKey(Entrant, models.CASCADE, related_name="mistakes")
    game = models.ForeignKey(RoundGame, models.CASCADE, null=True, related_name="+")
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


class StoredLesson(models.Model):
    """It has an answer key, so no URL may spell it out.

    `key` is in the pupils' link, and `secret` in the teacher's pages, which show the answers.
    """

    key = models.CharField(max_length=12, unique=True)
    secret = models.CharField(max_length=24, unique=True)
    typed_choices = models.JSONField()
    used_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name = "lesson"

    def __str__(self) -> str:
        return f"Lesson {self.key}"

    def get_absolute_url(self) -> str:
        language = self.typed_choices.get("lang")
        return reverse(
            "stored-lesson", args=[self.key], query={"lang": language} if language else None
        )
