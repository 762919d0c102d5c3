"""What a player has in hand between actions. None of it is part of the game."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from games.engine.arrangement import arrange_fleet
from games.engine.fleet import Draft, empty_draft
from games.engine.geometry import Cell, Direction, Ship
from games.engine.rules import Rules


class Sea(StrEnum):
    """A screen has these two grids."""

    SEARCH = "search"
    FLEET = "fleet"


class Fold(StrEnum):
    """A screen has these folding sections."""

    PICKER = "picker"
    ARRANGEMENT = "arrangement"


class HintStage(StrEnum):
    """A puzzle's hint comes in these two parts."""

    WHERE = "where"
    WHY = "why"


@dataclass(frozen=True, kw_only=True)
class Controls:
    """`revision` rises with every change that makes earlier screens out of date.

    Selecting, previewing and queueing leave it alone, so quick taps sent from one screen all
    count. They are safe to repeat, since each button names the state that it asks for.
    `wrong_tries` has a cell for each time that it was answered wrongly in this turn.
    `just_shaded` is the water that a puzzle's hint is showing.
    """

    revision: int = 0
    draft: Draft = ()
    selected: int | None = None
    direction: Direction = Direction.ACROSS
    preview: Cell | None = None
    queue: tuple[Cell, ...] = ()
    wrong_tries: tuple[Cell, ...] = ()
    shown: Sea = Sea.SEARCH
    shows_hint: bool = False
    hint_stage: HintStage | None = None
    just_shaded: frozenset[Cell] = frozenset()
    folds: frozenset[Fold] = frozenset()

    def previewed_ship(self, rules: Rules) -> Ship | None:
        if self.selected is None or self.preview is None:
            return None
        return Ship(self.preview, self.direction, rules.length_of(self.selected))

    @property
    def selected_ship(self) -> Ship | None:
        """Find where the selected ship lies now, if it is on the sea."""
        return self.draft[self.selected - 1] if self.selected else None

    @property
    def anchor(self) -> Cell | None:
        """Find where the selected ship starts: as previewed, or else as it lies."""
        return self.preview or (self.selected_ship.start if self.selected_ship else None)

    def redrafted(self, draft: Draft, selected: int | None) -> "Controls":
        return replace(
            self, revision=self.revision + 1, draft=draft, selected=selected, preview=None
        )

    def cleared(self) -> "Controls":
        """Drop whatever is selected, as an action does."""
        return Controls(revision=self.revision + 1, folds=self.folds)

    def ready_to_place(self, rules: Rules, rng: Random) -> "Controls":
        if rules.prearranged:
            return replace(self, draft=arrange_fleet(rules, rng))
        return replace(self, draft=empty_draft(rules), selected=1)
