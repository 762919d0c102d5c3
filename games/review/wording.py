"""Grades, players and faulty files in a player's words."""

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine import errors
from games.engine.axes import Axes, axes_for
from games.engine.chart import Chart
from games.engine.computer import Level
from games.engine.game_file import Fault, GameFileError
from games.engine.review import Grade, Ground, Verdict
from games.engine.review.moves import hit_beside
from games.engine.rules import HUNTER, LARGEST_SEA, Seat, Spacing
from games.play import wording
from games.play.wording import LEVEL_NAMES
from games.review.heat import percent
from games.review.models import FinishedGame

VERDICTS = {
    Verdict.BEST: gettext_lazy("Best"),
    Verdict.SOUND: gettext_lazy("Sound play"),
    Verdict.WEAK: gettext_lazy("Weak"),
    Verdict.POOR: gettext_lazy("Poor"),
    Verdict.WASTED: gettext_lazy("Wasted"),
}
_HUNTS = {"daily": gettext_lazy("Daily sea"), "challenge": gettext_lazy("Challenge")}
_GROUNDS = {
    Ground.LIKELIEST: gettext_lazy("At %(chance)s, this was among the likeliest cells."),
    Ground.FORCED: gettext_lazy("The salvo had to be full, and no better cell was left."),
    Ground.PATTERN: gettext_lazy(
        "It had %(chance)s and kept to a checkerboard pattern that a ship cannot slip through."
    ),
    Ground.LESS_LIKELY: gettext_lazy(
        "%(rival)s had a chance of %(rival_chance)s; this cell had %(chance)s."
    ),
    Ground.LEFT_HIT: gettext_lazy(
        "The open hit at %(hit)s gave %(rival)s a chance of %(rival_chance)s; "
        "this cell had %(chance)s."
    ),
    Ground.BESIDE_WRECK: gettext_lazy("Next to the sunk ship, so it had to be water."),
    Ground.BESIDE_HIT: gettext_lazy("A ship here would touch the one hit, so it had to be water."),
    Ground.NO_FIT: gettext_lazy("No remaining ship fits at %(cell)s."),
    Ground.NO_LAYOUT: gettext_lazy("No layout of the remaining ships covers %(cell)s."),
}
_FAULTS = {
    Fault.TOO_LARGE: gettext_lazy("A game file is at most 64 kB, and this is larger."),
    Fault.NOT_UTF8: gettext_lazy("This is not UTF-8 text. Save it as UTF-8, or paste it instead."),
    Fault.NO_TITLE: gettext_lazy("A game file begins with “Fleet Search game 1”."),
    Fault.OTHER_VERSION: gettext_lazy("This release cannot read version %(text)s of the format."),
    Fault.UNREADABLE: gettext_lazy(
        "“%(text)s” is neither a move, like “1 search C4”, nor a setting, like “size: 10”."
    ),
    Fault.UNKNOWN_SETTING: gettext_lazy("There is no setting called “%(text)s”."),
    Fault.REPEATED_SETTING: gettext_lazy("“%(text)s” repeats an earlier setting."),
    Fault.MISSING_SETTING: gettext_lazy("The setting “%(text)s” is missing."),
    Fault.BAD_VALUE: gettext_lazy("“%(text)s” is not allowed. This setting takes: %(allowed)s."),
    Fault.UNFINISHED: gettext_lazy("The moves stop before the game is over."),
}


def explain_grade(grade: Grade, chart: Chart, axes: Axes) -> str:
    hit = hit_beside(chart, grade.rival)
    return _GROUNDS[grade.ground] % {
        "cell": axes.name(grade.cell),
        "chance": percent(grade.chance),
        "rival": axes.name(grade.rival),
        "rival_chance": percent(grade.rival_chance),
        "hit": hit and axes.name(hit),
    }


def name_of(finished: FinishedGame, seat: Seat) -> str:
    name = finished.names[seat - 1]
    if not name and finished.rules.hunt:
        hunter = _("You") if finished.seat else _("Hunter")
        return hunter if seat is HUNTER else _("Hidden fleet")
    if not name and finished.opponent in LEVEL_NAMES:
        if seat is Seat.TWO:
            return _("Computer")
        if seat == finished.seat:
            return _("You")
    return wording.player_name(name, seat)


def describe_match(finished: FinishedGame) -> list[str]:
    if finished.rules.hunt:
        parts = [str(_HUNTS.get(finished.opponent, _("Hunt")))]
    elif finished.opponent in LEVEL_NAMES:
        parts = [wording.against_computer(Level(finished.opponent))]
    else:
        names = {"one": name_of(finished, Seat.ONE), "other": name_of(finished, Seat.TWO)}
        parts = [_("%(one)s against %(other)s") % names]
    return [*parts, _("With hints")] if finished.hints else parts


def describe_result(finished: FinishedGame) -> str:
    if finished.rules.hunt:
        chart = finished.game.chart_of(HUNTER)
        return wording.found_in(len(chart.searched)) if chart.is_cleared else _("Not found")
    if finished.winner == finished.seat:
        return _("You win")
    return _("%(name)s wins") % {"name": name_of(finished, Seat(finished.winner))}


def explain_file(error: GameFileError) -> str:
    match error.cause:
        case errors.RulesError():
            problem = wording.explain_rules(error.cause, Spacing(error.text))
        case errors.WrongShipsError(expected=expected, given=given):
            problem = _("The ships must have the lengths %(expected)s, not %(given)s.") % {
                "expected": wording.listed(expected),
                "given": quoted(wording.listed(given)),
            }
        case errors.OutOfTurnError():
            problem = _("It is the other player’s turn.")
        case errors.EngineError():
            problem = wording.explain(error.cause, axes_for(LARGEST_SEA))
        case _:
            problem = _FAULTS[error.fault] % {"text": quoted(error.text), "allowed": error.allowed}
    if error.line is None:
        return problem
    return _("Line %(line)d: %(problem)s") % {"line": error.line, "problem": problem}


def quoted(text: str) -> str:
    """Someone's input, made fit to be shown back."""
    return Truncator(text[:200].replace("\0", "\N{REPLACEMENT CHARACTER}")).chars(60)


def describe_accuracy(accuracy: float | None) -> str:
    return "–" if accuracy is None else f"{accuracy:.0%}"
