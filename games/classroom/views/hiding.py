"""The teacher places the fleet of the class's next hunt."""

from dataclasses import replace

from django.http import HttpResponse
from django.utils.translation import gettext as _

from games.classroom import classes
from games.classroom.models import Classroom
from games.classroom.views.access import not_the_teacher
from games.engine.game import Game
from games.play import codec
from games.play.hiding import HidingView, empty_sea
from games.play.presentation import Presentation
from games.play.screens.base import Feedback, Link, Screen, ScreenOptions
from games.play.state import PlayState


class ClassFleetView(HidingView):
    classroom: Classroom

    def load(self, *, lock: bool) -> PlayState | None:
        taught = classes.taught_by(self.owner, self.now).filter(key=self.kwargs["key"])
        if (classroom := taught.first()) is None or classroom.setup.puzzle:
            return None
        if lock:
            # The lock lasts until the press's own transaction ends.
            with classes.locked(classroom, self.now) as classroom:
                pass
        self.classroom, setup = classroom, classroom.setup
        if classroom.stored_state:
            return classroom.state
        return empty_sea(setup.rules, Presentation(setup.presentation.axes), None)

    def save(self, state: PlayState) -> None:
        self.classroom.hold(state)
        self.classroom.save(update_fields=["stored_state", "next_fleet"])

    def without_game(self) -> HttpResponse:
        return not_the_teacher(self.request, self.kwargs["key"])

    def hide(self, game: Game) -> None:
        self.classroom.next_fleet = codec.encode_game(game)

    def hidden_url(self) -> str:
        return self.classroom.board_url if self.classroom.next_fleet else ""

    def options_for(self, state: PlayState) -> ScreenOptions:
        way_out = Link(_("Back to the board"), self.classroom.board_url)
        return replace(super().options_for(state), way_out=way_out)

    def screen(self, state: PlayState, feedback: Feedback) -> Screen:
        # A page that follows a press has had the warning.
        if feedback.is_full_page and not (feedback.is_for_holder or feedback.notice):
            feedback = replace(feedback, notice=_("Keep this off the projector."))
        return super().screen(state, feedback)
