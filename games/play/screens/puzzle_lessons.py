"""The lines with which somebody's first three puzzles teach the rules, each helping less."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.chart import Chart, Result
from games.engine.puzzles import Grade, Step, next_step
from games.engine.totals import lines_through
from games.engine.view import PlayerView
from games.play.puzzle_wording import TOTALS_RULE, argument_for, where_to_look
from games.play.screens.base import sentences

LESSONS = 3
# These help with every step unasked, as Hint would.
GUIDED_LESSONS = (1, 2)


class Advice(NamedTuple):
    """The grid points out what the `step` argues from and, if it `is_told`, what it finds."""

    words: str = ""
    step: Step | None = None
    is_told: bool = False


def teach(lesson: int, view: PlayerView) -> Advice:
    rule = _rules_shown(lesson, view) if view.reports else _opening(lesson, view.other_sea)
    if lesson not in GUIDED_LESSONS:
        return Advice(rule)
    step = next_step(view.other_sea)
    if not step or step.technique.grade > Grade.COUNTING:
        return Advice(sentences(rule, _("The next step is harder. Hint can show it.")))
    return Advice(sentences(rule, argument_for(step) if lesson == 1 else where_to_look(step)), step)


def _rules_shown(lesson: int, view: PlayerView) -> str:
    """Each rule is told once, when a search first shows it at work."""
    *earlier, last = (report.findings[-1].result for report in view.reports)
    first = None if last in earlier else last
    rules = []
    if lesson == 1 and _has_filled_a_first_line(view):
        rules.append(_("A full line gets a tick, and the rest of it is shaded as water."))
    if lesson in GUIDED_LESSONS and first is Result.SUNK:
        rules.append(_("Ships never touch, so all around a sunk one is shaded."))
    if lesson == 2 and first is Result.HIT:
        rules.append(_("A cross is a ship that goes on. Its corners are water."))
    return sentences(*rules)


def _has_filled_a_first_line(view: PlayerView) -> bool:
    findings, lacking = (report.findings[-1] for report in view.reports), view.other_sea.lacking
    found = [finding.cell for finding in findings if finding.result is not Result.WATER]
    filled = {line for cell in found for line in lines_through(cell) if not lacking[line]}
    return bool(filled) and filled <= set(lines_through(found[-1]))


def _name_marks(chart: Chart) -> str:
    return sentences(
        _("A cross is part of a longer ship.") if chart.hits else "",
        _("An outlined ship is sunk.") if chart.wrecks else "",
        _("A circle is water.") if chart.water else "",
        _("Shaded cells must be water: their line is full, or they touch a ship."),
    )


def _opening(lesson: int, chart: Chart) -> str:
    openings = {
        1: sentences(str(TOTALS_RULE), _name_marks(chart)),
        2: _("Ships never touch, not even at a corner. The ones to find are above the sea."),
        3: _(
            "Now on your own. A long press, a right click or M marks a cell in pencil, "
            "and Hint shows the next step."
        ),
    }
    return openings.get(lesson, "")
