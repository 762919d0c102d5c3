"""A lesson is the home page's parameters, with every one spelt out, and perhaps an answer key."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.classroom import ready
from games.engine.answers import Table, read_table, times_table
from games.engine.axes import NUMBERED, Axes, AxisStyle
from games.engine.geometry import all_cells
from games.engine.labels import split_labels
from games.engine.puzzles import SIZES, Grade, Size
from games.hunt.puzzles.record import puzzle_name
from games.play import wording
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.presentation import Presentation
from games.setup.fields import AnswersField
from games.setup.rules_form import Values, as_parameters
from games.setup.settings import Settings, Setup
from games.setup.settings_form import SettingsForm, Submission, settings_values

# In bytes: the most that a QR code holds with room for error correction.
LONGEST_QR_CODE = 2_300
# Lessons start from these rather than from what the teacher's own browser remembers.
FOR_PAIRS = Settings(setup=replace(Setup(), opponent=None))
_PERSONAL = {"name1", "name2", "sound", "clock"}
_USUAL_FLEET = settings_values(FOR_PAIRS)["fleet"]
_SMALLER_FLEETS = {"5": "3-2", "6": "3-2-2", "7": "4-3-2", "8": "4-3-2", "9": "4-3-3-2"}


class LessonForm(SettingsForm):
    shows_labels = True

    answers = AnswersField(
        label=gettext_lazy("Table of answers"),
        help_text=gettext_lazy(
            "Paste it from a spreadsheet, with its headings, which label the sea. "
            "Put / between alternatives. Only a right answer searches a cell."
        ),
    )
    times = forms.BooleanField(
        label=gettext_lazy("Times tables"),
        help_text=gettext_lazy(
            "From 2 upwards, or of the numbers that you give as your own words."
        ),
        required=False,
    )

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        sections = {
            _("Answer key"): "answers times",
            _("Coordinates"): "axes plane range columns rows call point",
            _("Who plays"): "opponent first table quick lang",
        }
        return [(title, [self[n] for n in names.split()]) for title, names in sections.items()]

    def details(self) -> list[forms.BoundField]:
        elsewhere = {field.name for _title, fields in self.sections() for field in fields}
        return [field for field in super().details() if field.name not in elsewhere | _PERSONAL]

    def merged_into(self, values: Values) -> Values:
        """A table sets the grid, and a small one brings a fleet to suit it."""
        merged = super().merged_into(values)
        if not (table := self._table(merged)):
            return merged
        size, fleet = str(len(table.rows)), merged["fleet"]
        fleet = _SMALLER_FLEETS.get(size, fleet) if fleet == _USUAL_FLEET else fleet
        return merged | {"size": size, "fleet": fleet}

    def unused_fields(self, values: Values) -> list[str]:
        labels = ["columns", "rows", "range"] if values.get("answers") else []
        return super().unused_fields(values) + labels

    def presentation_from(self, values: Values) -> Presentation | None:
        if "answers" in self.errors:
            return None
        if not (table := self._table(values)):
            return super().presentation_from(values)
        axes = Axes(AxisStyle.WORDS, table.columns, table.rows)
        return Presentation(axes, values["shade"], points=True, answers=table.answers)

    def _table(self, values: Values) -> Table | None:
        if values.get("answers") and "answers" not in self.errors:
            return read_table(values["answers"])
        if not values.get("times"):
            return None
        size = int(values["size"])
        return times_table(*(_factors(values, side, size) for side in ("columns", "rows")))


def read_lesson(parameters: Mapping[str, Any]) -> Submission:
    return Submission(LessonForm.from_query(parameters), FOR_PAIRS)


def puzzle_lesson(size: Size, grade: Grade) -> Submission:
    """Whoever finishes early plays the computer on a sea like the puzzle's."""
    rules = SIZES[size]
    sea = {"size": rules.size, "fleet": "-".join(map(str, rules.fleet)), "spacing": rules.spacing}
    submission = read_lesson({**sea, "arranged": "on", "quick": "on", "opponent": "easy"})
    if settings := submission.settings:
        submission.settings = replace(settings, setup=replace(settings.setup, puzzle=(size, grade)))
    return submission


def choices_of(settings: Settings, language: str = "") -> dict[str, str]:
    """They leave no rule to the settings that a pupil's browser remembers."""
    parameters = as_parameters(settings_values(settings) | {"lang": language})
    if parameters["axes"] not in NUMBERED:
        del parameters["plane"]
    presentation = settings.setup.presentation
    if not presentation.points:
        del parameters["point"]
    if table := answer_key(presentation):
        parameters["answers"] = str(table)
    return {name: value for name, value in parameters.items() if name not in _PERSONAL}


def answer_key(presentation: Presentation) -> Table | None:
    axes = presentation.axes
    return Table(axes.columns, axes.rows, presentation.answers) if presentation.answers else None


def name_of(setup: Setup) -> str:
    """A lesson goes by its ready lesson's name, or else by its labels."""
    if setup.puzzle:
        return f"{ready.PUZZLES.title} · {puzzle_name(*setup.puzzle)}"
    for subject, lesson, known in _ready_setups():
        is_same_game = known.presentation.asks_for_names or known.rules == setup.rules
        if known.presentation == setup.presentation and is_same_game:
            return " · ".join(str(part) for part in (subject.title, lesson.label) if part)
    axes = setup.presentation.axes
    if all(row.startswith("× ") for row in axes.rows):
        return _("Times tables")
    if axes.style is AxisStyle.WORDS:
        return wording.isolated(f"{wording.listed(axes.rows[:3])}…")
    return str(wording.AXIS_STYLES[axes.style])


def preview_of(settings: Settings) -> Grid:
    """Draw a pupil's sea, with its longest-named cell chosen."""
    axes = settings.setup.presentation.axes
    grid = Grid(Sea.SEARCH, axes)
    grid.caption = _("On a pupil’s phone")
    cell = max(all_cells(len(axes.rows)), key=lambda cell: len(axes.name(cell)))
    grid.mark([cell], queued=1)
    return grid


def _factors(values: Values, side: str, size: int) -> list[int]:
    words = split_labels(values[side]) if values["axes"] == AxisStyle.WORDS else []
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 5]
    return numbers if len(set(numbers)) == len(words) == size else list(range(2, size + 2))


@cache
def _ready_setups() -> list[tuple[ready.Subject, ready.ReadyLesson, Setup]]:
    return [
        (subject, lesson, settings.setup)
        for subject in ready.SUBJECTS
        for lesson in subject.lessons.values()
        if (settings := read_lesson(lesson.choices).accepted)
    ]
