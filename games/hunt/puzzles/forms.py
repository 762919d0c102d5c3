"""Choosing a puzzle's size and level."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine.puzzles import Grade, Size
from games.play.puzzle_wording import SIZE_NAMES, level_name
from games.setup.fields import Choice

TODAY = "today"


def _levels() -> list[tuple[int, str]]:
    return [(grade.value, level_name(grade)) for grade in Grade]


class PuzzleForm(forms.Form):
    size = Choice(label=_("Size"), choices=SIZE_NAMES.items(), widget=forms.Select)
    level = Choice(label=_("Level"), choices=_levels, widget=forms.Select)

    def clean_size(self) -> Size:
        return Size(self.cleaned_data["size"] or Size.SMALL)

    def clean_level(self) -> Grade | None:
        return Grade(int(level)) if (level := self.cleaned_data["level"]) else None

    def chosen(self, usual: Grade = Grade.COUNTING) -> tuple[Size, Grade]:
        """Take what is valid here, and the usual choice for the rest."""
        self.is_valid()
        return self.cleaned_data.get("size", Size.SMALL), self.cleaned_data.get("level") or usual


class SheetForm(PuzzleForm):
    number = forms.IntegerField(
        min_value=1, max_value=10**6, required=False, widget=forms.HiddenInput
    )
