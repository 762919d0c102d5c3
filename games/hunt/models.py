"""Hidden fleets, what they were hidden for, and the hunts for them."""

from datetime import date, datetime, time, timedelta
from functools import cached_property
from statistics import fmean
from typing import Any, Self

from django.db import models
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from games.engine.axes import axes_for
from games.engine.game import Game
from games.engine.medals import Bars
from games.engine.puzzles import Grade, Size
from games.engine.review import hard_run_count
from games.engine.rules import Rules
from games.people.keys import new_key, new_secret
from games.people.models import Named, OwnedQuerySet, one_for_each_owner
from games.people.owners import Owner
from games.play import codec
from games.play.models import StoredGame
from games.play.presentation import Presentation
from games.review.models import HistoryEntry, PrivateReviewError, Reviewed

CHALLENGE_LIFETIME = timedelta(days=30)
PUZZLE_LIFETIME = timedelta(days=365)


def end_of(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time.min, timezone.get_default_timezone())


class HiddenFleet(models.Model):
    """Any number of people may hunt this fleet, each starting from its `record`."""

    record = models.JSONField()
    # The searches that Hard needed on each run so far. They can always be worked out again.
    hard_runs = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Hidden fleet {self.pk}"

    @cached_property
    def rules(self) -> Rules:
        return codec.decode_rules(self.record["rules"])

    @property
    def game(self) -> Game:
        return codec.decode_game(self.record)

    @property
    def presentation(self) -> Presentation:
        # Never the maker's own words on the axes, which strangers would be shown.
        return Presentation(axes_for(self.rules.size))

    @property
    def par(self) -> int | None:
        """Par is the searches that Hard needs on average, once that is worked out."""
        is_known = len(self.hard_runs) >= hard_run_count(self.rules)
        return round(fmean(self.hard_runs)) if is_known else None


class DailySea(HiddenFleet):
    """It is stored with its first hunt, so that no upgrade or new secret changes a day."""

    day = models.DateField(unique=True)
    # The searches that these levels need on average. They can always be worked out again.
    easy_searches = models.PositiveSmallIntegerField(null=True, blank=True)
    normal_searches = models.PositiveSmallIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Daily sea of {self.day}"

    @property
    def bars(self) -> Bars | None:
        """Give the searches that earn each medal, once they are worked out."""
        hard, normal, easy = self.par, self.normal_searches, self.easy_searches
        return (
            Bars.from_levels(hard=hard, normal=normal, easy=easy)
            if hard and normal and easy
            else None
        )


class PuzzleSea(HiddenFleet):
    """It has a `number` among those of its size and grade, or else is the puzzle of a `day`."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    size = models.CharField(max_length=8)
    grade = models.PositiveSmallIntegerField()
    number = models.PositiveIntegerField(null=True, blank=True)
    day = models.DateField(null=True, blank=True, unique=True)
    # Copied from the record, so that finding the clean solves replays none.
    fewest_searches = models.PositiveSmallIntegerField()
    used_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["size", "grade", "number"], name="one_puzzle_a_number")
        ]

    def __str__(self) -> str:
        return f"Puzzle {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.key])

    @property
    def kind(self) -> tuple[Size, Grade]:
        return Size(self.size), Grade(self.grade)

    def note_use(self, now: datetime) -> None:
        """A use is noted once a day, as each note is a write."""
        if now - self.used_at > timedelta(days=1):
            self.used_at = now
            self.save(update_fields=["used_at"])


class ChallengeQuerySet(OwnedQuerySet["Challenge"]):
    def live(self) -> Self:
        recent = self.filter(created_at__gt=timezone.now() - CHALLENGE_LIFETIME)
        return recent.exclude(player__is_active=False).select_related("player")

    def used_since(self, moment: datetime) -> Self:
        return self.filter(created_at__gt=moment)

    def leave_behind(self) -> None:
        """Clear this device has asked what to do with each, and the others stay open."""


class Challenge(HiddenFleet, Named):
    """`key` is in the hunters' link, and `secret` in the maker's private one."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    secret = models.CharField(max_length=32, default=new_secret)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects = ChallengeQuerySet.as_manager()  # type: ignore[misc]

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.key])

    @property
    def private_url(self) -> str:
        return reverse("challenge-link", args=[self.key, self.secret])

    @property
    def expires_at(self) -> datetime:
        return self.created_at + CHALLENGE_LIFETIME


class HuntQuerySet(OwnedQuerySet["Hunt"]):
    def tries_of(self, owner: Owner) -> Self:
        """If the account and its browser have both tried a fleet, the account's comes first."""
        return self.owned_by(owner).order_by(F("player").asc(nulls_last=True))

    def used_since(self, moment: datetime) -> Self:
        """A streak is one thing, so a try at the Daily sea brings the days that lead up to it."""
        on_the_day = self.filter(is_listed=True, target__dailysea__isnull=False)
        found = dict(on_the_day.filter(is_finished=True).values_list("target__dailysea__day", "pk"))
        streak = []
        for day in on_the_day.filter(moved_at__gt=moment).values_list(
            "target__dailysea__day", flat=True
        ):
            while (day := day - timedelta(days=1)) in found:
                streak.append(found[day])
        return self.filter(models.Q(moved_at__gt=moment) | models.Q(pk__in=streak))

    def move_to(self, player: Any) -> None:
        """A review goes wherever its hunt does."""
        reviews = HistoryEntry.objects.filter(game__key__in=[hunt.review_key for hunt in self])
        super().move_to(player)
        reviews.filter(player=None).move_to(player)

    def leave_behind(self) -> None:
        """A score stays in any standings, and in the list of a maker, who can remove it."""
        self.filter(target__puzzlesea__isnull=False).delete()


class Hunt(StoredGame, Named, Reviewed):
    """A hunt is one person's one try at a fleet, and in the standings if it `is_listed`."""

    target = models.ForeignKey(HiddenFleet, models.CASCADE, related_name="hunts")
    is_listed = models.BooleanField(default=True)
    is_seen_by_maker = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    moved_at = models.DateTimeField(default=timezone.now)
    # Copied from the state, so that listing hunts replays none of them.
    searches = models.PositiveSmallIntegerField(default=0)
    is_finished = models.BooleanField(default=False)
    review_key = models.CharField(max_length=32, default=new_secret)

    objects = HuntQuerySet.as_manager()

    class Meta:
        constraints = one_for_each_owner("hunt", "target")

    def __str__(self) -> str:
        return f"Hunt {self.pk}"

    @classmethod
    def with_names(cls) -> models.QuerySet["Hunt"]:
        return cls.objects.only("pk")

    def check_reader(self, reader: Owner) -> None:
        """A review shows the fleet, so it stays closed while others can still hunt that."""
        if challenge := Challenge.objects.filter(pk=self.target_id).first():
            opens_at = None if reader.includes(challenge.owner) else challenge.expires_at
        else:
            opens_at = end_of(self.target.dailysea.day)
        if opens_at and timezone.now() < opens_at:
            raise PrivateReviewError(opens_at)
