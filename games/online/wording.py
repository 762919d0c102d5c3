"""What the pages of online play say about a match as a whole."""

from datetime import timedelta
from math import ceil

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine.rules import Seat
from games.online.models import Match, Side
from games.people.owners import Owner
from games.play.paces import Pace

PAIR_LIMIT = gettext_lazy(
    "After three ranked matches together in 24 hours, the next moves no rating."
)
_WHY_VOID = {
    Match.Void.CANCELLED: gettext_lazy("The invitation was cancelled."),
    Match.Void.EXPIRED: gettext_lazy("The invitation expired."),
    Match.Void.LEFT: gettext_lazy("A player left before the first search."),
    Match.Void.TIMED_OUT: gettext_lazy("A player ran out of time before the match got going."),
    Match.Void.ACCOUNT_CLOSED: gettext_lazy("A player’s account was deleted or closed."),
    Match.Void.BY_THE_HOST: gettext_lazy("The person who runs this server ended it."),
}


def kind_of(match: Match) -> str:
    return _("Ranked") if match.moves_ratings else _("Unranked")


def describe_turn_time(seconds: int | None) -> str:
    for pace in Pace:
        if pace.turn_seconds == seconds:
            return str(pace.label)
    return _("%(seconds)d seconds a turn") % {"seconds": seconds}


def describe_audience(size: int | None) -> str:
    if size is None:
        return ""
    return ngettext("%(count)d watching", "%(count)d watching", size) % {"count": size}


def how_it_was_agreed(side: Side) -> str:
    """Say why the match is ranked or not, wherever that may not be what this side expected."""
    match, name = side.match, {"name": side.other_name}
    is_inviter = match.origin == Match.Origin.INVITATION and side.seat == Seat.ONE
    if match.why_unranked == Match.Unranked.PAIR_LIMIT:
        return _("Only your first three ranked matches together in 24 hours move ratings.")
    if match.why_unranked == Match.Unranked.WITHDRAWN and not is_inviter:
        return _("The ranked offer was withdrawn before you joined.")
    if match.why_unranked == Match.Unranked.DECLINED and is_inviter:
        return _("%(name)s chose an unranked match.") % name
    if match.ranked and is_inviter:
        return _("%(name)s agreed to a ranked match.") % name
    return ""


def why_void(match: Match) -> str:
    """A match stored in format 1 has no reason."""
    return str(_WHY_VOID[Match.Void(match.why_void)]) if match.why_void else ""


def how_it_ran_out(match: Match, owner: Owner) -> str:
    side = match.side_of(owner)
    if side is None or side.has_won is None:
        return _("Your last match ran out of time before it got going, so it counts for nobody.")
    if side.has_won:
        return _("You won your last match, as the other side ran out of time.")
    return _("You ran out of time in your last match, so the other side won it.")


def ranked_wait(wait: timedelta) -> str:
    if not wait:
        return ""
    count = in_minutes(wait)
    return ngettext(
        "You left several matches early, so the ranked queue opens again in %(count)d minute.",
        "You left several matches early, so the ranked queue opens again in %(count)d minutes.",
        count,
    ) % {"count": count}


def in_minutes(wait: timedelta) -> int:
    return ceil(wait.total_seconds() / 60)
