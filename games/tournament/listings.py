"""Somebody's own tournaments, for the home page, and where each stands for them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games.http import HtmxRequest
from games.people.owners import Owner, claim_owner
from games.play.countdown import Countdown
from games.play.paces import Pace
from games.rounds import deadlines
from games.rounds.models import RoundGame
from games.tournament import referee, wording
from games.tournament.models import Entry, Organiser, Tournament

MOST_LISTED = 40
RESULT_IS_NEWS_FOR = timedelta(days=2)


class Listing(NamedTuple):
    """One that `is_due` leads to a game that is waiting for this player."""

    url: str
    title: str
    state: str
    is_due: bool = False
    is_old: bool = False


class TournamentSummary:
    """The games that are `due` lead the home page, and the `current` rest stand further down."""

    def __init__(self, request: HtmxRequest) -> None:
        self.all = _listings(Owner.of(request), timezone.now()) if may_have_any(request) else []
        self.due = [one for one in self.all if one.is_due]
        self.current = [one for one in self.all if not (one.is_due or one.is_old)]


def claim_for_a_tournament(request: HtmxRequest) -> Owner:
    return claim_owner(request, has_tournament=True)


def may_have_any(request: HtmxRequest) -> bool:
    """Other pages ask for tournaments only in a browser that may have some."""
    return bool(request.session.get("has_tournament") or request.user.pk)


def own_game(tournament: Tournament, entry: Entry, now: datetime) -> Listing | None:
    """Describe the player's game that is under way."""
    games = RoundGame.objects.filter(RoundGame.played_by(entry.pk), ending="")
    game, current = games.select_related("one", "two").first(), tournament.contest.round
    if not (game and current and (seat := game.seat_of(entry.pk))):
        return None
    progress, opponent = game.progress(seat), {"name": wording.name_in(game, seat.other)}
    if not progress.is_awaited:
        state = _("Waiting for %(name)s.") % opponent
        return Listing(tournament.invitation_url, tournament.name, state)
    parts = [_("Place your fleet") if progress.is_placing else _("Your turn")]
    parts.append(_("Match with %(name)s") % opponent)
    if Pace(tournament.pace).is_slow:
        clock = deadlines.clock_of(game, current, tournament.contest.stops(now))
        parts.append(_("%(time)s left") % {"time": Countdown(clock.whole_seconds_left(now)).words})
    return Listing(tournament.invitation_url, tournament.name, " · ".join(parts), is_due=True)


def _listings(owner: Owner, now: datetime) -> list[Listing]:
    entries = {entry.tournament_id: entry for entry in Entry.objects.played_by(owner).reverse()}
    organised = Organiser.objects.owned_by(owner).values("tournament")
    own = Tournament.objects.with_round().filter(Q(pk__in=entries) | Q(pk__in=organised))
    listings = []
    for stored in own.order_by("-changed_at")[:MOST_LISTED]:
        tournament, entry = referee.up_to_date(stored, now), entries.get(stored.pk)
        is_old = tournament.is_over and tournament.changed_at < now - RESULT_IS_NEWS_FOR
        stage = wording.describe_stage(tournament)
        game = own_game(tournament, entry, now) if entry and not tournament.is_over else None
        listings.append(
            game or Listing(tournament.get_absolute_url(), tournament.name, stage, is_old=is_old)
        )
    return listings
