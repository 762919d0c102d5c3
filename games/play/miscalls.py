"""Coordinates and answers that are wrong: what kind of mistake each is, and how to explain it."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _

from games.engine import errors
from games.engine.axes import NUMBERED, Axes, read_numbers
from games.engine.geometry import Cell
from games.play.presses import RefusalError
from games.play.wording import isolated


class Miscall(StrEnum):
    SWAPPED = "swapped"
    SIGN = "sign"
    ELSEWHERE = "elsewhere"
    SPELLING = "spelling"
    ACCENT = "accent"
    OTHER_ROW = "other-row"
    OTHER_COLUMN = "other-column"
    WRONG = "wrong"
    OFF_SEA = "off-sea"
    UNREADABLE = "unreadable"
    REPEATED = "repeated"


MISCALL_NAMES = {
    Miscall.SWAPPED: _("x and y swapped"),
    Miscall.SIGN: _("Wrong sign"),
    Miscall.ELSEWHERE: _("Another point"),
    Miscall.SPELLING: _("Spelling"),
    Miscall.ACCENT: _("Accent"),
    Miscall.OTHER_ROW: _("Answer of another row"),
    Miscall.OTHER_COLUMN: _("Answer of another column"),
    Miscall.WRONG: _("Wrong answer"),
    Miscall.OFF_SEA: _("Not on the sea"),
    Miscall.UNREADABLE: _("Unreadable"),
    Miscall.REPEATED: _("Searched before"),
}
# None gives the answer away: the pupil has to look again.
_SWAPPED = _("“%(text)s” has x and y swapped. First go across for x, then up or down for y.")
_SIGN_OF_X = _("Check the sign of x in “%(text)s”. Left of the origin, x is negative.")
_SIGN_OF_Y = _("Check the sign of y in “%(text)s”. Below the origin, y is negative.")
_BOTH_SIGNS = _("Check both signs in “%(text)s”. Left of the origin and below it are negative.")
_WRONG_X = _("In “%(text)s”, y is right but x is not. Count across again.")
_WRONG_Y = _("In “%(text)s”, x is right but y is not. Count up or down again.")
_WRONG_COLUMN = _("“%(text)s” has the right row, but another column.")
_WRONG_ROW = _("“%(text)s” has the right column, but another row.")
_ELSEWHERE = _("“%(text)s” is not the point that you tapped. Read both axes again.")


class MisnamedError(RefusalError):
    """The player named another point than the tapped one, which is `meant`."""

    def __init__(self, miscall: Miscall, message: object, text: str, meant: str) -> None:
        super().__init__(str(message) % {"text": isolated(text)})
        self.miscall, self.meant = miscall, meant


def check_name(text: str, tapped: Cell, axes: Axes) -> None:
    """Raises a MisnamedError, or a MalformedError if the text names no point at all."""
    # Read as bare numbers, since a lost sign can name a point that is off the sea.
    if axes.style in NUMBERED and (called := read_numbers(text)):
        meant = read_numbers(axes.name(tapped))
        fault = meant and _fault_in_numbers(called, meant)
    else:
        fault = _fault_in_labels(axes.parse(text), tapped)
    if fault:
        raise MisnamedError(*fault, text, axes.name(tapped))


def miscall_of(error: Exception, axes: Axes) -> Miscall | None:
    """Classify the error that a typed coordinate met."""
    match error:
        case MisnamedError():
            return error.miscall
        case errors.MisspeltError():
            return Miscall.SPELLING
        case errors.CellOffSeaError():
            return Miscall.OFF_SEA
        case errors.MalformedError() if axes.style in NUMBERED and read_numbers(error.text):
            return Miscall.OFF_SEA
        case errors.MalformedError():
            return Miscall.UNREADABLE
        case errors.AlreadySearchedError():
            return Miscall.REPEATED
    return None


def _fault_in_numbers(
    called: tuple[int, int], meant: tuple[int, int]
) -> tuple[Miscall, object] | None:
    x, y = meant
    # Where two explanations fit, the later one here is given.
    faults = {
        (called[0], y): (Miscall.ELSEWHERE, _WRONG_X),
        (x, called[1]): (Miscall.ELSEWHERE, _WRONG_Y),
        (-x, -y): (Miscall.SIGN, _BOTH_SIGNS),
        (-x, y): (Miscall.SIGN, _SIGN_OF_X),
        (x, -y): (Miscall.SIGN, _SIGN_OF_Y),
        (y, x): (Miscall.SWAPPED, _SWAPPED),
        (x, y): None,
    }
    return faults.get(called, (Miscall.ELSEWHERE, _ELSEWHERE))


def _fault_in_labels(called: Cell, meant: Cell) -> tuple[Miscall, object] | None:
    if called == meant:
        return None
    if called.row == meant.row:
        return Miscall.ELSEWHERE, _WRONG_COLUMN
    return Miscall.ELSEWHERE, _WRONG_ROW if called.column == meant.column else _ELSEWHERE
