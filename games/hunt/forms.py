"""Giving a nickname, and removing a hunter's entry."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.setup.fields import NameField


class HunterForm(forms.Form):
    nickname = NameField(
        label=_("Nickname (optional)"),
        help_text=_("Only whoever hid the fleet sees it, beside your result."),
    )


class MakerForm(forms.Form):
    nickname = NameField(
        label=_("Nickname (optional)"), help_text=_("Everyone who opens the link sees it.")
    )


class EntryForm(forms.Form):
    entry = forms.IntegerField()
