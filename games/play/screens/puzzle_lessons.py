"""The lines with which somebody's first three puzzles teach the rules, each helping less."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.chart import Result
from games.engine.puzzles import Grade, Step, next_step
from games.engine.view import PlayerView
from games.play.puzzle_wording import TOTALS_RULE, argument_for, where_to_look
from games.play.screens.base import sentences

LESSONS = 3


class Advice(NamedTuple):
    """The grid points out what the `step` argues from and, if it `is_told`, what it finds."""

    words: str = ""
    step: Step | None = None
    is_told: bool = False


def teach(lesson: int, view: PlayerView, *, has_filled_a_line: bool) -> Advice:
    rule = _rule(lesson, view, has_filled_a_line)
    if not 0 < lesson < LESSONS:
        return Advice(rule)
    step = next_step(view.other_sea)
    if not step or step.technique.grade > Grade.COUNTING:
        return Advice(sentences(rule, _("The next step is harder. Hint can show it.")))
    return Advice(sentences(rule, argument_for(step) if lesson == 1 else where_to_look(step)), step)


def _rule(lesson: int, view: PlayerView, has_filled_a_line: bool) -> str:
    """Each rule is told when the last search has just shown it at work."""
    if not view.reports:
        return _opening(lesson)
    result = view.reports[-1].findings[-1].result
    if lesson == 1 and has_filled_a_line:
        return _("A full line gets a tick, and the rest of it is shaded as water.")
    if lesson in {1, 2} and result is Result.SUNK:
        return _("Ships never touch, so all around a sunk one is shaded.")
    if lesson == 2 and result is Result.HIT:
        return _("A cross is a ship that goes on. Its corners are water.")
    return ""


def _opening(lesson: int) -> str:
    openings = {
        1: str(TOTALS_RULE),
        2: _("Ships never touch, not even at a corner. The ones to find are above the sea."),
        3: _(
            "Now on your own. A long press, a right click or M marks a cell in pencil, "
            "and Hint shows the next step."
        ),
    }
    return openings.get(lesson, "")
