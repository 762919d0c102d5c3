"""Which step of a review to show, the reader's time, and a game file to open."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine.axes import axes_for
from games.engine.errors import MalformedError
from games.engine.game_file import MOST_BYTES, GameFileError, read_game
from games.engine.notation import parse_cells
from games.engine.rules import LARGEST_SEA
from games.play.presses import Verb
from games.play.wording import explain
from games.review.file_wording import explain_file
from games.setup.fields import Choice, SwitchField
from games.templatetags.coordinates import coordinates


class StepForm(forms.Form):
    """Field names, and so labels, are URL parameters."""

    side = Choice(label="side", choices=[("1", "1"), ("2", "2")])
    step = forms.IntegerField(label="step", min_value=1, required=False)
    fleet = SwitchField(label="fleet")
    odds = SwitchField(label="odds")
    lesson = SwitchField(label="lesson")


class RetryForm(StepForm):
    """`cleaned_data["chosen"]` is `cells` after `press`. A faulty URL chooses nothing."""

    cells = forms.CharField(label="cells", max_length=100, required=False)
    press = forms.CharField(label="press", max_length=20, required=False)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        verb, _space, name = given.get("press", "").partition(" ")
        try:
            cells, pressed = parse_cells(given.get("cells", "")), parse_cells(name)
        except MalformedError as error:
            self.add_error("cells", explain(error, axes_for(LARGEST_SEA)))
            return given
        others = tuple(cell for cell in cells if cell not in pressed)
        given["chosen"] = others if verb == Verb.UNCHOOSE else cells + pressed
        return given


class ClockForm(forms.Form):
    """`offset` is how many minutes the reader's clock is ahead of UTC."""

    offset = forms.IntegerField(min_value=-12 * 60, max_value=14 * 60)

    def local(self, moment: datetime) -> datetime:
        """Give a moment in the reader's time if a script has told it, or else the server's."""
        if self.is_valid():
            return moment.astimezone(timezone.get_fixed_timezone(self.cleaned_data["offset"]))
        return timezone.localtime(moment)


class OpenForm(forms.Form):
    """A chosen file wins over pasted text. The game is `cleaned_data["game_file"]`."""

    file = forms.FileField(
        label=_("Game file"),
        required=False,
        widget=forms.FileInput(attrs={"accept": ".txt,text/plain"}),
    )
    text = forms.CharField(
        label=_("Or paste its text"),
        required=False,
        # Blank lines at the top count when a line is named.
        strip=False,
        widget=forms.Textarea(attrs={"rows": 5, "spellcheck": "false"}),
    )

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        if not (given["file"] or given["text"].strip()):
            self.add_error("file", _("Choose a game file, or paste its text."))
            return given
        data = given["file"].read(MOST_BYTES + 1) if given["file"] else given["text"].encode()
        try:
            given["game_file"] = read_game(data)
        except GameFileError as error:
            problem = coordinates(explain_file(error), axes_for(LARGEST_SEA))
            self.add_error("file" if given["file"] else "text", problem)
        return given
