"""The commands that make the host's account and set a password."""

from io import StringIO

import pytest
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.django_db
accounts = get_user_model().objects
PASSWORD = "a turning tide"


class Terminal:
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def ian(db, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt="": PASSWORD)
    return accounts.create_user("Ian")


@pytest.mark.parametrize("name", ["Ian", "IAN", "lan", "I\u0430n", "Ian\ufe0f"], ids=ascii)
def test_a_superuser_cannot_look_like_another_account(name):
    with pytest.raises(CommandError, match=r"^That name is taken\. [^.]*\.$"):
        call_command("createsuperuser", "--no-input", username=name)
    assert accounts.count() == 1


def test_a_refused_name_is_asked_for_again(monkeypatch):
    typed, errors = iter(["lan", "<b>", "\uff28ost"]), StringIO()
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    call_command("createsuperuser", stdin=Terminal(), stdout=StringIO(), stderr=errors)
    assert "That name is taken" in errors.getvalue()
    assert "Use letters" in errors.getvalue()
    assert accounts.get(username="Host", is_superuser=True).check_password(PASSWORD)


@pytest.mark.parametrize("typed", ["Ian", "iAN", " ian\u200b", "\uff29an"], ids=ascii)
def test_a_password_is_changed_for_the_name_that_would_sign_in(ian, typed):
    assert "'Ian'" in call_command("changepassword", typed, stdout=StringIO())
    ian.refresh_from_db()
    assert ian.check_password(PASSWORD)


def test_no_password_is_changed_for_a_name_that_only_looks_the_same():
    with pytest.raises(CommandError, match="user 'lan' does not exist"):
        call_command("changepassword", "lan")
