"""The rules' form, with how the sea is labelled and steered."""

from collections.abc import Mapping
from typing import Any, Self

from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine.axes import NUMBERED, Axes, AxisStyle, axes_for, lowest_of, parse_range
from games.engine.labels import join_labels, split_labels
from games.play import wording
from games.play.presentation import Presentation
from games.setup.fields import Choice, RangeField, WordsField
from games.setup.rules_form import RulesForm, Values

_WORDS_HELP = _("As many as the grid is wide, on lines or between commas, semicolons or tabs.")


class PresentationForm(RulesForm):
    axes = Choice(label=_("Axis labels"), choices=wording.AXIS_STYLES)
    columns = WordsField(label=_("Words for the columns"), help_text=_WORDS_HELP)
    rows = WordsField(label=_("Words for the rows"), help_text=_WORDS_HELP)
    plane = forms.BooleanField(
        label=_("Draw as a plane"),
        help_text=_("Ships and marks lie on the points where the grid lines cross."),
        required=False,
    )
    range = RangeField(
        label=_("Range of the axes"),
        help_text=_("Such as -5 to 5, which also sets the grid. Empty gives the usual one."),
        show_hidden_initial=True,
    )
    shade = forms.BooleanField(
        label=_("Shade ruled-out cells"),
        help_text=_("Dims the cells where the spacing rule allows no ship."),
        required=False,
    )
    call = forms.BooleanField(
        label=_("Call the coordinate"),
        help_text=_("Cells cannot be tapped: a coordinate has to be typed or picked."),
        required=False,
    )
    point = forms.BooleanField(
        label=_("Tap, then name it"),
        help_text=_(
            "Tap a point, then type its name. Swapped x and y or a lost sign is explained."
        ),
        required=False,
    )

    @classmethod
    def from_query(cls, query: Mapping[str, Any]) -> Self:
        """A URL that names its axes owes none of their look to an earlier lesson."""
        names_axes = "axes" in {name.strip().lower() for name in query}
        usual = {"plane": "on", "range": "", "point": "off"} if names_axes else {}
        return super().from_query(usual | dict(query.items()))

    def merged_into(self, values: Values) -> Values:
        """A new range sets the grid, and a new grid drops a range that it does not have."""
        merged = super().merged_into(values)
        if merged["axes"] not in NUMBERED or not merged["range"] or "range" in self.errors:
            return merged
        size = str(len(parse_range(merged["range"])))
        if "range" not in self.changed_data:
            return merged if size == merged["size"] else merged | {"range": ""}
        return merged if "size" in self.changed_data else merged | {"size": size}

    def presentation_from(self, values: Values) -> Presentation | None:
        """If the labels do not suit the sea, return None and add the reason to the errors."""
        style, size = AxisStyle(values["axes"]), int(values["size"])
        if style is AxisStyle.WORDS:
            axes = self._worded(size, values)
        else:
            axes = self._numbered(size, style, values) if style in NUMBERED else axes_for(size)
        return (
            Presentation(axes, values["shade"], values["call"], values["point"]) if axes else None
        )

    def _numbered(self, size: int, style: AxisStyle, values: Values) -> Axes | None:
        if values["range"] and "range" not in self.errors:
            self._check_count("range", len(parse_range(values["range"])), size)
        if "range" in self.errors:
            return None
        return axes_for(size, style, lowest_of(values["range"]), is_plane=values["plane"])

    def _worded(self, size: int, values: Values) -> Axes | None:
        labels = {name: tuple(split_labels(values[name])) for name in ("columns", "rows")}
        for name, words in labels.items():
            self._check_count(name, len(words), size)
        if labels.keys() & self.errors.keys():
            return None
        return Axes(AxisStyle.WORDS, labels["columns"], labels["rows"])

    def _check_count(self, name: str, count: int, size: int) -> None:
        if count != size and name not in self.errors:
            message = _("This sea needs %(size)d, and there are %(count)d.")
            self.add_error(name, message % {"size": size, "count": count})


def presentation_values(presentation: Presentation) -> Values:
    axes = presentation.axes
    has_words = axes.style is AxisStyle.WORDS
    return {
        "axes": axes.style.value,
        "columns": join_labels(axes.columns) if has_words else "",
        "rows": join_labels(axes.rows) if has_words else "",
        # Axes with numbers are drawn as a plane unless somebody says otherwise.
        "plane": axes.is_plane or axes.style not in NUMBERED,
        "range": axes.own_range,
        "shade": presentation.shades,
        "call": presentation.calls,
        "point": presentation.points,
    }
