"""Moving ratings, and the two rules that keep them fair: a limit for a pair, a wait for dodging."""

from datetime import datetime, timedelta

from django.db.models import QuerySet

from games.engine.elo import points_won
from games.online.models import STANDING, Match, Player, Side

WINDOW = timedelta(hours=24)
RATED_MATCHES_A_PAIR = 3
# After the first dodge within the window, the second, and so on.
MINUTES_OF_WAIT = (0, 2, 5, 15, 30, 60)


def move(winner: Side, loser: Side) -> None:
    """The caller saves the sides."""
    # Always locked in one order, so that two transactions cannot wait for each other.
    both = Player.objects.filter(pk__in=[winner.player_id, loser.player_id]).order_by("pk")
    players: dict[int | None, Player] = {one.pk: one for one in both.select_for_update()}
    if len(players) < 2:
        return  # An account was deleted behind the lobby's back, as in a shell.
    points = points_won(players[winner.player_id].rating, players[loser.player_id].rating)
    are_new = not _rated_between(winner.player_id, loser.player_id).exists()
    for side, change in ((winner, points), (loser, -points)):
        player = players[side.player_id]
        player.rating += change
        player.games += 1
        player.wins += side is winner
        player.opponents += are_new
        player.save(update_fields=STANDING)
        side.rating, side.rating_change = player.rating, change


def is_pair_at_limit(one: int | None, other: int | None, now: datetime) -> bool:
    """At its limit, a pair of accounts moves no rating by another match."""
    if one is None or other is None:
        return False
    recent = _rated_between(one, other).filter(match__ended_at__gt=now - WINDOW)
    return recent.count() >= RATED_MATCHES_A_PAIR


def would_be_dodge(side: Side, now: datetime) -> bool:
    """A dodge is making a match void in a way that counts against this side."""
    match, other = side.match, side.other
    if not match.moves_ratings or (other.is_away(now) and not other.has_arrived):
        return False
    # Whoever offered an invitation or a rematch may have gone before it was taken up.
    return side.has_arrived or match.origin == Match.Origin.QUEUE


def wait_left(player: Player, now: datetime) -> timedelta:
    """The ranked queue stays closed for this long to a player who has dodged."""
    if not (dodges := _dodges(player, now)):
        return timedelta()
    return max(max(dodges) + _wait_after(len(dodges)) - now, timedelta())


def next_wait(player: Player, now: datetime) -> timedelta:
    """One more dodge would earn this wait."""
    return _wait_after(len(_dodges(player, now)) + 1)


def _wait_after(dodges: int) -> timedelta:
    return timedelta(minutes=MINUTES_OF_WAIT[:dodges][-1])


def _dodges(player: Player, now: datetime) -> list[datetime]:
    recent = player.sides.filter(has_dodged=True, match__ended_at__gt=now - WINDOW)
    return [end for end in recent.values_list("match__ended_at", flat=True) if end]


def _rated_between(one: int | None, other: int | None) -> QuerySet[Side]:
    return Side.objects.filter(player=one, rating__isnull=False, match__sides__player=other)
