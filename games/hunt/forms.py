"""Beginning a hunt, and giving a nickname."""

from secrets import token_urlsafe

from django import forms
from django.utils.translation import gettext_lazy as _

from games.setup.fields import NameField


class StartForm(forms.Form):
    """The `ticket` makes one browser of a first visit's double tap."""

    ticket = forms.CharField(
        initial=token_urlsafe, max_length=64, required=False, widget=forms.HiddenInput
    )


class HunterForm(StartForm):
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
