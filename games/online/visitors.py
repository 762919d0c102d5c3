"""Who is asking, and which seats are theirs."""

from dataclasses import dataclass

from games.http import HtmxRequest
from games.online.models import Match, Player, Side


@dataclass(frozen=True)
class Visitor:
    browser: str
    player: Player | None = None

    @classmethod
    def of(cls, request: HtmxRequest) -> "Visitor":
        user = request.user
        return cls(request.session.browser, user if user.is_authenticated else None)

    def owns(self, side: Side) -> bool:
        if side.player_id:
            return self.player is not None and side.player_id == self.player.pk
        return bool(self.browser) and side.browser == self.browser and not side.is_ranked

    def side_in(self, match: Match) -> Side | None:
        return next((side for side in match.seats.values() if self.owns(side)), None)

    def live_sides(self) -> list[Side]:
        """Newest first."""
        live = Side.objects.filter(is_live=True).select_related("match")
        queries = [live.filter(browser=self.browser)] if self.browser else []
        queries += [live.filter(player=self.player)] if self.player else []
        sides = {side for query in queries for side in query if self.owns(side)}
        return sorted(sides, key=lambda side: -side.pk)
