"""The settings, from the home page's form or from a URL."""

from dataclasses import replace

from django import forms
from django.conf import settings as site
from django.utils.translation import gettext_lazy as _

from games.engine.axes import NUMBERED
from games.engine.computer import Level
from games.engine.rules import Seat
from games.people.names import look_alike
from games.play.paces import Pace
from games.play.presentation import Presentation
from games.play.wording import LEVEL_NAMES
from games.setup.fields import Choice, NameField, PaceField
from games.setup.presentation_form import PresentationForm, presentation_values
from games.setup.rules_form import Values, problems_of, rule_values
from games.setup.settings import Settings, Setup


class SettingsForm(PresentationForm):
    opponent = Choice(
        label=_("Opponent"), choices=[*LEVEL_NAMES.items(), ("device", _("Two players"))]
    )
    name1 = NameField(label=_("Name of Player 1"))
    name2 = NameField(label=_("Name of Player 2"))
    first = Choice(
        label=_("Starting player"),
        choices=[("1", _("Player 1")), ("2", _("Player 2")), ("random", _("Random"))],
    )
    clock = PaceField(label=_("Clock for an invitation"))
    table = forms.BooleanField(
        label=_("Table mode"),
        help_text=_("After placing, only the search grids show: for a table or a projector."),
        required=False,
    )
    quick = forms.BooleanField(
        label=_("Quick search"),
        help_text=_("One tap searches, and the computer answers at once."),
        required=False,
    )
    sound = forms.BooleanField(label=_("Sound"), required=False)
    lang = Choice(
        label=_("Pupils’ language"),
        choices=[("", _("As on each device")), *site.LANGUAGES],
        widget=forms.Select,
    )

    def details(self) -> list[forms.BoundField]:
        names = "size fleet turn spacing timer first identify arranged shade table quick sound"
        return [self[name] for name in names.split() + (["clock"] if site.ONLINE else [])]

    @property
    def is_lesson(self) -> bool:
        return bool(
            self.initial["axes"] != "letters" or self.initial["call"] or self.initial["point"]
        )

    def lesson_fields(self) -> list[forms.BoundField]:
        """List the fields that only a lesson link sets."""
        names = [
            name
            for name in ("axes", "columns", "rows", "plane", "call", "point")
            if self.initial[name]
        ]
        return [self[name] for name in [*names, "range"]]

    def unused_fields(self, values: Values) -> list[str]:
        names = [] if values["opponent"] == "device" else ["name1", "name2"]
        names += [] if values["axes"] in NUMBERED else ["range"]
        return names if values["axes"] == "words" else [*names, "columns", "rows"]

    @property
    def shows_labels(self) -> bool:
        """Tell whether the sender could correct the labels, which the home page does not show."""
        return self.is_query and bool({"axes", "columns", "rows", "range"} & self.data.keys())

    def presentation_from(self, values: Values) -> Presentation | None:
        """Labels that do not suit the sea give way to letters, if nobody could correct them."""
        presentation = super().presentation_from(values)
        if presentation or self.shows_labels:
            return presentation
        for name in ("columns", "rows", "range"):
            self.errors.pop(name, None)
        return super().presentation_from(values | {"axes": "letters"})

    def settings_from(self, values: Values, last_level: Level) -> Settings | None:
        """If no game can be played so, return None and add the reason to the errors."""
        rules, presentation = self.rules_from(values), self.presentation_from(values)
        names = (values["name1"], values["name2"])
        if values["opponent"] == "device" and all(names) and look_alike(*names):
            self.add_error("name2", _("The two players need different names."))
        if rules is None or presentation is None or {"name1", "name2"} & self.errors.keys():
            return None
        setup = Setup(
            rules=rules,
            presentation=presentation,
            opponent=None if values["opponent"] == "device" else Level(values["opponent"]),
            first=None if values["first"] == "random" else Seat(int(values["first"])),
            table=values["table"],
            names=names,
        )
        return Settings(
            setup=setup,
            quick=values["quick"],
            sound=values["sound"],
            last_level=last_level,
            pace=Pace(values["clock"]),
        )


def settings_values(settings: Settings) -> Values:
    setup = settings.setup
    return {
        **rule_values(setup.rules),
        **presentation_values(setup.presentation),
        "opponent": str(setup.opponent or "device"),
        "first": str(setup.first or "random"),
        "table": setup.table,
        "name1": setup.names[0],
        "name2": setup.names[1],
        "quick": settings.quick,
        "sound": settings.sound,
        "clock": settings.pace.value,
    }


class Submission:
    """A bound form is read on top of `saved`, and has no `settings` if they make no game."""

    def __init__(self, form: SettingsForm, saved: Settings) -> None:
        before = settings_values(saved)
        self.values = form.merged_into(before)
        # A field that is not in use is not in view either, so nobody could correct it.
        for name in form.unused_fields(self.values):
            if form.errors.pop(name, None):
                self.values[name] = before[name]
        settings = form.settings_from(self.values, saved.level)
        self.settings = settings and _with_saved_answers(settings, saved.setup.presentation)
        self.language: str = self.values.get("lang", "")
        self.errors = form.errors
        self.problems = problems_of(form)

    @property
    def has_set_labels_aside(self) -> bool:
        axes = self.settings and self.settings.setup.presentation.axes
        return bool(axes and axes.style != self.values["axes"])

    @property
    def accepted(self) -> Settings | None:
        return None if self.problems else self.settings


def _with_saved_answers(settings: Settings, saved: Presentation) -> Settings:
    """No page may show a lesson's answers, so they stay for as long as its labels do."""
    chosen = settings.setup.presentation
    if not (saved.answers and chosen.points and chosen.axes == saved.axes):
        return settings
    presentation = replace(chosen, answers=saved.answers)
    return replace(settings, setup=replace(settings.setup, presentation=presentation))
