"""How a hunt seats its player, and what it adds to the screens that every game has."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.view import PlayerView
from games.hunt.briefing import Briefing
from games.hunt.models import Hunt
from games.hunt.occasions import Occasion
from games.hunt.results import Result
from games.play.controls import Controls
from games.play.screens.base import Feedback, Link, Seating, sentences
from games.play.screens.finished import FinishedScreen
from games.play.screens.searching import SearchingScreen
from games.play.tips import Tip
from games.play.wording import found_in


class HuntingScreen(SearchingScreen):
    """The hunter did not choose the spacing rule, so it stays in sight."""

    def lay_out(self, view: PlayerView, controls: Controls) -> None:
        super().lay_out(view, controls)
        if not controls.queue:
            self.hint = sentences(self.hint, Briefing(view.rules).spacing)


class ResultScreen(FinishedScreen):
    def __init__(self, hunt: Hunt, seating: Seating, feedback: Feedback, result: Result) -> None:
        super().__init__(hunt.view, hunt.controls, seating, feedback)
        self.result = result
        self.headline = found_in(hunt.searches)
        self.hint, self.closeness = result.against_par, ""

    @property
    def template(self) -> str:
        return self.result.template


def seating(occasion: Occasion, hunt: Hunt, *, sound: bool) -> Seating:
    return Seating(
        presentation=occasion.target.presentation,
        other_name=occasion.title,
        tips=frozenset(Tip if hunt.is_first else ()),
        quick=hunt.is_quick,
        sound=sound,
        way_out=Link(_("Finish later"), reverse("home")),
        log_url=f"{occasion.url}log/",
    )
