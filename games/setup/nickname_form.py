"""A nickname that other people will see."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.people.reserved_names import names_of_hosts, validate_unlike
from games.setup.fields import NameField


class NicknameForm(forms.Form):
    """It refuses the `other` side's name, and that of any host but the sender's own `account`."""

    nickname = NameField(label=_("Nickname (optional)"))

    def __init__(
        self, *args: Any, other: str = "", account: int | None = None, **options: Any
    ) -> None:
        super().__init__(*args, **options)
        self.other, self.account = other, account

    def clean_nickname(self) -> str:
        nickname: str = self.cleaned_data["nickname"]
        if nickname:
            validate_unlike(nickname, self.other, *names_of_hosts(apart_from=self.account))
        return nickname
