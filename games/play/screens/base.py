"""What goes into every screen, and what all screens have."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.axes import Axes
from games.engine.computer import Level
from games.engine.errors import EngineError
from games.engine.geometry import COLUMN_LETTERS, Cell
from games.engine.rules import TurnRule
from games.engine.view import PlayerView
from games.play import wording
from games.play.controls import Controls
from games.play.countdown import Countdown
from games.play.miscalls import MisnamedError, miscall_of
from games.play.presentation import Presentation
from games.play.presses import Press, RefusalError, StalePressError, Verb
from games.play.screens.rhythm import Beat, beats_of
from games.play.tips import Tip


class Button(NamedTuple):
    label: str
    verb: Verb
    argument: str = ""
    enabled: bool = True

    @property
    def value(self) -> str:
        return f"{self.verb} {self.argument}".strip()


class Link(NamedTuple):
    label: str
    url: str


class Nudge(NamedTuple):
    """A script shares the `line`. Without one, the button posts to a page that shows it."""

    line: str
    url: str


class Poll(NamedTuple):
    """A screen asks for news with this or, without scripts, reloads while it `is_waiting`."""

    url: str
    is_waiting: bool
    away_url: str = ""
    every: int = 900
    reload_seconds: int = 3


@dataclass(frozen=True, kw_only=True)
class Meeting:
    """The opponent is on another device, and `kind` says whether the match is ranked.

    `score` counts wins over rematches, the player's first. `onward` is posted to, after the game,
    and each of the `errands` from the Menu. `pace` and `audience` say how long a turn may take and
    how many watch. `next_url` leads to another game that waits for this player.
    """

    kind: str
    is_here: bool
    score: tuple[int, int] | None
    score_in_words: str
    note: str
    name_switch: Button | None
    onward: Link | None
    pace: str = ""
    is_slow: bool = False
    audience: str = ""
    errands: tuple[Link, ...] = ()
    next_url: str = ""


@dataclass(frozen=True, kw_only=True)
class ScreenOptions:
    """All that differs between modes is data here, so no screen asks which mode it is in.

    Without `own_name` the player is addressed as "you". `go_on` is the main button during the
    other side's turn, or after the game, when there may be `remarks` on it and a further `offer`.
    `cover_note` is added to the privacy screen. `marks` are the seat's own, in pencil.
    `shaded` and `lesson` are a puzzle's, as in the state.
    """

    presentation: Presentation
    own_name: str = ""
    other_name: str
    computer: Level | None = None
    marks: frozenset[Cell] = frozenset()
    shaded: frozenset[Cell] = frozenset()
    lesson: int = 0
    sends_both_grids: bool = True
    hides_fleet: bool = False
    go_on: Button | None = None
    go_on_hint: str = ""
    remarks: tuple[str, ...] = ()
    offer: Button | None = None
    tips: frozenset[Tip] = frozenset()
    quick: bool = False
    sound: bool = False
    seconds_left: int | None = None
    offers_hints: bool = False
    can_pause: bool = False
    way_out: Link | None = None
    log_url: str = ""
    cover_note: str = ""
    review_url: str = ""
    meeting: Meeting | None = None
    nudge: Nudge | None = None

    @property
    def axes(self) -> Axes:
        return self.presentation.axes

    @property
    def countdown(self) -> Countdown | None:
        return Countdown(self.seconds_left) if self.seconds_left else None


@dataclass(frozen=True, kw_only=True)
class Feedback:
    """Feedback on the last press is shown once and never stored.

    `reports_seen` counts the reports that the player already knows; None means all of them.
    `is_for_holder` is set when the press is known to come from whoever holds the device.
    `fold` is the folding section that the press came from, where a notice then belongs.
    `miscall` is what was wrong with a typed coordinate, and `meant` the point that was tapped.
    An `aside` is only spoken, since the eye can see it.
    """

    notice: str = ""
    aside: str = ""
    typed: str = ""
    reports_seen: int | None = None
    is_for_holder: bool = False
    is_silent: bool = False
    is_full_page: bool = False
    fold: str = ""
    miscall: str = ""
    meant: str = ""

    @classmethod
    def refusing(cls, press: Press, error: EngineError | RefusalError, axes: Axes) -> "Feedback":
        reason = wording.explain(error, axes)
        if not isinstance(error, StalePressError):
            return cls(
                notice=reason,
                typed=press.typed,
                fold=press.source_fold or "",
                miscall=(press.typed and miscall_of(error, axes)) or "",
                meant=error.meant if isinstance(error, MisnamedError) else "",
            )
        # If it was sent before, that sending did its work, and all the player lacks is the news.
        return (
            cls(notice=reason, typed=press.typed)
            if press.reports_seen is None
            else cls(reports_seen=press.reports_seen)
        )


class Screen:
    """A `notice` takes the place of the `hint`. One that `is_enclosed` links to no other page."""

    kind: str
    headline: str
    hint = ""
    report_count = 0
    is_enclosed = False

    def __init__(self, controls: Controls, feedback: Feedback) -> None:
        self.revision = controls.revision
        self.folds = sorted({*controls.folds, feedback.fold} - {""})
        self.feedback = feedback
        self.notice = feedback.notice

    @property
    def template(self) -> str:
        return f"play/screens/{self.kind}.html"

    @property
    def look(self) -> str:
        """List the CSS classes."""
        return self.kind

    @property
    def speech(self) -> str:
        """The live region says this on arrival."""
        return sentences(self.notice, as_sentence(self.headline))


class GameScreen(Screen):
    """It shows one phase, from a view whose underscore keeps templates from reading it."""

    cursor = Cell(0, 0)

    def __init__(
        self, view: PlayerView, controls: Controls, options: ScreenOptions, feedback: Feedback
    ) -> None:
        super().__init__(controls, feedback)
        self._view = view
        self.options = options
        self.kind = view.phase
        self.report_count = len(view.reports)
        self.beats: list[Beat] = beats_of(view, feedback.reports_seen)
        self.lay_out(view, controls)

    def lay_out(self, view: PlayerView, controls: Controls) -> None:
        raise NotImplementedError

    @property
    def has_many_ships(self) -> bool:
        """Many ships are more than fit side by side on a phone."""
        return len(self._view.rules.fleet) > 6

    @property
    def is_crowded(self) -> bool:
        """Tell whether the fleet or a turn's results need more than the usual room."""
        rules = self._view.rules
        return self.has_many_ships or rules.identify or rules.turn_rule is TurnRule.SALVO

    @property
    def tones(self) -> list[str]:
        """The speaker plays these."""
        return [beat.finding.result for beat in self.beats]

    @property
    def tone_times(self) -> list[int]:
        return [beat.at for beat in self.beats]

    @property
    def status_notice(self) -> str:
        """A notice goes here if it has no place beside the button that caused it."""
        return "" if self.feedback.fold and self.feedback.notice else self.notice

    @property
    def has_long_headline(self) -> bool:
        return len(self.headline) > 15

    @property
    def rules(self) -> list[str]:
        return wording.describe_rules(self._view.rules)

    @property
    def columns(self) -> list[tuple[str, str]]:
        """List what the column picker sends, and what it shows."""
        return list(zip(COLUMN_LETTERS, self.options.axes.columns, strict=False))


def looks(always: str, **flags: bool) -> str:
    """List these CSS classes, and each flag that is set."""
    return " ".join([always, *(name for name, is_set in flags.items() if is_set)])


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def as_sentence(headline: str) -> str:
    # Translators: a heading, spoken as a sentence.
    return _("%(headline)s.") % {"headline": headline}
