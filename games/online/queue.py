"""The ranked and the unranked queue. They have no worker: each poll looks for an opponent.

Somebody who plays the computer meanwhile keeps their place but is never paired. Their page says
when an opponent is there, and if they agree they enter again, with the time they have waited.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet

from games.engine.pairing import Waiter, opponent_for
from games.engine.rules import Seat
from games.made_up_names import made_up_name
from games.online import lobby, referee
from games.online.models import Match, Seeker, Side
from games.online.models.matches import AWAY_AFTER
from games.online.visitors import Visitor
from games.play.presses import RefusalError

# Long enough for a page that reloads itself every two seconds on a slow link.
PRESENCE = timedelta(seconds=5)
# Browsers slow a hidden tab to one request a minute; anyone silent for longer has left.
PLACE_KEPT = timedelta(seconds=70)
# Somebody in a game may be thinking without scripts, or reading its review.
PLACE_KEPT_IN_A_GAME = timedelta(minutes=10)


@dataclass(frozen=True)
class Place:
    """What a waiting player is told. `busy` counts those of the `others` who must be asked."""

    seeker: Seeker
    others: int
    busy: int
    playing: int
    is_asked: bool

    @property
    def is_busy(self) -> bool:
        return self.seeker.ready_at is None

    @property
    def mark(self) -> str:
        return f"{self.others}-{self.busy}-{self.playing}-{self.is_busy:d}{self.is_asked:d}"


def enter(visitor: Visitor, ranked: bool, now: datetime) -> None:
    """Join a queue, and leave the other. Somebody who is in it already keeps their place."""
    lobby.withdraw_rematch_offers(visitor, now)
    if not ranked:
        _end_abandoned_match(visitor, now)
    fields = {
        "browser": visitor.browser,
        "player": visitor.player,
        "made_up_name": "" if visitor.player else made_up_name(visitor.browser),
        "ranked": ranked,
        "ready_at": now,
        "seen_at": now,
    }
    with transaction.atomic():
        own = Seeker.objects.filter(identity=visitor.identity)
        own.exclude(pk__in=_queued(ranked, now)).delete()
        Seeker.objects.update_or_create(
            identity=visitor.identity, defaults=fields, create_defaults={**fields, "since": now}
        )
        # Asked last, as the first half of a double tap may have been paired in the meantime.
        if seat_of(visitor, ranked):
            own.delete()


def leave(visitor: Visitor) -> None:
    Seeker.objects.filter(identity=visitor.identity).delete()


def seat_of(visitor: Visitor, ranked: bool) -> Side | None:
    """The visitor's seat in a match of the kind that this queue makes."""
    sides = visitor.live_sides()
    return next((s for s in sides if (s.is_ranked if ranked else s.match.casual)), None)


def wait(visitor: Visitor, ranked: bool, now: datetime, *, is_busy: bool = False) -> Place | None:
    """Note that the visitor is still there, and pair them if the time has come.

    Returns None once they are no longer in the queue.
    """
    queued = _queued(ranked, now)
    sighting = {"seen_at": now, "ready_at": None} if is_busy else {"seen_at": now}
    if not queued.filter(identity=visitor.identity).update(**sighting):
        return None
    present = [s for s in queued.select_related("player") if _is_present(s, now)]
    own = next((seeker for seeker in present if seeker.identity == visitor.identity), None)
    if own is None:
        return None
    others = [seeker for seeker in present if seeker.browser != own.browser]
    if own.ready_at:
        # Somebody not seen since this player arrived may have closed their tab a moment before.
        ready = [other for other in others if other.ready_at and other.seen_at >= own.ready_at]
        if (opponent := _opponent(own, ready, now)) and _pair(own, opponent, now):
            return None
    return Place(
        seeker=own,
        others=len(others),
        busy=sum(not other.ready_at for other in others),
        playing=_count_playing(now),
        is_asked=not own.ready_at and any(_opponent(own, [other], now) for other in others),
    )


def _queued(ranked: bool, now: datetime) -> QuerySet[Seeker]:
    in_a_game = Q(ready_at=None, seen_at__gte=now - PLACE_KEPT_IN_A_GAME)
    return Seeker.objects.filter(Q(seen_at__gte=now - PLACE_KEPT) | in_a_game, ranked=ranked)


def _is_present(seeker: Seeker, now: datetime) -> bool:
    # Without scripts, somebody in a game is seen only when they press.
    return now - seeker.seen_at <= (PRESENCE if seeker.ready_at else AWAY_AFTER)


def _count_playing(now: datetime) -> int:
    live = Side.objects.filter(is_live=True, match__status=Match.Status.PLAYING)
    return live.filter(seen_at__gte=now - AWAY_AFTER).count()


def _opponent(own: Seeker, others: list[Seeker], now: datetime) -> Seeker | None:
    """Without ratings, those who have waited longest pair off first."""
    seekers = {seeker.pk: seeker for seeker in (own, *others)}
    waiters = (
        Waiter(
            seeker.player.rating if seeker.player and seeker.ranked else 0,
            (now - seeker.since).total_seconds(),
            seeker.pk,
        )
        for seeker in seekers.values()
    )
    return seekers.get(opponent_for(own.pk, waiters) or 0)


def _pair(first: Seeker, second: Seeker, now: datetime) -> bool:
    with suppress(RefusalError), transaction.atomic():
        both = Seeker.objects.filter(pk__in=[first.pk, second.pk], ready_at__isnull=False)
        if len(both.order_by("pk").select_for_update()) == 2:
            lobby.start_paired(first, second, now)
            return True
    return False


def _end_abandoned_match(visitor: Visitor, now: datetime) -> None:
    """Play someone leads back to a match under way, but not to one whose clock has run out."""
    if (side := seat_of(visitor, ranked=False)) is None:
        return
    was_late = side.match.is_late(now)
    with referee.locked(side.match.key, now) as match:
        own = match.seats[Seat(side.seat)]
        if referee.may_claim(own, now):
            referee.claim(own, now)
        elif was_late and own.other.is_away(now):
            referee.resign(own, now)
