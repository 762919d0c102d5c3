"""What becomes of a player's seats when they sign in, and when their account is deleted."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q

from games.engine.rules import Seat
from games.online import naming, referee
from games.online.models import Match, Player, Side
from games.online.visitors import Visitor

# On a shared computer, older matches were probably somebody else's.
JUST_ENDED = timedelta(hours=1)


def take_seats(player: Player, browser: str, now: datetime) -> None:
    """The matches that this browser is playing as a guest, or just has, go to the account."""
    recent = Side.objects.filter(Q(is_live=True) | Q(match__ended_at__gt=now - JUST_ENDED))
    for listed in Visitor(browser).among(recent).select_related("match"):
        with referee.locked(listed.match.key, now) as match:
            # Nobody plays against their own account.
            if all(side.player_id != player.pk for side in match.seats.values()):
                match.seats[Seat(listed.seat)].change(player=player)
                naming.rename(Side.objects.filter(pk=listed.pk), player.username)


@transaction.atomic
def close(player: Player, now: datetime) -> None:
    """End the player's matches, so that nobody waits and no loss is dodged, and erase the name."""
    for side in player.sides.filter(is_live=True).select_related("match"):
        with referee.locked(side.match.key, now) as match:
            referee.resign(match.seats[Seat(side.seat)], now, Match.Void.ACCOUNT_CLOSED)
    naming.rename(player.sides.all(), "")
    # Without an account, a seat would fall to the browser that took it.
    player.sides.update(browser="", rematch_until=None)
    player.delete()
