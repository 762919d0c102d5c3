"""Opening a class, joining it, and the teacher's controls."""

import re
from collections.abc import Mapping
from datetime import datetime, time, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from games.classroom.models import ACTIVITY_NAMES, LONGEST_TITLE, Classroom
from games.engine.labels import without_markers
from games.people.models import LONGEST_NAME
from games.play.wording import isolated
from games.rounds.models import Activity
from games.setup.fields import Choice, NameField

LONGEST_ROUND = 120
_CONTROLS = ("start", "end", "bell", "pause", "resume", "open", "close")
_CODE_INPUT = forms.TextInput({"autocapitalize": "characters", "spellcheck": "false"})


class TitleForm(forms.Form):
    title = NameField(label=_("Name of the class"), max_length=LONGEST_TITLE, validators=[])


class ClassForm(TitleForm):
    """This is the part of the lesson page that only a class needs."""

    activity = Choice(label=_("Activity"), choices=ACTIVITY_NAMES)
    names = Choice(
        label=_("Pupils’ names"),
        choices=[("own", _("They type their own")), ("made-up", _("Made-up names"))],
    )

    @classmethod
    def from_query(cls, query: Mapping[str, Any]) -> "ClassForm":
        given = {name.strip().lower(): text for name, text in query.items()}
        return cls({name: given.get(name) for name in cls.base_fields})

    def showing(self) -> "ClassForm":
        """Make an unbound form with these choices, and with any errors of this one."""
        form = ClassForm(initial=self.chosen(), auto_id="%s")
        form.errors.update(self.errors)
        return form

    def chosen(self) -> dict[str, str]:
        """Take what is valid here, and the usual choice for the rest."""
        self.is_valid()
        given = {name: value for name, value in self.cleaned_data.items() if value}
        return {"activity": Activity.MATCHES.value, "names": "own", "title": ""} | given


class JoinForm(forms.Form):
    name = NameField(label=_("Your name"), help_text=_("A first name is enough."))
    partner = NameField(label=_("Your partner’s name"))
    alone = forms.BooleanField(
        label=_("I have no partner"), help_text=_("You will play the computer."), required=False
    )

    def __init__(self, classroom: Classroom, data: Any = None) -> None:
        super().__init__(data)
        self.is_for_pairs = classroom.seats_pairs
        unused = set() if self.is_for_pairs else {"partner", "alone"}
        for name in unused | ({"name", "partner"} if classroom.makes_up_names else set()):
            del self.fields[name]

    def clean_name(self) -> str:
        if not self.cleaned_data["name"]:
            raise forms.ValidationError(_("Type your name, so that your teacher can find you."))
        return str(self.cleaned_data["name"])

    def clean(self) -> None:
        fields = self.cleaned_data
        if fields.get("partner") == "" and not fields["alone"]:
            self.add_error("partner", _("Type your partner’s name, or tick “I have no partner”."))

    @property
    def names(self) -> list[str]:
        """There is one for each pupil at the device, and an empty one is to be made up."""
        name, partner = (self.cleaned_data.get(field, "") for field in ("name", "partner"))
        has_partner = self.is_for_pairs and (partner or not self.cleaned_data["alone"])
        return [name, partner] if has_partner else [name]


class ReturnForm(forms.Form):
    code = forms.CharField(label=_("Your personal code"), max_length=40, widget=_CODE_INPUT)
    partner_code = forms.CharField(
        label=_("Your partner’s personal code"),
        help_text=_("Only if you have a new partner."),
        max_length=40,
        required=False,
        widget=_CODE_INPUT,
    )

    def __init__(self, classroom: Classroom, data: Any = None) -> None:
        super().__init__(data)
        if not classroom.seats_pairs:
            del self.fields["partner_code"]

    @property
    def codes(self) -> list[str]:
        return [code for code in self.cleaned_data.values() if code]


class ListForm(forms.Form):
    names = forms.CharField(
        label=_("Pupils’ names"),
        help_text=_("One on each line. A first name is enough."),
        max_length=10_000,
        widget=forms.Textarea({"rows": 6, "dir": "auto"}),
    )

    def clean_names(self) -> list[str]:
        """A spreadsheet's row is one name, and a single line is a list."""
        lines = [line for line in self.cleaned_data["names"].splitlines() if line.strip()]
        items = re.split(r"[\t,;\u3001]", lines[0]) if len(lines) == 1 else lines
        names = [name for name in map(NameField().to_python, without_markers(items)) if name]
        for name in names:
            if len(name) > LONGEST_NAME:
                message = _("“%(word)s” is too long for a phone: use at most %(most)d letters.")
                facts = {"word": isolated(name[:40]), "most": LONGEST_NAME}
                raise forms.ValidationError(message, params=facts)
        return names


class HomeworkForm(forms.Form):
    until = forms.DateField(
        label=_("Last day"), widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    )
    activity = Choice(
        label=_("Each pupil plays"),
        choices=[
            (Activity.HUNT.value, _("Alone, hunting a fleet of their own")),
            (Activity.MATCHES.value, _("Against the computer")),
        ],
    )

    def __init__(self, classroom: Classroom, data: Any = None) -> None:
        self._last_day = timezone.localdate(classroom.expires_at) - timedelta(days=1)
        usual = min(timezone.localdate() + timedelta(weeks=1), self._last_day)
        initial = {"until": usual, "activity": Activity.HUNT.value}
        if (running := classroom.contest.running_round) and running.open_until:
            initial = {
                "until": timezone.localdate(running.open_until),
                "activity": running.activity,
            }
        super().__init__(data, initial=initial)
        if classroom.setup.puzzle:
            del self.fields["activity"]

    def clean_until(self) -> datetime:
        day = self.cleaned_data["until"]
        if not timezone.localdate() <= day <= self._last_day:
            message = _("Choose a day from today to %(date)s.")
            raise forms.ValidationError(message, params={"date": date_format(self._last_day)})
        return timezone.make_aware(datetime.combine(day, time(23, 59, 59)))

    def clean(self) -> None:
        self.cleaned_data["activity"] = Activity(self.cleaned_data.get("activity") or Activity.HUNT)


class SeatForm(forms.Form):
    seat = forms.IntegerField(min_value=1, max_value=10**12)


class RenameForm(forms.Form):
    name = NameField(label=_("Name"), help_text=_("Leave it empty for a made-up name."))


class ControlForm(forms.Form):
    """`round` is the one that the board showed, so that a press sent twice acts once."""

    do = forms.ChoiceField(choices=[(name, name) for name in _CONTROLS])
    round = forms.IntegerField(min_value=0, max_value=10**6, required=False)
    activity = Choice(choices=[(Activity.MATCHES, ""), (Activity.HUNT, "")])
    minutes = forms.IntegerField(
        min_value=0,
        max_value=LONGEST_ROUND,
        required=False,
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"),
            _("A round lasts 1 to 120 whole minutes. Leave the field empty for no bell."),
        ),
    )
