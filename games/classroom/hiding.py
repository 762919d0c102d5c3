"""The fleet of a class's next hunt: placed by the teacher, or else at random."""

from dataclasses import replace
from random import Random

from games.classroom.models import Classroom, LessonFleet
from games.engine.arrangement import arrange_fleet
from games.engine.errors import EngineError
from games.engine.game import Game
from games.engine.rules import HIDER
from games.engine.view import PlayerView, view_for
from games.play import codec
from games.play.controls import Controls
from games.play.presentation import Presentation
from games.play.presses import Press, RefusalError, StalePressError, Verb
from games.play.screens.base import Feedback
from games.play.steering import steer


class Hiding:
    """Confirming empties the sea, so coming back to the page never shows the hidden fleet."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._stored = classroom.hiding or {}
        self._game = Game.start(classroom.setup.rules.as_hunt())
        self.presentation = Presentation(classroom.setup.presentation.axes)
        self.controls = Controls().ready_to_place(self._game.rules, Random())
        if "controls" in self._stored:
            self.controls = codec.decode_controls(self._stored["controls"], self._game, HIDER)

    @property
    def view(self) -> PlayerView:
        return view_for(self._game, HIDER)

    def press(self, press: Press) -> Feedback | None:
        """Under the class's lock. None once the fleet is hidden."""
        controls = replace(self.controls, folds=press.folds_after)
        if press.verb in {Verb.LOOK, Verb.FOLD, Verb.QUICK, Verb.SOUND}:
            self._keep(controls)
            return Feedback()
        if press.verb is Verb.CONFIRM and is_placed(self._classroom) and not any(controls.draft):
            return None  # The second half of a double tap.
        try:
            if press.revision != controls.revision:
                raise StalePressError
            result = steer(self.view, controls, press, self.presentation, quick=False, rng=Random())
        except (RefusalError, EngineError) as error:
            return Feedback.refusing(press, error, self.presentation.axes)
        if isinstance(result, Controls):
            self._keep(result)
            return Feedback()
        self._stored["record"] = codec.encode_game(self._game.play(result))
        self._keep(controls.cleared().ready_to_place(self._game.rules, Random()))
        return None

    def _keep(self, controls: Controls) -> None:
        self.controls = controls
        self._classroom.hiding = self._stored | {"controls": codec.encode_controls(controls)}
        self._classroom.save(update_fields=["hiding"])


def is_placed(classroom: Classroom) -> bool:
    return "record" in (classroom.hiding or {})


def take_fleet(classroom: Classroom) -> LessonFleet:
    """A fleet serves one round. The caller saves the class."""
    rules, presentation = classroom.setup.rules, classroom.lesson["presentation"]
    record = (classroom.hiding or {}).pop("record", None)
    record = record or codec.encode_game(Game.hunt(rules, arrange_fleet(rules, Random())))
    return LessonFleet.objects.create(record=record | {"presentation": presentation})
