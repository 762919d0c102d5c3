"""A button press. Every button is `name="press"` with a value such as `choose C4`."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from django.utils.translation import gettext as _

from games.play.controls import Fold
from games.play.switches import Switch

T = TypeVar("T")
LONGEST_TYPED = 60


class Verb(StrEnum):
    # Placing and searching
    CHOOSE = "choose"
    UNCHOOSE = "unchoose"
    PICK = "pick"
    CANCEL = "cancel"
    # Placing
    SELECT = "select"
    DESELECT = "deselect"
    DIRECTION = "direction"
    NUDGE = "nudge"
    PLACE = "place"
    DROP = "drop"
    TURN = "turn"
    ROTATE = "rotate"
    REMOVE = "remove"
    ARRANGE = "arrange"
    CONFIRM = "confirm"
    # Searching
    SEARCH = "search"
    SHOW = "show"
    MARK = "mark"
    UNMARK = "unmark"
    # At any time
    LOOK = "look"
    FOLD = "fold"
    QUICK = "quick"
    SOUND = "sound"
    # On one device
    CPU = "cpu"
    NEXT = "next"
    REVEAL = "reveal"
    PAUSE = "pause"
    RESUME = "resume"
    AGAIN = "again"
    HINT = "hint"
    # Online matches
    CLAIM = "claim"
    REMATCH = "rematch"
    NAME = "name"


PENCIL = frozenset({Verb.MARK, Verb.UNMARK})


class RefusalError(Exception):
    """The press changes nothing, and the message tells the player why."""


class UnreadablePressError(RefusalError):
    def __init__(self) -> None:
        super().__init__(_("That request could not be read, so nothing changed."))


class StalePressError(RefusalError):
    def __init__(self) -> None:
        super().__init__(_("That screen was out of date. This is the game as it stands."))


@dataclass(frozen=True)
class Press:
    """`revision` and `folds` tell what the screen was like when the button was pressed.

    A press that is sent again, its answer having been lost, says in `reports_seen` how many reports
    that screen showed. `picked` is the cell in the column and row pickers, if they were moved. A
    pick that `toggles` takes back a cell that is already chosen, which Enter does not.
    """

    verb: Verb
    argument: str = ""
    revision: int = 0
    folds: frozenset[Fold] = frozenset()
    typed: str = ""
    reports_seen: int | None = None
    picked: str = ""
    toggles: bool = False
    is_from_picker: bool = False

    @property
    def switch(self) -> Switch | None:
        return Switch(self.verb) if self.verb in {Verb.QUICK, Verb.SOUND} else None

    @property
    def source_fold(self) -> Fold | None:
        if self.is_from_picker:
            return Fold.PICKER
        return Fold.ARRANGEMENT if self.verb is Verb.NUDGE else None

    @property
    def folds_after(self) -> frozenset[Fold]:
        # Without scripts a browser does not report open sections, but a press inside one tells.
        if self.source_fold:
            return self.folds | {self.source_fold}
        if self.verb is Verb.FOLD:
            return frozenset(fold for fold in self.folds if fold != self.argument)
        return self.folds


def one_of(argument: str, choices: Iterable[T]) -> T:
    """Find the choice that a press's argument spells."""
    for choice in choices:
        if str(choice) == argument:
            return choice
    raise UnreadablePressError
