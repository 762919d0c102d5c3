"""Clearing away old challenges, Daily seas and puzzles, with the hunts for them."""

from datetime import datetime
from typing import Any

from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import QuerySet

from games.hunt import daily
from games.hunt.models import (
    CHALLENGE_LIFETIME,
    PUZZLE_LIFETIME,
    Challenge,
    DailySea,
    Hunt,
    PuzzleSea,
)
from games.review.models import FinishedGame
from games.sweeping import delete_in_batches


def expire(now: datetime) -> None:
    challenges = Challenge.objects.filter(created_at__lte=now - CHALLENGE_LIFETIME)
    delete_in_batches(challenges, 10, _delete_but_keep_reviews)
    delete_in_batches(
        DailySea.objects.filter(day__lt=daily.first_day()), 1, _delete_but_keep_reviews
    )
    stale = now - PUZZLE_LIFETIME
    delete_in_batches(Hunt.objects.filter(target__puzzlesea__isnull=False, moved_at__lte=stale))
    delete_in_batches(PuzzleSea.objects.filter(used_at__lte=stale, hunts=None))


@transaction.atomic
def _delete_but_keep_reviews(fleets: QuerySet[Any]) -> None:
    reviews = FinishedGame.objects.filter(
        content_type=ContentType.objects.get_for_model(Hunt),
        object_id__in=Hunt.objects.filter(target__in=fleets.values("pk")).values("pk"),
    )
    reviews.update(content_type=None, object_id=None)
    fleets.delete()
