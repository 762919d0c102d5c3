"""Giving a nickname, and removing a hunter's entry."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.setup.fields import NameField
from games.setup.nickname_form import NicknameForm


class HunterForm(NicknameForm):
    nickname = NameField(
        label=_("Nickname (optional)"),
        help_text=_("Only whoever hid the fleet sees it, beside your result."),
    )


class MakerForm(NicknameForm):
    nickname = NameField(
        label=_("Nickname (optional)"), help_text=_("Everyone who opens the link sees it.")
    )


class EntryForm(forms.Form):
    entry = forms.IntegerField(min_value=1, max_value=10**12)
