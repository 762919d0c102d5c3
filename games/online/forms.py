"""Joining a match, and looking after an account."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import (
    AuthenticationForm,
    BaseUserCreationForm,
    PasswordChangeForm,
    UsernameField,
)
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.online.models import Player, name_key
from games.people.reserved_names import validate_not_a_role
from games.setup.fields import PaceField
from games.setup.nickname_form import NicknameForm

PASSWORD_HELP = _("At least 8 characters. There is no email, so remember it well.")


class ClockForm(forms.Form):
    clock = PaceField()


class JoinForm(NicknameForm):
    """`clock` is the one that the page showed."""

    clock = forms.CharField(required=False)
    ranked = forms.BooleanField(label=_("Play it as a ranked match"), required=False)


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match. Capitals count in the password."),
    }


class SignUpForm(BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = Player
        fields = ["username"]
        field_classes = {"username": UsernameField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].validators.append(validate_not_a_role)
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].help_text = ""


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, *args: Any) -> None:
        super().__init__(*args)
        self.request = request

    def clean_password(self) -> str:
        return _own_password(self.request, self.cleaned_data["password"])


class ChangePasswordForm(PasswordChangeForm):
    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.request = request
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].help_text = ""

    def clean_old_password(self) -> str:
        return _own_password(self.request, self.cleaned_data["old_password"])


def _own_password(request: HttpRequest, password: str) -> str:
    # Through `authenticate`, so that guessing is throttled here too.
    if not authenticate(request, username=str(request.user), password=password):
        raise forms.ValidationError(_("That is not your password."))
    return password


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Find the name that django-axes counts guesses against, whatever its letter case."""
    return name_key((credentials or request.POST).get("username") or "")[:200]
