"""What goes into every screen, and what all screens have."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.engine.axes import Axes
from games.engine.chart import Chart
from games.engine.geometry import Cell
from games.engine.rules import Rules
from games.play.controls import Fold
from games.play.grids import GridBuilder
from games.play.markup import Markup, Pieces
from games.play.presentation import Presentation
from games.play.screens.parts import (
    Actions,
    Bar,
    Button,
    HintSwitch,
    Options,
    Picker,
    Route,
    Section,
)


class Poll(NamedTuple):
    """What a screen needs to ask for news. Without scripts, it reloads while `is_waiting`."""

    url: Route
    seen: str
    told: int
    is_waiting: bool


class Link(NamedTuple):
    label: str
    route: Route


@dataclass(frozen=True, kw_only=True)
class Seating:
    """All that differs between modes, as data, so that no screen asks which mode it is in.

    Without `own_name` the player is addressed as "you". `go_on` is the main button during the
    other side's turn, or after the game. Where hints are allowed, `draw_hint` adds one to a grid
    and puts it into words.
    """

    presentation: Presentation
    own_name: str = ""
    other_name: str
    sends_both_grids: bool = True
    hides_fleet: bool = False
    go_on: Button | None = None
    go_on_hint: str = ""
    quick: bool = False
    sound: bool = False
    seconds_left: int | None = None
    draw_hint: Callable[[GridBuilder, Chart], str] | None = None
    can_pause: bool = False
    way_out: Link
    log: Route
    review: Route | None = None

    @property
    def axes(self) -> Axes:
        return self.presentation.axes


@dataclass(frozen=True, kw_only=True)
class Feedback:
    """What to say about the last press. It is shown once and never stored.

    `told` counts the reports that the player has already heard; None means all of them.
    `is_for_holder` is set when the press is known to come from whoever holds the device.
    """

    notice: str = ""
    typed: str = ""
    told: int | None = None
    is_for_holder: bool = False
    is_silent: bool = False
    is_full_page: bool = False


@dataclass(frozen=True, kw_only=True)
class Screen:
    """`speech` is what the live region says on arrival, and `tones` what the speaker plays."""

    kind: ClassVar[str]

    revision: int
    feedback: Feedback
    headline: str
    hint: str = ""
    speech: str = ""
    has_sound: bool = False
    tones: tuple[str, ...] = ()
    folds: frozenset[Fold] = frozenset()

    @property
    def template(self) -> str:
        return f"play/screens/{self.kind}.html"

    @property
    def look(self) -> str:
        return self.kind

    def content(self, markup: Markup) -> Pieces:
        return [render_to_string(self.template, {"screen": self})]


@dataclass(frozen=True, kw_only=True)
class SeaScreen(Screen):
    """A screen on which ships are placed or cells searched. A `notice` takes the hint's place."""

    rules: Rules
    seating: Seating
    notice: str
    main: Button | None
    can_cancel: bool
    cursor: Cell
    hint_switch: HintSwitch | None = None

    @property
    def look(self) -> str:
        return looks(self.kind, calls=self.seating.presentation.calls)

    @property
    def bar(self) -> Bar:
        seating = self.seating
        return Bar(self.headline, seating.seconds_left, seating.can_pause, self.hint_switch)

    @property
    def actions(self) -> Actions:
        picker = self._picker if self.seating.presentation.calls else None
        return Actions(self.main, self.can_cancel, self.feedback.is_full_page, picker)

    @property
    def status(self) -> str:
        return self.notice or self.hint

    @property
    def picker_fold(self) -> Section | None:
        return None if self.seating.presentation.calls else self._section(Fold.PICKER, self._picker)

    @property
    def options(self) -> Options:
        seating = self.seating
        return Options(self.rules, seating.quick, seating.sound, seating.way_out.label)

    def _section(self, fold: Fold, subject: Picker | Route | None = None) -> Section:
        return Section(subject, fold in self.folds, self.feedback.is_full_page)

    @property
    def _picker(self) -> Picker:
        return Picker(self.seating.axes, self.cursor, self.feedback.typed)


def looks(always: str, **flags: bool) -> str:
    """CSS classes: these, and each flag that is set."""
    return " ".join([always, *(name for name, is_set in flags.items() if is_set)])


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def as_sentence(headline: str) -> str:
    # Translators: a heading, spoken as a sentence.
    return _("%(headline)s.") % {"headline": headline}
