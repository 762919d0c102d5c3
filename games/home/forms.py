"""The code of a match, a tournament or a class."""

import re

from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine.notation import plain_numbers
from games.people.codes import CODE_DIGITS


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code"),
        help_text=_("From a friend’s invitation, a tournament or your teacher’s board."),
        max_length=40,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )

    def clean_code(self) -> str:
        digits = re.sub(r"[\W_]", "", plain_numbers(self.cleaned_data["code"]))
        if not re.fullmatch(rf"[0-9]{{{CODE_DIGITS}}}", digits):
            raise forms.ValidationError(_("A code has eight digits, such as 1234 5678."))
        return digits
