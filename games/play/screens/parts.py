"""The pieces of a screen. Each is all that its template depends on, and is rendered only once."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.axes import Axes
from games.engine.geometry import COLUMN_LETTERS, Cell
from games.engine.rules import Rules
from games.play import wording
from games.play.controls import Side
from games.play.grids import SIDE_NAMES
from games.play.presses import Verb


class Route(NamedTuple):
    """An address, looked up only when it is written out."""

    name: str
    arguments: tuple[str, ...] = ()

    def __str__(self) -> str:
        return reverse(self.name, args=self.arguments)


class Button(NamedTuple):
    """`id` stays the same from screen to screen, which is how focus finds its way back."""

    id: str
    label: str
    verb: Verb
    argument: object = ""
    enabled: bool = True
    pressed: bool | None = None

    @property
    def value(self) -> str:
        return f"{self.verb} {self.argument}".strip()


def switch(label: str, verb: Verb, is_on: bool) -> Button:
    return Button(verb, label, verb, "off" if is_on else "on", pressed=is_on)


class HintSwitch(NamedTuple):
    is_on: bool
    enabled: bool

    @property
    def button(self) -> Button:
        button = switch(_("Hint"), Verb.HINT, self.is_on)
        return button._replace(id="show-hint", enabled=self.enabled)


class Bar(NamedTuple):
    headline: str
    seconds_left: int | None
    can_pause: bool
    hint: HintSwitch | None


class Select(NamedTuple):
    name: str
    options: tuple[tuple[str, str], ...]
    chosen: int


class Picker(NamedTuple):
    """The column and row pickers, set to the cursor."""

    axes: Axes
    cursor: Cell
    typed: str

    @property
    def column(self) -> Select:
        options = zip(COLUMN_LETTERS, self.axes.columns, strict=False)
        return Select("column", tuple(options), self.cursor.column)

    @property
    def row(self) -> Select:
        options = ((str(number), label) for number, label in enumerate(self.axes.rows, 1))
        return Select("row", tuple(options), self.cursor.row)


class Section(NamedTuple):
    """A folding section, and what it shows."""

    subject: Picker | Route | None
    is_open: bool
    is_full_page: bool


class Actions(NamedTuple):
    """The foot of the window. The picker is here only if cells cannot be tapped."""

    main: Button | None
    can_cancel: bool
    autofocus: bool
    picker: Picker | None


class Tabs(NamedTuple):
    """The choice between the two grids, where there is room for only one."""

    shown: Side
    own_caption: str

    @property
    def buttons(self) -> list[Button]:
        captions = {side: str(name) for side, name in SIDE_NAMES.items()}
        captions[Side.FLEET] = self.own_caption or captions[Side.FLEET]
        return [
            Button(f"show-{side}", caption, Verb.SHOW, side, pressed=side is self.shown)
            for side, caption in captions.items()
        ]


class Options(NamedTuple):
    rules: Rules
    quick: bool
    sound: bool
    way_out: str

    @property
    def switches(self) -> tuple[Button, Button]:
        return (
            switch(_("Quick search"), Verb.QUICK, self.quick),
            switch(_("Sound"), Verb.SOUND, self.sound),
        )

    @property
    def rules_line(self) -> str:
        return " · ".join(wording.describe_rules(self.rules))
