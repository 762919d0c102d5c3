"""The ranked and the unranked queue. They have no worker: each poll looks for an opponent.

Somebody who plays the computer meanwhile keeps their place but is never paired. Their page says
when an opponent is there, and if they agree they enter again, with the time they have waited.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Case, Q, QuerySet, When

from games.engine.pairing import Waiter, opponent_for
from games.engine.rules import Seat
from games.news.announcing import announce
from games.online import lobby, referee
from games.online.models import Match, QueuePlace, Side
from games.people.made_up_names import made_up_name
from games.people.owners import Owner
from games.play.presses import RefusalError

TOPIC = "queue"
# Long enough for a page that reloads itself every two seconds on a slow link.
READY_WITHIN = timedelta(seconds=5)
# Browsers slow a hidden tab to one request a minute; anyone silent for longer has left.
PLACE_KEPT = timedelta(seconds=70)
# Somebody in a game may be thinking without scripts, or reading its review.
PLACE_KEPT_IN_A_GAME = timedelta(minutes=10)


@dataclass(frozen=True)
class QueueStatus:
    """A waiting player is told of the `others`, of whom the `busy` must be asked first."""

    place: QueuePlace
    others: int
    busy: int
    playing: int
    is_asked: bool

    @property
    def fingerprint(self) -> str:
        is_busy = self.place.ready_at is None
        return f"{self.others}-{self.busy}-{self.playing}-{is_busy:d}{self.is_asked:d}"


def enter(owner: Owner, ranked: bool, now: datetime) -> None:
    """Join a queue, and leave the other. Somebody who is in it already keeps their place."""
    lobby.withdraw_rematch_offers(owner, now)
    columns = {
        "made_up_name": "" if owner.player_id else made_up_name(owner.browser),
        "ranked": ranked,
        "ready_at": now,
        "seen_at": now,
    }
    with transaction.atomic():
        own = QueuePlace.objects.owned_by(owner)
        own.exclude(pk__in=_queued(ranked, now).filter(**owner.columns)).delete()
        QueuePlace.objects.update_or_create(
            **owner.columns, defaults=columns, create_defaults={**columns, "since": now}
        )
        # Asked last, as the first half of a double tap may have been paired in the meantime.
        if seat_of(owner, ranked):
            own.delete()
        announce(TOPIC)


def leave(owner: Owner) -> None:
    QueuePlace.objects.owned_by(owner).delete()
    announce(TOPIC)


def seat_of(owner: Owner, ranked: bool) -> Side | None:
    """Find the owner's seat in a match of the kind that this queue makes."""
    kind = Q(is_ranked=True) if ranked else Q(match__casual=True)
    return Side.objects.owned_by(owner).live().filter(kind).first()


def end_overdue_match(owner: Owner, now: datetime) -> Match | None:
    """Play someone leads back to a match under way, but ends one whose clock has run out."""
    if (side := seat_of(owner, ranked=False)) is None:
        return None
    was_late = side.match.is_late(now)
    with referee.locked(side.match.key, now) as match:
        own = match.seats[Seat(side.seat)]
        if referee.may_claim(own, now):
            referee.claim(own, now)
        elif was_late and own.other.is_away(now) and match.status == Match.Status.PLAYING:
            referee.forfeit(own, Match.Void.TIMED_OUT, now)
        else:
            return None
    return match


def wait(
    owner: Owner, ranked: bool, now: datetime, *, busy_since: datetime | None = None
) -> QueueStatus | None:
    """Note that the owner is still there and pair them if it is time, which ends their status."""
    queued = _queued(ranked, now)
    sighting: dict[str, object] = {"seen_at": now}
    if busy_since:
        sighting["ready_at"] = Case(When(ready_at__gt=busy_since, then="ready_at"))
    if not queued.filter(**owner.columns).update(**sighting):
        return None
    present = [place for place in queued.select_related("player") if _is_present(place, now)]
    own = next((place for place in present if place.owner.columns == owner.columns), None)
    if own is None:
        return None
    others = [place for place in present if not owner.includes(place.owner)]
    if own.ready_at:
        # Somebody not seen since this player arrived may have closed their tab a moment before.
        ready = [other for other in others if other.ready_at and other.seen_at >= own.ready_at]
        if (opponent := _opponent(own, ready, now)) and _pair(own, opponent, now):
            return None
    return QueueStatus(
        place=own,
        others=len(others),
        busy=sum(not other.ready_at for other in others),
        playing=playing_now(now).count(),
        is_asked=not own.ready_at and any(_opponent(own, [other], now) for other in others),
    )


def playing_now(now: datetime) -> QuerySet[Side]:
    return Side.objects.filter(Side.here(now), is_live=True, match__status=Match.Status.PLAYING)


def _queued(ranked: bool, now: datetime) -> QuerySet[QueuePlace]:
    in_a_game = Q(ready_at=None, seen_at__gte=now - PLACE_KEPT_IN_A_GAME)
    return QueuePlace.objects.filter(Q(seen_at__gte=now - PLACE_KEPT) | in_a_game, ranked=ranked)


def _is_present(place: QueuePlace, now: datetime) -> bool:
    # Without scripts, somebody in a game is seen only when they press.
    return place.was_seen_within(READY_WITHIN if place.ready_at else place.AWAY_AFTER, now)


def _opponent(own: QueuePlace, others: list[QueuePlace], now: datetime) -> QueuePlace | None:
    """Without ratings, those who have waited longest pair off first."""
    places = {place.pk: place for place in (own, *others)}
    waiters = (
        Waiter(
            place.player.rating if place.player and place.ranked else 0,
            (now - place.since).total_seconds(),
            place.pk,
        )
        for place in places.values()
    )
    return places.get(opponent_for(own.pk, waiters) or 0)


def _pair(first: QueuePlace, second: QueuePlace, now: datetime) -> bool:
    with suppress(RefusalError), transaction.atomic():
        both = QueuePlace.objects.filter(pk__in=[first.pk, second.pk], ready_at__isnull=False)
        if len(both.order_by("pk").select_for_update()) == 2:
            lobby.start_paired(first, second, now)
            announce(TOPIC)
            return True
    return False
