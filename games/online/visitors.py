"""Who is asking, and which seats are theirs."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from games.http import HtmxRequest
from games.online.models import Match, Player, Side
from games.sessions import rerun_on_conflict


@dataclass(frozen=True)
class Visitor:
    """They take a seat under their `made_up_name`, or else their account's, or else `nickname`."""

    browser: str
    player: Player | None = None
    nickname: str = ""
    made_up_name: str = ""

    @classmethod
    def of(cls, request: HtmxRequest, nickname: str = "") -> "Visitor":
        user = request.user
        return cls(request.session.browser, user if user.is_authenticated else None, nickname)

    @classmethod
    def in_seat(cls, side: Side) -> "Visitor":
        return cls(side.browser, side.player, side.name, side.name if side.has_made_up_name else "")

    @property
    def name(self) -> str:
        return self.made_up_name or (self.player.username if self.player else self.nickname)

    @property
    def identity(self) -> str:
        """The same in every browser of one account."""
        return f"account {self.player.pk}" if self.player else self.browser

    def owns(self, side: Side) -> bool:
        if side.player_id:
            return self.player is not None and side.player_id == self.player.pk
        return side.browser == self.browser and not side.is_closed

    def among(self, sides: QuerySet[Side]) -> QuerySet[Side]:
        """Those that the visitor owns."""
        own = Q(player=self.player) if self.player else Q(pk__in=[])
        if self.browser:
            own |= Q(browser=self.browser, player=None, is_ranked=False)
        return sides.filter(own)

    def side_in(self, match: Match) -> Side | None:
        return next((side for side in match.seats.values() if self.owns(side)), None)

    def live_sides(self) -> list[Side]:
        """Newest first."""
        live = Side.objects.filter(is_live=True).select_related("match")
        # One query for each index.
        queries = [live.filter(browser=self.browser, player=None)] if self.browser else []
        queries += [live.filter(player=self.player)] if self.player else []
        sides = {side for query in queries for side in query if self.owns(side)}
        return sorted(sides, key=lambda side: -side.pk)


@rerun_on_conflict
def claim_browser(request: HtmxRequest, ticket: str = "") -> None:
    request.session.claim_browser(ticket)


def ticket_of(request: HtmxRequest) -> str:
    """Equal only for the two halves of a double tap, as each page masks its CSRF token anew."""
    token = request.POST.get("csrfmiddlewaretoken", "")
    # A program may send the cookie's own value, which is not masked and is always the same.
    return "" if token == request.META.get("CSRF_COOKIE") else token
