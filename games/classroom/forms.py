"""Opening a class, joining it, and the teacher's controls."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.classroom.models import ACTIVITY_NAMES, Classroom
from games.rounds.models import Activity
from games.setup.fields import Choice, NameField

LONGEST_ROUND = 120
_CONTROLS = ("start", "end", "bell", "pause", "resume", "open", "close")


class ClassForm(forms.Form):
    """This is the part of the lesson page that only a class needs."""

    activity = Choice(label=_("Activity"), choices=ACTIVITY_NAMES)
    names = Choice(
        label=_("Pupils’ names"),
        choices=[("own", _("They type their own")), ("made-up", _("Made-up names"))],
    )

    @classmethod
    def from_query(cls, query: QueryDict) -> "ClassForm":
        given = {name.strip().lower(): text for name, text in query.items()}
        return cls({name: given.get(name) for name in ("activity", "names")})

    def showing(self) -> "ClassForm":
        """Make an unbound form with these choices, and with any errors of this one."""
        form = ClassForm(initial=self.chosen(), auto_id="%s")
        form.errors.update(self.errors)
        return form

    def chosen(self) -> dict[str, str]:
        """Take what is valid here, and the usual choice for the rest."""
        self.is_valid()
        given = {name: value for name, value in self.cleaned_data.items() if value}
        return {"activity": Activity.MATCHES.value, "names": "own"} | given


class JoinForm(forms.Form):
    name = NameField(label=_("Your name"), help_text=_("A first name is enough."))
    partner = NameField(label=_("Your partner’s name"))
    alone = forms.BooleanField(
        label=_("I have no partner"), help_text=_("You will play the computer."), required=False
    )

    def __init__(self, classroom: Classroom, data: Any = None) -> None:
        super().__init__(data)
        self.is_for_pairs = classroom.activity == Activity.PAIRS
        unused = set() if self.is_for_pairs else {"partner", "alone"}
        for name in unused | ({"name", "partner"} if classroom.makes_up_names else set()):
            del self.fields[name]

    def clean_name(self) -> str:
        if not self.cleaned_data["name"]:
            raise forms.ValidationError(_("Type your name, so that your teacher can find you."))
        return str(self.cleaned_data["name"])

    @property
    def names(self) -> list[str]:
        """There is one for each pupil at the device, and an empty one is to be made up."""
        name, partner = (self.cleaned_data.get(field, "") for field in ("name", "partner"))
        has_partner = self.is_for_pairs and (partner or not self.cleaned_data["alone"])
        return [name, partner] if has_partner else [name]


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
