"""A lesson is nothing but a link: the home page's parameters, with every one spelt out."""

from urllib.parse import urlencode

from django import forms
from django.utils.translation import gettext as _

from games.engine.axes import NUMBERED
from games.engine.geometry import all_cells
from games.play.controls import Sea
from games.play.grids import Grid
from games.setup.rules_form import as_parameters
from games.setup.settings import Settings
from games.setup.settings_form import SettingsForm, settings_values

# In bytes: the most that a QR code holds with room for error correction.
LONGEST_QR_CODE = 2_300
_PERSONAL = {"name1", "name2", "sound"}


class LessonForm(SettingsForm):
    shows_labels = True

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        sections = {
            _("Who plays"): "opponent first table quick lang",
            _("Coordinates"): "axes plane range columns rows call point",
        }
        return [(title, [self[n] for n in names.split()]) for title, names in sections.items()]

    def details(self) -> list[forms.BoundField]:
        elsewhere = {field.name for _title, fields in self.sections() for field in fields}
        return [field for field in super().details() if field.name not in elsewhere | _PERSONAL]


def lesson_query(settings: Settings, language: str = "") -> str:
    """It leaves no rule to the settings that a pupil's browser remembers."""
    parameters = as_parameters(settings_values(settings) | {"lang": language})
    if parameters["axes"] not in NUMBERED:
        del parameters["plane"]
    if not settings.setup.presentation.points:
        del parameters["point"]
    return urlencode({k: v for k, v in parameters.items() if k not in _PERSONAL}, safe=",")


def preview_of(settings: Settings) -> Grid:
    """Draw a pupil's sea, with its longest-named cell chosen."""
    axes = settings.setup.presentation.axes
    grid = Grid(Sea.SEARCH, axes)
    grid.caption = _("On a pupil’s phone")
    cell = max(all_cells(len(axes.rows)), key=lambda cell: len(axes.name(cell)))
    grid.mark([cell], queued=1)
    return grid
