"""Letting others watch a match, and counting them."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from games.news.announcing import announce
from games.online.models import Match, Watcher, new_key
from games.sweeping import delete_in_batches

# A page asks at least every 25 seconds, or every minute if hidden. Each sighting is a write.
SIGHTING_EVERY = timedelta(seconds=40)
GONE_AFTER = timedelta(seconds=75)
# Any more can watch too, uncounted.
MOST_COUNTED = 1_000
LINK_OUTLASTS_MATCH_BY = timedelta(days=7)


def let_in(match: Match) -> None:
    """Make the link under the match's lock, unless there is one."""
    if not match.watch_key:
        match.watch_key = new_key()
        match.save(update_fields=["watch_key"])
        announce(match.audience_topic)


def shut_out(match: Match) -> None:
    """End the link for good, under the match's lock."""
    match.watch_key = None
    match.save(update_fields=["watch_key"])
    match.watchers.all().delete()
    announce(match.topic)


def size_of(match: Match, now: datetime) -> int | None:
    """A match that cannot be watched has none, and costs no query."""
    return _present(match, now).count() if match.watch_key else None


def note_sighting(match: Match, cookie: str, now: datetime) -> None:
    token = _token(match, cookie)
    own = Watcher.objects.filter(match=match.pk, token=token)
    seen_at = next(iter(own.values_list("seen_at", flat=True)), None)
    if seen_at and now - seen_at < GONE_AFTER:
        if now - seen_at >= SIGHTING_EVERY:
            own.update(seen_at=now)
    elif _present(match, now).count() < MOST_COUNTED:
        Watcher.objects.bulk_create(
            [Watcher(match=match, token=token, seen_at=now)],
            update_conflicts=True,
            unique_fields=["match", "token"],
            update_fields=["seen_at"],
        )
        announce(match.audience_topic)


def note_leaving(match: Match, cookie: str) -> None:
    deleted, _kinds = match.watchers.filter(token=_token(match, cookie)).delete()
    if deleted:
        announce(match.audience_topic)


def expire(now: datetime) -> None:
    watched = Match.objects.filter(watch_key__gt="")
    watched.filter(ended_at__lte=now - LINK_OUTLASTS_MATCH_BY).update(watch_key=None)
    delete_in_batches(Watcher.objects.filter(seen_at__lte=now - GONE_AFTER))


def _present(match: Match, now: datetime) -> QuerySet[Watcher]:
    return Watcher.objects.filter(match=match.pk, seen_at__gt=now - GONE_AFTER)


def _token(match: Match, cookie: str) -> str:
    return salted_hmac(f"watcher {match.watch_key}", cookie, algorithm="sha256").hexdigest()[:16]
