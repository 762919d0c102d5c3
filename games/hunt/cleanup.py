"""Clearing away old challenges and old Daily seas, with the hunts for them."""

from django.utils import timezone

from games.hunt import daily
from games.hunt.models import CHALLENGE_LIFETIME, Challenge, DailySea

# A few at a time, so that the write lock is never held for long.
CHALLENGES_AT_ONCE = 100


def expire() -> None:
    old = Challenge.objects.filter(created_at__lte=timezone.now() - CHALLENGE_LIFETIME)
    old.filter(pk__in=list(old.values_list("pk", flat=True)[:CHALLENGES_AT_ONCE])).delete()
    DailySea.objects.filter(day__lt=daily.first_day()).delete()
