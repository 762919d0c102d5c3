"""The ranked queue. It has no worker: each waiting player's poll looks for their opponent."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction

from games.engine.pairing import Waiter, opponent_for
from games.online import lobby
from games.online.models import Match, Player, Seeker
from games.play.presses import RefusalError

# Long enough for a page that reloads itself every two seconds on a slow link.
PRESENCE = timedelta(seconds=5)
# Browsers slow a hidden tab to one request a minute; anyone silent for longer has left.
PLACE_KEPT = timedelta(seconds=70)


def enter(player: Player, browser: str, now: datetime) -> None:
    if not ranked_match_of(player):
        defaults = {"browser": browser, "since": now, "seen_at": now}
        Seeker.objects.update_or_create(player=player, defaults=defaults)


def leave(player: Player) -> None:
    Seeker.objects.filter(player=player).delete()


def ranked_match_of(player: Player) -> Match | None:
    side = player.sides.filter(is_live=True, is_ranked=True).select_related("match").first()
    return side.match if side else None


def wait(player: Player, now: datetime) -> int | None:
    """Note that the player is still there, and pair them if the time has come.

    Returns how many others are waiting, or None once the player is no longer in the queue.
    """
    Seeker.objects.filter(player=player, seen_at__gte=now - PLACE_KEPT).update(seen_at=now)
    recent = Seeker.objects.filter(seen_at__gte=now - PRESENCE).select_related("player")
    present = {seeker.pk: seeker for seeker in recent}
    if player.pk not in present:
        return None
    waiters = (
        Waiter(seeker.player.rating, (now - seeker.since).total_seconds(), seeker.pk)
        for seeker in present.values()
    )
    own, other = present[player.pk], present.get(opponent_for(player.pk, waiters) or 0)
    # Somebody not seen since this player arrived may have closed their tab a moment before.
    if other and other.seen_at >= own.since and _pair(own, other, now):
        return None
    return len(present) - 1


def _pair(first: Seeker, second: Seeker, now: datetime) -> bool:
    with suppress(RefusalError), transaction.atomic():
        both = Seeker.objects.filter(pk__in=[first.pk, second.pk]).order_by("pk")
        if len(both.select_for_update()) == 2:
            lobby.start_ranked(first, second, now)
            return True
    return False
