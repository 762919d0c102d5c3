"""One pupil's game on the projector."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.classroom import screens
from games.classroom.models import Classroom
from games.engine.rules import Seat
from games.http import HtmxRequest, go_to
from games.rounds import running
from games.rounds.models import RoundGame
from games.rounds.watching import RoundWatchView


class ClassWatchView(RoundWatchView):
    controls_template = "classroom/board/watch_controls.html"

    def post(self, request: HtmxRequest, classroom: Classroom, number: int) -> HttpResponse:
        with running.locked(classroom.contest_id, timezone.now()) as contest:
            running.end_game(contest, number)
        return redirect(request.path)

    def find(self, classroom: Classroom, number: int) -> HttpResponse | None:
        request, self.classroom = self.request, classroom
        games = RoundGame.objects.filter(round__contest=classroom.contest_id)
        found = games.select_related("one", "two", "round").filter(pk=number)
        if not (game := found.first()):
            return go_to(request, classroom.board_url)
        self.contest, self.game = classroom.contest, game
        # What one hunter has found is what the others are still looking for.
        others_hunt = games.filter(round=game.round_id, kind=RoundGame.Kind.HUNT, ending="")
        if game.round.fleet and game.is_hunt and "show" not in request.GET and others_hunt.exists():
            if request.htmx:
                return go_to(request, request.path)
            return render(request, "classroom/board/spoiler.html", {"key": classroom.key})
        return None

    def name_in(self, seat: Seat) -> str:
        return screens.name_in(self.game, seat)

    def review_url(self) -> str:
        return screens.review_url(self.classroom.key, self.game)

    def offers_odds(self) -> bool:
        """The odds know nothing of a puzzle's totals."""
        return not (self.game.is_hunt and self.game.round.is_puzzle)

    def more_context(self) -> dict[str, Any]:
        may_be_ended = not self.game.ending and not self.game.is_hunt
        return {"key": self.classroom.key, "may_be_ended": may_be_ended}
