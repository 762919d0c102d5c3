"""Marking a typed answer against a lesson's key, and helping whoever is stuck."""

from difflib import SequenceMatcher

from django.utils.translation import gettext_lazy as _

from games.engine.answers import alternatives_of, is_answer, is_answer_but_for_accents
from games.engine.geometry import Cell
from games.engine.labels import words_of
from games.play.controls import Controls
from games.play.miscalls import Miscall, MisnamedError
from games.play.presentation import Presentation
from games.play.wording import isolated

TRIES = 3
# The share of its letters that a misspelt word has in common with the right one.
_NEARLY = 0.8

_SLIPS = {
    Miscall.ACCENT: _("Nearly: check the accents in “%(text)s”."),
    Miscall.OTHER_ROW: _("“%(text)s” is the answer of another row."),
    Miscall.OTHER_COLUMN: _("“%(text)s” is the answer of another column."),
    Miscall.SPELLING: _("Nearly: check the spelling of “%(text)s”."),
    Miscall.WRONG: _("“%(text)s” is not the answer."),
}
_SHOWN = _("The answer is “%(answer)s”. Type it.")


class WrongAnswerError(MisnamedError):
    """The answer is not that of the tapped cell."""


def check_answer(text: str, cell: Cell, presentation: Presentation, tries: int) -> None:
    """Raise a WrongAnswerError, which gives the answer once `tries` earlier ones were wrong."""
    if slip := _slip(text, cell, presentation):
        message = str(_SLIPS[slip])
        if tries + 1 >= TRIES:
            message += " " + _give_away(cell, presentation).replace("%", "%%")
        raise WrongAnswerError(slip, message, text, presentation.axes.name(cell))


def prompt(controls: Controls, presentation: Presentation) -> str:
    if (cell := controls.preview) is None:
        return str(_("Tap a cell, then type its answer."))
    if controls.wrong_tries.count(cell) >= TRIES:
        return _give_away(cell, presentation)
    return _("Type the answer for %(cell)s.") % {"cell": presentation.axes.name(cell)}


def _give_away(cell: Cell, presentation: Presentation) -> str:
    answer = alternatives_of(presentation.answers[cell.row][cell.column])[0]
    return _SHOWN % {"answer": isolated(answer)}


def _slip(text: str, cell: Cell, presentation: Presentation) -> Miscall | None:
    answers, axes = presentation.answers, presentation.axes
    answer = answers[cell.row][cell.column]
    # Pupils learn a verb with its pronoun, and type it so.
    labels = (axes.columns[cell.column], axes.rows[cell.row])
    in_full = (f"{label} {one}" for label in labels for one in alternatives_of(answer))
    if any(is_answer(text, one) for one in (answer, *in_full)):
        return None
    if is_answer_but_for_accents(text, answer):
        return Miscall.ACCENT
    if any(is_answer(text, row[cell.column]) for row in answers):
        return Miscall.OTHER_ROW
    if any(is_answer(text, other) for other in answers[cell.row]):
        return Miscall.OTHER_COLUMN
    is_near = any(_is_misspelt(text, one) for one in alternatives_of(answer))
    return Miscall.SPELLING if is_near else Miscall.WRONG


def _is_misspelt(text: str, answer: str) -> bool:
    typed, right = (" ".join(words_of(one)) for one in (text, answer))
    return any(map(str.isalpha, right)) and SequenceMatcher(None, typed, right).ratio() >= _NEARLY
