"""What is wrong with a game file, in a player's words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine import errors
from games.engine.axes import axes_for
from games.engine.chart import Result
from games.engine.game_file import Fault, GameFileError
from games.engine.geometry import Cell
from games.engine.remarks import Disagreement
from games.engine.rules import LARGEST_SEA, Spacing
from games.play import wording
from games.play.grids import RESULT_NAMES
from games.review.models import FinishedGame
from games.review.wording import quoted

_MOST_DISAGREEMENTS = 3
_FAULTS = {
    Fault.TOO_LARGE: gettext_lazy("A game file is at most 64 kB, and this is larger."),
    Fault.NOT_UTF8: gettext_lazy("This is not UTF-8 text. Save it as UTF-8, or paste it instead."),
    Fault.NO_TITLE: gettext_lazy("A game file begins with “Fleet Search game 1”."),
    Fault.OTHER_VERSION: gettext_lazy("This release cannot read version %(text)s of the format."),
    Fault.UNREADABLE: gettext_lazy(
        "“%(text)s” is neither a move, like “1 search C4”, nor a setting, like “size: 10”."
    ),
    Fault.BAD_SHIP: gettext_lazy(
        "“%(text)s” is not a ship. Give two ends in one row or one column, like A1-C1."
    ),
    Fault.BAD_WORDS: gettext_lazy(
        "“%(text)s” needs %(allowed)s different labels of at most 24 letters, between commas."
    ),
    Fault.UNKNOWN_SETTING: gettext_lazy("There is no setting called “%(text)s”."),
    Fault.REPEATED_SETTING: gettext_lazy("“%(text)s” repeats an earlier setting."),
    Fault.MISSING_SETTING: gettext_lazy("The setting “%(text)s” is missing."),
    Fault.BAD_VALUE: gettext_lazy("“%(text)s” is not allowed. This setting takes: %(allowed)s."),
    Fault.UNFINISHED: gettext_lazy("The moves stop before the game is over."),
}


def explain_file(error: GameFileError) -> str:
    problem = _problem(error)
    if error.line is not None:
        problem = _("Line %(line)d: %(problem)s") % {"line": error.line, "problem": problem}
    return f"{problem} {_explain(error.disagreement)}" if error.disagreement else problem


def explain_disagreements(finished: FinishedGame) -> list[str]:
    """Explain the first few, and say how many more there are."""
    sentences = [
        _explain(Disagreement(line, Cell(*cell), Result(recorded), found and Result(found)))
        for line, cell, recorded, found in finished.disagreements[:_MOST_DISAGREEMENTS]
    ]
    if more := len(finished.disagreements) - len(sentences):
        message = ngettext("%(count)d more line disagrees.", "%(count)d more lines disagree.", more)
        sentences.append(message % {"count": more})
    return sentences


def _explain(disagreement: Disagreement) -> str:
    line, cell, recorded, found = disagreement
    facts = {"line": line, "cell": cell, "recorded": RESULT_NAMES[recorded]}
    if found is None:
        return (
            _("Line %(line)d disagrees: it gives %(cell)s as “%(recorded)s”, but the game is over.")
            % facts
        )
    return _(
        "Line %(line)d disagrees: it gives %(cell)s as “%(recorded)s”, "
        "but the replay finds “%(found)s”."
    ) % (facts | {"found": RESULT_NAMES[found]})


def _problem(error: GameFileError) -> str:
    match error.cause:
        case errors.RulesError():
            return wording.explain_rules(error.cause, Spacing(error.text))
        case errors.WrongShipsError(expected=expected, given=given):
            return _("The ships must have the lengths %(expected)s, not %(given)s.") % {
                "expected": wording.listed(expected),
                "given": quoted(wording.listed(given)),
            }
        case errors.OutOfTurnError():
            return _("It is the other player’s turn.")
        case errors.EngineError():
            return wording.explain(error.cause, axes_for(LARGEST_SEA))
        case _:
            return _FAULTS[error.fault] % {"text": quoted(error.text), "allowed": error.allowed}
