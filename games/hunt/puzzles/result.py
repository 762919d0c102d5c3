"""The screen that ends a puzzle."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.rules import HUNTER
from games.hunt.models import PuzzleSea
from games.hunt.puzzles.record import PuzzleRecord, Standing
from games.play.puzzle_wording import describe_solving
from games.play.screens.base import Feedback, ScreenOptions, sentences
from games.play.screens.finished import FinishedScreen
from games.play.screens.puzzle_lessons import GUIDED_LESSONS
from games.play.state import PlayState


class PuzzleResultScreen(FinishedScreen):
    template = "hunt/puzzles/result.html"

    def __init__(
        self, state: PlayState, options: ScreenOptions, feedback: Feedback, link: str
    ) -> None:
        super().__init__(state.view(HUNTER), state[HUNTER].controls, options, feedback)
        self.headline = describe_solving(state.game.chart_of(HUNTER).miss_count)
        self.closeness, self.link, self._hints = "", link, state.hints
        self._was_guided = state.lesson in GUIDED_LESSONS

    def add_standing(self, puzzle: PuzzleSea, record: PuzzleRecord) -> None:
        """Say what the puzzle did for the player's level, and choose the next."""
        now = record.standing
        before = Standing.after(one for one in record.solved if one.key != puzzle.key)
        is_latest = record.solved[-1].key == puzzle.key
        has_risen = is_latest and now.level > before.level
        rise = _("You have moved up! %(level)s.") % {"level": now.name}
        hints = ngettext("You took %(count)d hint.", "You took %(count)d hints.", self._hints)
        hinted = hints % {"count": self._hints} if self._hints else ""
        guided = _("A guided puzzle does not count towards your level.") if self._was_guided else ""
        self.hint = sentences(hinted, guided, rise if has_risen else now.way_up)
        self.rungs = record.rungs
        # Somebody who chose another level than their own stays with it.
        size, grade = puzzle.kind
        has_chosen = is_latest and grade != before.level and not puzzle.day
        self.next_slot = record.next_slot(size, grade if has_chosen else now.level)
