"""One game of a tournament, for anybody who has its link."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.http import go_to
from games.news.polling import Wait
from games.play.paces import Pace
from games.play.watching import Watch
from games.rounds import deadlines
from games.rounds.models import RoundGame
from games.rounds.watching import RoundWatchView
from games.tournament import listings, wording
from games.tournament.models import Tournament
from games.tournament.views.access import own_entry


class GameWatchView(RoundWatchView):
    controls_template = "tournament/watch_controls.html"

    def find(self, tournament: Tournament, number: int) -> HttpResponse | None:
        self.tournament, self.contest = tournament, tournament.contest
        games = RoundGame.objects.select_related("one", "two", "round")
        found = games.filter(pk=number, round__contest=self.contest, two__isnull=False).first()
        if found is None:
            return go_to(self.request, tournament.get_absolute_url())
        self.game = found
        return None

    def name_in(self, seat: Seat) -> str:
        return wording.name_in(self.game, seat)

    def offers_odds(self) -> bool:
        return bool(self.game.ending)

    def wait(self) -> Wait:
        return super().wait()._replace(seconds=deadlines.seconds_until_due(self.contest, self.now))

    def watch(self) -> Watch:
        game, tournament = self.game, self.tournament
        facts = [tournament.name, wording.name_round(tournament, game.round.number)]
        watch = replace(super().watch(), facts=facts)
        if game.ending:
            return watch if game.winner else replace(watch, state=_("Nobody wins"))
        if tournament.pace == Pace.OFF:
            return watch
        clock = deadlines.clock_of(game, game.round, self.contest.stops(self.now))
        return replace(watch, seconds_left=clock.whole_seconds_left(self.now))

    def more_context(self) -> dict[str, Any]:
        """A player who watches the last game of a round is told when their own begins."""
        entry = own_entry(self.request, self.tournament) if self.game.ending else None
        own_game = entry and listings.own_game(self.tournament, entry, self.now)
        return {"tournament": self.tournament, "own_game": own_game}
