"""Lessons with an answer key, which are kept on the server behind a short link."""

import json
from datetime import datetime

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from games.classroom.models import LESSON_LIFETIME, StoredLesson
from games.sweeping import delete_in_batches


def keep(choices: dict[str, str], now: datetime) -> StoredLesson:
    """The same choices always give the same links, so a double click stores one lesson."""
    digest = salted_hmac("lesson", json.dumps(choices, sort_keys=True), algorithm="sha256")
    key, secret = digest.hexdigest()[:12], digest.hexdigest()[-24:]
    columns = {"secret": secret, "typed_choices": choices, "used_at": now}
    return StoredLesson.objects.update_or_create(key=key, defaults=columns)[0]


def kept(now: datetime) -> QuerySet[StoredLesson]:
    return StoredLesson.objects.filter(used_at__gt=now - LESSON_LIFETIME)


def note_use(lesson: StoredLesson, now: datetime) -> None:
    StoredLesson.objects.filter(pk=lesson.pk).update(used_at=now)


def expire(now: datetime) -> None:
    delete_in_batches(StoredLesson.objects.filter(used_at__lte=now - LESSON_LIFETIME))
