"""A round's game as a watcher sees it."""

from django.utils.translation import gettext as _

from games.engine.game import Game
from games.engine.rules import Seat
from games.news.polling import Wait
from games.play.watching import Names, Watch, WatchView, describe_turn, describe_win, watched_sea
from games.play.wording import found_in
from games.rounds.models import Contest, RoundGame, game_topic


class RoundWatchView(WatchView):
    """Its `find` sets `contest` and `game`."""

    contest: Contest
    game: RoundGame

    def name_in(self, seat: Seat) -> str:
        raise NotImplementedError

    def review_url(self) -> str:
        return ""

    def fingerprint(self) -> str:
        return f"{self.game.version}.{self.contest.version}"

    def wait(self) -> Wait:
        return Wait([self.contest.topic, game_topic(self.game.pk)])

    def watch(self) -> Watch:
        played, setup = self.game, self.game.round.setup
        game = played.game if played.stored_state else Game.start(setup.rules)
        names, axes = {seat: self.name_in(seat) for seat in Seat}, setup.presentation.axes
        return Watch(
            title=" – ".join(names[seat] for seat in played.searchers),
            state=self._state(game, names),
            seas=[watched_sea(game, seat, names, axes) for seat in played.searchers],
            review_url=self.review_url(),
        )

    def _state(self, game: Game, names: Names) -> str:
        played = self.game
        if played.is_hunt:
            if played.winner:
                return found_in(played.progress(Seat.ONE).searches)
            return _("Time is up") if played.ending else _("Playing")
        if played.winner:
            return describe_win(names[Seat(played.winner)])
        if played.ending:
            return _("A draw") if played.has_searches else _("Not played")
        return describe_turn(game, names)
